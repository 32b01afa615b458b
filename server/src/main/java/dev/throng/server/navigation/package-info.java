/**
 * Runs the zones' path searches on one thread of their own, a little for each tick, and shares that
 * time fairly between those who ask.
 */
package dev.throng.server.navigation;
