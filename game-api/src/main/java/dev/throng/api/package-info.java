/**
 * The game API: all that a script or a plugin can see and do. The bindings for Lua and Python, the
 * stubs for editors and the reference page are derived from these types and their comments.
 *
 * <p>Lengths are metres, angles degrees and times seconds. A handler runs on its zone's thread, and
 * is all or nothing: what it asks for happens, in order, when it returns, and not at all if it
 * fails. Until then it sees only its own changes to variables and properties. It must keep nothing
 * between calls except in variables, properties and timers, or reloads and replays would lose it.
 */
@NullMarked
package dev.throng.api;

import org.jspecify.annotations.NullMarked;
