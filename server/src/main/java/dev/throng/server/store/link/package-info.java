/**
 * Where the database is, and the sockets under its driver. Each is its caller's, with a thread that
 * watches it.
 */
package dev.throng.server.store.link;
