/**
 * Letters, which belong to the database: the zone asks for them, and its commits name their
 * versions.
 */
@NullMarked
package dev.throng.engine.mail;

import org.jspecify.annotations.NullMarked;
