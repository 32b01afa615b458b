package dev.throng.server.zone;

import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Sources;
import dev.throng.engine.state.StateException;
import dev.throng.engine.world.World;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.server.zone.CharacterStore.Fence;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A zone's side of a move between nodes. The zone that leaves is frozen between two ticks, and then
 * thawed or disowned. The one that arrives waits for its world, or is disowned. Any thread.
 */
public final class Handoff {
  /** The number of a request whose answer nobody awaits. */
  public static final long UNASKED = 0;

  /** A frozen world, with the chunks that it holds and the files of its game. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  public record Still(byte[] checkpoint, List<ChunkKey> chunks, Sources sources) {}

  /** The inputs that a frozen world has not been given, and what it has asked for in vain. */
  public record Leftovers(List<Input> inputs, List<Output> errands) {}

  record Inheritance(World world, Leftovers leftovers) {}

  private final Inbox inbox;
  private final Residents residents;
  private final ZoneRecord record;
  private final CompletableFuture<Hooks> prepared = new CompletableFuture<>();
  private volatile @Nullable CompletableFuture<Still> still;
  private volatile @Nullable Inheritance inheritance;
  private volatile boolean disowned;

  Handoff(Inbox inbox, Residents residents, ZoneRecord record) {
    this.inbox = inbox;
    this.residents = residents;
    this.record = record;
  }

  /** Stops after the next tick that leaves no request unanswered. Inputs gather meanwhile. */
  public CompletableFuture<Still> freeze() {
    var next = new CompletableFuture<Still>();
    still = next;
    return next.copy();
  }

  public void thaw() {
    still = null;
  }

  /** Completes once the stores have answered all that the zone has given them so far. */
  public CompletableFuture<Void> settled() {
    return CompletableFuture.allOf(residents.settled(), record.committed(), inbox.ordersAnswered());
  }

  public Leftovers leftovers() {
    return inbox.leftovers();
  }

  public boolean holds(long characterId) {
    return residents.holds(characterId);
  }

  /** Whether it holds someone whom the store has turned out, and who therefore cannot be moved. */
  public boolean holdsLost() {
    return residents.isAnyLost();
  }

  public long epoch() {
    return record.epoch();
  }

  /**
   * Says whether the zone is still this node's. If so, no move that was begun before can be
   * completed. It waits out an outage.
   */
  public CompletableFuture<Boolean> reclaim() {
    return record.reclaim();
  }

  /** Ends the zone with no further tick, and saves nothing. */
  public void disown() {
    disowned = true;
  }

  /** Is given the inputs that were too late for the {@link #leftovers}. It must not block. */
  public void forwardTo(Consumer<Input> other) {
    inbox.forwardTo(other);
  }

  /** The scripts of a zone that is arriving, once it lacks nothing but its world. */
  public CompletableFuture<Hooks> prepared() {
    return prepared.copy();
  }

  public void adopt(Fence fence, Whereabouts whereabouts, Zone.Escort escort) {
    residents.adopt(fence, whereabouts, escort);
  }

  public void refence(Fence fence, long latestCommit) {
    residents.refence(fence, latestCommit);
  }

  /** Has the next tick go on with this world, now that the zone is this node's. */
  public void inherit(World world, Leftovers leftovers, long epoch) {
    record.raiseEpochTo(epoch);
    inheritance = new Inheritance(world, leftovers);
  }

  boolean isDisowned() {
    return disowned;
  }

  boolean isFrozen() {
    CompletableFuture<Still> wanted = still;
    return wanted != null && wanted.isDone();
  }

  @Nullable Inheritance takeInheritance(Hooks scripts) {
    prepared.complete(scripts);
    Inheritance taken = inheritance;
    if (taken != null) {
      inheritance = null;
    }
    return taken;
  }

  void afterTick(World world) {
    CompletableFuture<Still> wanted = still;
    if (wanted != null && !wanted.isDone() && inbox.hasAnsweredAll()) {
      try {
        wanted.complete(
            new Still(world.checkpoint(), world.loadedChunks(), world.game().sources()));
      } catch (StateException e) {
        wanted.completeExceptionally(e);
      }
    }
  }
}
