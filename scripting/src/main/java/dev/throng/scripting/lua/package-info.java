/**
 * Lua 5.4 in a sandbox. A state belongs to one thread at a time.
 *
 * <p>Lua raises an error with {@code longjmp}, which must never cross a Java frame. So Java touches
 * tables only raw, is never refused memory, and fails a call by returning -1 to the wrapper that
 * luajava puts round each function. The library that scripts see is in this package's resources.
 */
@NullMarked
package dev.throng.scripting.lua;

import org.jspecify.annotations.NullMarked;
