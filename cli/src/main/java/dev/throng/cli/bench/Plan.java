package dev.throng.cli.bench;

import java.util.List;

/**
 * What to run.
 *
 * @param rate snapshots and inputs a second
 * @param settings further {@code KEY=VALUE} settings for the server
 * @param jvmFlags further flags for the server's JVM
 * @param ownSockets whether each bot has a UDP socket to itself
 */
record Plan(
    Workload workload,
    int players,
    int warmupSeconds,
    int measureSeconds,
    int budgetBytesPerSecond,
    int rate,
    List<String> settings,
    List<String> jvmFlags,
    boolean ownSockets) {}
