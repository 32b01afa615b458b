/**
 * Runs zones at 30 Hz on a small pool of threads, and declares what the zone role needs from
 * accounts and storage and what it offers them.
 */
package dev.throng.server.zone;
