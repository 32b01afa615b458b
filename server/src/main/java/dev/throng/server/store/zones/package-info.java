/**
 * Which nodes there are, which zones they own, and what has changed in those. The directory runs on
 * its caller's thread, and the zones' lane on its own.
 */
package dev.throng.server.store.zones;
