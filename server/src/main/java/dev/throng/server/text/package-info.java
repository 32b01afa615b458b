/** What players' names and texts may be. It is pure, and any thread may call it. */
@NullMarked
package dev.throng.server.text;

import org.jspecify.annotations.NullMarked;
