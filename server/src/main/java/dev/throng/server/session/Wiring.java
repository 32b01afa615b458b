package dev.throng.server.session;

import dev.throng.engine.Game;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.social.Society;
import dev.throng.server.zone.Cluster;
import dev.throng.server.zone.Tickets;
import dev.throng.server.zone.Zone;
import dev.throng.server.zone.ZoneClock;
import dev.throng.server.zone.ZoneServices;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * What sessions need from the rest of the process.
 *
 * @param running the version of the game, which a reload replaces on the network thread
 * @param chunkMaker runs one task at a time, in order
 * @param senders runs the tasks of those who help the network thread to send
 * @param thread runs tasks on the network thread, in order
 * @param ticker starts ticking a new zone
 * @param afterTick is called on a zone's thread when there are snapshots to send
 * @param secrets the source of keys and tokens
 */
public record Wiring(
    GameSettings settings,
    AtomicReference<Game> running,
    Tickets tickets,
    Cluster cluster,
    ZoneServices services,
    Society society,
    Executor chunkMaker,
    Executor senders,
    ZoneClock clock,
    Executor thread,
    Consumer<Zone> ticker,
    Runnable afterTick,
    RandomGenerator secrets,
    MeterRegistry meters) {
  /** Its ground, movement and view distance never change. Nothing else of it should be kept. */
  Game game() {
    return Objects.requireNonNull(running.get());
  }

  byte[] secret(int length) {
    byte[] bytes = new byte[length];
    secrets.nextBytes(bytes);
    return bytes;
  }
}
