/**
 * Does what scripts ask beyond their zones. Each realm has a thread for its store, and each read of
 * a leaderboard and each HTTP request has its own; zones' threads only hand work over.
 */
@NullMarked
package dev.throng.server.reach;

import org.jspecify.annotations.NullMarked;
