/**
 * Makes a map's chunks on a worker thread, for zones and clients alike, and streams them to each
 * client from the network thread.
 */
package dev.throng.server.terrain;
