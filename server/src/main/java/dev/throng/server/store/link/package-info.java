/** The sockets under the database driver. Each is its caller's, with a thread that watches it. */
package dev.throng.server.store.link;
