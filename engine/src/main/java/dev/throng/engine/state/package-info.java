/**
 * Writes out, reads back and prints the engine's state, which is every field that is not {@code
 * transient}. Going by reflection, it cannot forget a field; but only the build that wrote a state
 * can read it. State is a tree of the engine's own classes and records, numbers (int, long and
 * double), flags, text, enums, arrays, messages, and collections that have a set order.
 */
@NullMarked
package dev.throng.engine.state;

import org.jspecify.annotations.NullMarked;
