/** The {@code instances} workload: its game, the way into its dungeons, and what they cost. */
package dev.throng.cli.bench.instance;
