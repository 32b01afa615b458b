/**
 * Procedural terrain: heights, biomes and props as functions of a seed and a place.
 *
 * <p>Saved positions and placed objects depend on the output, so it must never change for a map of
 * a given version. It uses only the arithmetic that Java defines to the bit. Everything is
 * immutable, and any thread may use it.
 */
package dev.throng.content.terrain;
