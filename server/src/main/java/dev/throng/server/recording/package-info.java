/**
 * Records zones and runs them again. Entries are made on a zone's thread, and written on one of
 * their own.
 */
@NullMarked
package dev.throng.server.recording;

import org.jspecify.annotations.NullMarked;
