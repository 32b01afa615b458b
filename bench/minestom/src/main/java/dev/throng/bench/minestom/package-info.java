/**
 * The workloads on Minestom. {@link Server} and {@link Bots} each run in a process of their own,
 * and all the bots share one thread.
 */
package dev.throng.bench.minestom;
