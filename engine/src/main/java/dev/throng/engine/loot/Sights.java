package dev.throng.engine.loot;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.Drops;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.movement.Position;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What each player knows of the drops. An owner is told at once. The others look round in turn, so
 * a drop costs the same however many stand by, and a player the same however many drops there are.
 */
final class Sights {
  /** Each player looks round once in so many ticks, while there are drops. */
  static final int CYCLE_TICKS = 10;

  /** Of the drops that are not its own. */
  static final int MOST_SEEN = 64;

  private static final class View {
    Set<Integer> known = new LinkedHashSet<>();

    // How things stood when it last looked round.
    @Nullable Cell cell;
    long publicChanges;
  }

  private final transient Stage stage;
  private final transient Showcase showcase;
  private final transient Ground ground;
  private final Slots<View> views = new Slots<>();
  private int turn;

  /** How many more turns it takes for everyone to have seen that the last drop is gone. */
  private int turnsLeft;

  /** Those who look round at the end of this tick. */
  private final transient Set<Actor> looking = new LinkedHashSet<>();

  /** The drops of which each has to be told, either way, at the end of this tick. */
  private final transient Map<Actor, Set<Integer>> untold = new LinkedHashMap<>();

  Sights(Stage stage, Showcase showcase, Ground ground) {
    this.stage = stage;
    this.showcase = showcase;
    this.ground = ground;
  }

  static Envelope gone(Drop drop) {
    return Envelope.newBuilder().setDrops(Drops.newBuilder().addGone(drop.id())).build();
  }

  /** Tells a player of all that it sees, again if need be: a reload may have changed the times. */
  void greet(Actor player) {
    View view = views.get(player.id());
    if (view == null) {
      views.put(player, new View());
    } else {
      view.cell = null;
      untold(player).addAll(view.known);
    }
    looking.add(player);
  }

  void dismiss(Actor actor) {
    views.remove(actor);
  }

  /** Has a player look round without waiting for its turn. */
  void alert(Actor player) {
    looking.add(player);
  }

  void fell(Actor owner, Drop drop) {
    View view = views.of(owner);
    Cell cell = Cell.of(owner.position());
    if (!cell.equals(view.cell)) {
      view.cell = null;
      looking.add(owner);
    } else if (cell.sees(drop.at())) {
      view.known.add(drop.id());
      untold(owner).add(drop.id());
    }
  }

  void vanished(Actor owner, Drop drop) {
    if (views.of(owner).known.remove(drop.id())) {
      untold(owner).add(drop.id());
    }
  }

  /** Notes that a player has had {@link #gone} by another way. */
  void toldGone(Actor player, int dropId) {
    views.of(player).known.remove(dropId);
  }

  void report() {
    if (!ground.all().isEmpty()) {
      turnsLeft = CYCLE_TICKS + 1;
    }
    if (turnsLeft > 0) {
      turnsLeft--;
      takeTurn();
    }
    if (!looking.isEmpty() || !untold.isEmpty()) {
      looking.forEach(this::lookRound);
      looking.clear();
      untold.forEach(this::tell);
      untold.clear();
    }
  }

  private void takeTurn() {
    turn = (turn + 1) % CYCLE_TICKS;
    for (int id = turn; id < stage.idLimit(); id += CYCLE_TICKS) {
      if (views.get(id) != null) {
        lookRound(Objects.requireNonNull(stage.actor(id)));
      }
    }
    stage.tallies().level("loot.drops", ground.all().size());
  }

  private void lookRound(Actor player) {
    View view = views.of(player);
    Cell cell = Cell.of(player.position());
    if (cell.equals(view.cell) && view.publicChanges == ground.publicChanges()) {
      return;
    }
    view.cell = cell;
    view.publicChanges = ground.publicChanges();
    Set<Integer> seen = seenFrom(cell, player.characterId());
    for (Integer id : seen) {
      if (!view.known.remove(id)) {
        untold(player).add(id);
      }
    }
    if (!view.known.isEmpty()) {
      untold(player).addAll(view.known);
    }
    view.known = seen;
  }

  private Set<Integer> seenFrom(Cell cell, long characterId) {
    var seen = new LinkedHashSet<Integer>();
    for (Drop drop : ground.ownedBy(characterId)) {
      if (cell.sees(drop.at())) {
        seen.add(drop.id());
      }
    }
    int most = seen.size() + MOST_SEEN;
    for (Cell step : Cell.AROUND) {
      for (Drop drop : ground.publicIn(cell.plus(step))) {
        if (seen.size() == most && drop.owner() != characterId) {
          stage.tallies().count("loot.views.full");
          return seen;
        }
        seen.add(drop.id());
      }
    }
    return seen;
  }

  private Set<Integer> untold(Actor player) {
    return untold.computeIfAbsent(player, _ -> new LinkedHashSet<>());
  }

  private void tell(Actor player, Set<Integer> ids) {
    Set<Integer> known = views.of(player).known;
    Drops.Builder message = Drops.newBuilder();
    for (Integer id : ids) {
      Drop drop = known.contains(id) ? ground.get(id) : null;
      if (drop == null) {
        message.addGone(id);
      } else {
        message.addDrops(show(player, drop));
      }
    }
    if (!ids.isEmpty()) {
      stage.tell(player, Envelope.newBuilder().setDrops(message).build());
    }
  }

  private Drops.Drop show(Actor player, Drop drop) {
    showcase.introduce(player, drop.goods());
    EconomyRules.Drops rules = stage.rules().economy().drops();
    long freeAtTick = drop.freeAtTick(player.characterId(), rules);
    Position at = drop.at();
    return Drops.Drop.newBuilder()
        .setId(drop.id())
        .setAt(Location.newBuilder().setX(at.x()).setY(at.y()).setZ(at.z()))
        .setGoods(Amount.newBuilder().setGoods(drop.goods()).setCount(drop.count()))
        .setFreeTick(freeAtTick <= stage.now() ? 0 : (int) freeAtTick)
        .setExpiryTick((int) drop.expiresAtTick(rules))
        .build();
  }
}
