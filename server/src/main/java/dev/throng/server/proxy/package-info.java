/** Whose connection or request it is, when a proxy passes it on. Any thread. */
@NullMarked
package dev.throng.server.proxy;

import org.jspecify.annotations.NullMarked;
