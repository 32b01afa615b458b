package dev.throng.client.play;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Drops;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.PickUp;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** What lies on the ground for the player to see. */
public final class Loot {
  /**
   * An item or some money, at a point in metres. Its durations count from when it was asked for.
   *
   * @param freeIn how long it is still reserved for someone else
   */
  public record Drop(
      int id,
      double x,
      double y,
      double z,
      String goods,
      long count,
      Duration freeIn,
      Duration expiresIn,
      int session) {}

  private final Desk desk;
  private final Map<Integer, Drops.Drop> drops = new LinkedHashMap<>();
  private final Audience<Drop> falls = new Audience<>(0);

  Loot(Desk desk) {
    this.desk = desk;
  }

  /** In the order in which they came into sight. */
  public List<Drop> drops() {
    return desk.read(_ -> drops.values().stream().map(this::dropOf).toList());
  }

  public CompletableFuture<Result> pickUp(Drop drop) {
    return desk.actIn(
        drop.session(), Action.newBuilder().setPickUp(PickUp.newBuilder().setDrop(drop.id())));
  }

  /** Sets what is told of each drop that comes into sight or changes. */
  public void onDrop(Consumer<Drop> action) {
    desk.locked(() -> falls.set(action));
  }

  void forget() {
    drops.clear();
  }

  void heard(Envelope message) {
    if (!message.hasDrops()) {
      return;
    }
    Drops changes = message.getDrops();
    changes.getGoneList().forEach(drops::remove);
    changes.getDropsList().forEach(drop -> drops.put(drop.getId(), drop));
    if (falls.isPresent()) {
      changes.getDropsList().forEach(drop -> falls.tell(dropOf(drop)));
    }
  }

  private Drop dropOf(Drops.Drop it) {
    Moment now = desk.now();
    return new Drop(
        it.getId(),
        it.getAt().getX() / 1000.0,
        it.getAt().getY() / 1000.0,
        it.getAt().getZ() / 1000.0,
        it.getGoods().getGoods(),
        it.getGoods().getCount(),
        now.untilWireTick(it.getFreeTick()),
        now.untilWireTick(it.getExpiryTick()),
        desk.session());
  }
}
