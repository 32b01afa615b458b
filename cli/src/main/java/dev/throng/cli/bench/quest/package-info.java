/** The {@code questing} workload: its game, how its bots hunt, and the proof that they did. */
package dev.throng.cli.bench.quest;
