package dev.throng.cli.bench;

import java.util.List;

/**
 * What to run.
 *
 * @param rate snapshots and inputs a second
 * @param settings further {@code KEY=VALUE} settings for the server
 */
record Plan(
    Workload workload,
    int players,
    int warmupSeconds,
    int measureSeconds,
    int budgetBytesPerSecond,
    int rate,
    List<String> settings) {}
