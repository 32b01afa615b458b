/** The SQL for realms' variables, leaderboards and schedules. It runs on the caller's thread. */
@NullMarked
package dev.throng.server.store.reach;

import org.jspecify.annotations.NullMarked;
