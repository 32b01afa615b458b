package dev.throng.engine.script;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.loot.Drops;
import dev.throng.protocol.movement.Position;
import java.util.ArrayDeque;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What handlers have left to be done once their commits are in the database. */
final class Sequels {
  private static final long NOBODY = 0;

  /** One such thing. */
  sealed interface Sequel {}

  /** An event for the player with whom it waits. */
  record Named(String name) implements Sequel {}

  /** Loot to lay on the ground. Its owner is a serial, or {@link #NOBODY}. */
  record Drop(Position at, String goods, long count, long owner) implements Sequel {
    static Drop of(Position at, String goods, long count, @Nullable Actor owner) {
      return new Drop(at, goods, count, owner == null ? NOBODY : owner.serial());
    }
  }

  private record Waiting(long operation, Sequel sequel) {}

  private final transient Stage stage;
  private final transient Drops drops;

  /** In the order in which they will settle. The books bound how many commits a player awaits. */
  private final Slots<ArrayDeque<Waiting>> byPlayer = new Slots<>();

  Sequels(Stage stage, Drops drops) {
    this.stage = stage;
    this.drops = drops;
  }

  void add(Actor player, long operation, Sequel sequel) {
    if (byPlayer.get(player.id()) == null) {
      byPlayer.put(player, new ArrayDeque<>(2));
    }
    byPlayer.of(player).addLast(new Waiting(operation, sequel));
  }

  /** Lays the drops that waited for an operation, and hands on the names. */
  void settle(Happening.Settled settled, BiConsumer<Actor, String> raise) {
    ArrayDeque<Waiting> queue = byPlayer.get(settled.player().id());
    while (queue != null
        && !queue.isEmpty()
        && queue.getFirst().operation() == settled.operation()) {
      Sequel sequel = queue.removeFirst().sequel();
      if (settled.committed()) {
        switch (sequel) {
          case Named(String name) -> raise.accept(settled.player(), name);
          case Drop drop -> lay(drop);
        }
      }
    }
  }

  /** While it waited, its owner may have left, or a reload may have taken its goods away. */
  void lay(Drop drop) {
    Actor owner = stage.find(drop.owner());
    if ((owner != null || drop.owner() == NOBODY) && stage.rules().goods(drop.goods()) != null) {
      drops.drop(drop.at(), drop.goods(), drop.count(), owner);
    }
  }

  void forget(Actor actor) {
    ArrayDeque<Waiting> queue = byPlayer.get(actor.id());
    if (queue != null) {
      queue.forEach(_ -> stage.tallies().count("scripts.sequels.dropped"));
      byPlayer.remove(actor);
    }
  }
}
