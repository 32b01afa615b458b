package dev.throng.client.play;

import dev.throng.client.core.ClientCore;
import dev.throng.client.core.Knowledge;
import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.Roster;
import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Layers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * <b>Unstable.</b> Serves one core's {@link Combat}, {@link Story} and the rest, under its owner's
 * lock.
 */
public final class Desk {
  /** As many social actions as a server lets wait. */
  private static final int MOST_HELD = 32;

  private record Held(Action.Builder action, CompletableFuture<Result> result) {}

  private final ClientCore core;
  private final Replica replica;
  private final Object lock;
  private final DoubleSupplier clockMs;
  private final Combat combat = new Combat(this);
  private final Story story = new Story(this);
  private final Inventory inventory = new Inventory(this);
  private final Loot loot = new Loot(this);
  private final Market market = new Market(this);
  private final Trading trading = new Trading(this);
  private final Mail mail = new Mail(this);
  private final Travel travel = new Travel(this);
  private final List<Held> held = new ArrayList<>(0);
  private int session;

  public Desk(ClientCore core, Replica replica, Object lock, DoubleSupplier clockMs) {
    this.core = core;
    this.replica = replica;
    this.lock = lock;
    this.clockMs = clockMs;
  }

  public static @Nullable Descriptor describe(@Nullable EntityDescriptor descriptor) {
    return descriptor == null ? null : Descriptor.of(descriptor);
  }

  public static Stack stackOf(dev.throng.protocol.message.Stack stack) {
    return Stack.of(stack);
  }

  public static ItemKind kindOf(dev.throng.protocol.message.ItemKind kind) {
    return ItemKind.of(kind);
  }

  public static dev.throng.protocol.message.Pick wire(Pick pick) {
    return pick.toWire();
  }

  public Combat combat() {
    return combat;
  }

  public Story story() {
    return story;
  }

  public Inventory inventory() {
    return inventory;
  }

  public Loot loot() {
    return loot;
  }

  public Market market() {
    return market;
  }

  public Trading trading() {
    return trading;
  }

  public Mail mail() {
    return mail;
  }

  public Travel travel() {
    return travel;
  }

  /**
   * This and the next three pass on what the core's listener is told, with the lock held. All that
   * the last session showed is forgotten before anyone hears of the new one.
   */
  public void entered(Entered entered) {
    session++;
    inventory.forget();
    loot.forget();
    market.forget();
    mail.forget();
    travel.forget(entered);
    trading.forget();
    release();
    travel.arrived(entered);
  }

  public void travelling() {
    travel.travelling();
  }

  public void ended() {
    release();
    travel.ended();
  }

  public void heard(Envelope message) {
    combat.heard(message);
    story.heard(message);
    inventory.heard(message);
    loot.heard(message);
    market.heard(message);
    trading.heard(message);
    mail.heard(message);
    travel.heard(message);
  }

  /** The latest, which is new after a resume or a move too. It needs the lock. */
  public Entered welcome() {
    return core.entered();
  }

  public boolean onlyMakesLoad() {
    return replica instanceof Roster;
  }

  /** Counts from 1. It needs the lock. */
  int session() {
    return session;
  }

  /** Acts on something that only one session's numbers can name. */
  CompletableFuture<Result> actIn(int seenInSession, Action.Builder action) {
    synchronized (lock) {
      return seenInSession == session
          ? act(action)
          : CompletableFuture.completedFuture(Result.STALE);
    }
  }

  CompletableFuture<Optional<Layers>> askLayers() {
    var answer = new CompletableFuture<Optional<Layers>>();
    locked(() -> core.askLayers(answer::complete));
    return answer;
  }

  public CompletableFuture<Result> act(Action.Builder action) {
    var result = new CompletableFuture<Result>();
    locked(
        () ->
            core.act(
                action.build(),
                clockMs.getAsDouble(),
                answer -> result.complete(Result.of(answer))));
    return result;
  }

  /** Does what needs no zone in particular, so between two it waits for the next. */
  public CompletableFuture<Result> actAnywhere(Action.Builder action) {
    synchronized (lock) {
      if (!core.isBetweenSessions()) {
        return act(action);
      } else if (held.size() == MOST_HELD) {
        return CompletableFuture.completedFuture(Result.CROWDED);
      }
      held.add(new Held(action, new CompletableFuture<>()));
      return held.getLast().result;
    }
  }

  private void release() {
    List<Held> due = List.copyOf(held);
    held.clear();
    for (Held it : due) {
      var _ = act(it.action).thenAccept(it.result::complete);
    }
  }

  public <T> T read(Function<Knowledge, T> reader) {
    synchronized (lock) {
      return reader.apply(core.knowledge());
    }
  }

  <T> Optional<T> find(Supplier<@Nullable T> reader) {
    synchronized (lock) {
      return Optional.ofNullable(reader.get());
    }
  }

  public void locked(Runnable change) {
    synchronized (lock) {
      change.run();
    }
  }

  void watch(Collection<Integer> ids) {
    locked(() -> core.knowledge().watch(ids));
  }

  /** Like {@link #isOutOfView}, it needs the lock. */
  Moment now() {
    return new Moment(core.zoneTimeMs(clockMs.getAsDouble()));
  }

  boolean isOutOfView(int id) {
    return id != core.knowledge().ownId()
        && replica instanceof View view
        && view.entity(id) == null;
  }
}
