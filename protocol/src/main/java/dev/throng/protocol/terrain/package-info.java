/**
 * The shape of a map, chunk by chunk, in integer millimetres. It is all that the server and its
 * clients know of the ground, so they cannot disagree on it. Everything but {@code ChunkMap} is
 * immutable, and any thread may read it.
 */
package dev.throng.protocol.terrain;
