package dev.throng.cli.bench;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to run.
 *
 * @param map a map's folder; null for flat ground
 * @param rate snapshots and inputs a second
 * @param settings further {@code KEY=VALUE} settings for the server
 * @param jvmFlags further flags for the server's JVM
 * @param ownSockets whether each bot has a UDP socket to itself
 */
record Plan(
    Workload workload,
    @Nullable Path map,
    int players,
    int warmupSeconds,
    int measureSeconds,
    int budgetBytesPerSecond,
    int rate,
    List<String> settings,
    List<String> jvmFlags,
    boolean ownSockets) {}
