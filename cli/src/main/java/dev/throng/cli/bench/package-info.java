/**
 * The benchmarks: the real server in a process of its own, bots in another, and witnesses whose
 * figures prove that the server did the work. {@code docs/benchmarks.md} gives the method.
 */
package dev.throng.cli.bench;
