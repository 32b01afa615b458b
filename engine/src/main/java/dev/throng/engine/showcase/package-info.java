/**
 * Puts goods into messages, and sees to it that a client knows each kind of item before it meets
 * one.
 */
@NullMarked
package dev.throng.engine.showcase;

import org.jspecify.annotations.NullMarked;
