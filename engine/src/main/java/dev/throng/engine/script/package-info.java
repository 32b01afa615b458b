/**
 * The game API as the engine provides it. A handler is given handles, which check each argument and
 * write down in a {@code Call} what is asked for; {@code Calls} carries that out if it returns.
 */
@NullMarked
package dev.throng.engine.script;

import org.jspecify.annotations.NullMarked;
