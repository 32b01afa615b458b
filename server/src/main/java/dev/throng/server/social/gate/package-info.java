/** The one gate for all that players write. Network thread. */
@NullMarked
package dev.throng.server.social.gate;

import org.jspecify.annotations.NullMarked;
