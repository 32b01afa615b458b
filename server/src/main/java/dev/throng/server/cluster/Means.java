package dev.throng.server.cluster;

import dev.throng.engine.Game;
import dev.throng.server.peers.Peers;
import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.shared.Shared;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * What a node's part in the cluster is made from.
 *
 * @param game the version that the node runs
 * @param work runs tasks that block, any number at once
 * @param chores runs tasks that block, one at a time and in order; it may drop some
 */
public record Means(
    ClusterSettings settings,
    List<RealmSettings> realms,
    Supplier<Game> game,
    Directory directory,
    Shared shared,
    Peers peers,
    Executor work,
    Executor chores,
    LongSupplier nanos,
    InstantSource wallClock,
    MeterRegistry meters) {}
