/**
 * Turns {@code map.yaml} and the levels that it names into a map for the engine, and finds what is
 * wrong with them. Reading runs on the caller's thread; any thread may then make chunks.
 */
package dev.throng.content.map;
