package dev.throng.client.play;

import dev.throng.client.core.ClientCore;
import dev.throng.client.core.Knowledge;
import dev.throng.client.core.Replica;
import dev.throng.client.core.View;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Envelope;
import java.util.Collection;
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

  public Desk(ClientCore core, Replica replica, Object lock, DoubleSupplier clockMs) {
    this.core = core;
    this.replica = replica;
    this.lock = lock;
    this.clockMs = clockMs;
  }

  public static @Nullable Descriptor describe(@Nullable EntityDescriptor descriptor) {
    return descriptor == null ? null : Descriptor.of(descriptor);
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

  /** Call it, with the lock held, for all that the core's listener has heard. */
  public void heard(Envelope message) {
    combat.heard(message);
    story.heard(message);
    inventory.heard(message);
    loot.heard(message);
    market.heard(message);
    trading.heard(message);
    mail.heard(message);
  }

  CompletableFuture<Result> act(Action.Builder action) {
    var result = new CompletableFuture<Result>();
    locked(
        () ->
            core.act(
                action.build(),
                clockMs.getAsDouble(),
                answer -> result.complete(Result.of(answer))));
    return result;
  }

  <T> T read(Function<Knowledge, T> reader) {
    synchronized (lock) {
      return reader.apply(core.knowledge());
    }
  }

  <T> Optional<T> find(Supplier<@Nullable T> reader) {
    synchronized (lock) {
      return Optional.ofNullable(reader.get());
    }
  }

  void locked(Runnable change) {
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
