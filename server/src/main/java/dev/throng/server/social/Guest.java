package dev.throng.server.social;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.zone.ZoneId;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * One character's stay in one zone of this node. Who and where it is never changes, and any thread
 * may read that.
 */
public final class Guest {
  public final long characterId;
  public final long accountId;
  public final String name;
  public final ZoneId zone;
  public final int entityId;

  /** Whether it has come with its zone from another node, and so has its session still. */
  public final boolean moved;

  /** When it came, by {@link Society#nowMs}. */
  public final long arrivedMs;

  public final Berth berth;
  public final Standing standing = new Standing();

  /** The features that have yet to read it for the first time. */
  final Set<Feature> unread = new HashSet<>();

  Sighting sighting;
  CompletableFuture<?> reread = CompletableFuture.completedFuture(null);
  boolean settled;
  boolean left;

  Guest(Sighting sighting, int entityId, boolean moved, long arrivedMs, Berth berth) {
    this.arrivedMs = arrivedMs;
    this.sighting = sighting;
    this.entityId = entityId;
    this.moved = moved;
    this.berth = berth;
    characterId = sighting.characterId();
    accountId = sighting.accountId();
    name = sighting.name();
    zone = sighting.zone();
  }

  public String realm() {
    return zone.realm();
  }

  public Sighting sighting() {
    return sighting;
  }

  /** Until it is done, a change that this node has heard of may be missing from the standing. */
  public CompletableFuture<?> caughtUp() {
    return reread;
  }

  /** Whatever was awaited, ask this before acting on it. */
  public boolean hasLeft() {
    return left;
  }

  /** For several readers, encode a message once and give each berth the frame. */
  public void send(Envelope.Builder message) {
    berth.send(Frames.encode(message.build()));
  }
}
