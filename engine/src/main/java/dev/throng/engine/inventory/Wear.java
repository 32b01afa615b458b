package dev.throng.engine.inventory;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers what blows and deaths do to gear, so that a fight does not cost a commit for each. */
final class Wear {
  private static final int GATHER_TICKS = 5 * TICKS_PER_SECOND;

  /**
   * What one player's gear has lost since its last commit.
   *
   * @param points by the id of the item
   */
  private record Tab(long dueTick, Map<Long, Integer> points) {}

  /** Something worn, and the durability that it has left after what has been gathered. */
  private record Piece(long id, int durability, int left) {}

  /** By entity, soonest first. */
  private final SequencedMap<Integer, Tab> tabs = new LinkedHashMap<>();

  private final transient Stage stage;
  private final transient Books books;
  private final transient Gear gear;

  Wear(Stage stage, Books books, Gear gear) {
    this.stage = stage;
    this.books = books;
    this.gear = gear;
  }

  /** Follows a blow that someone has given or taken. */
  void blow(@Nullable Actor actor) {
    if (actor == null
        || !gear.wears(actor)
        || stage.dice().fraction() * 100 >= stage.rules().economy().wear().onHit()) {
      return;
    }
    List<Piece> pieces = piecesOf(actor);
    if (!pieces.isEmpty()
        && charge(actor, pieces.get((int) stage.dice().below(pieces.size())), 1)) {
      commit(actor);
    }
  }

  void death(Actor actor) {
    double percent = stage.rules().economy().wear().onDeath();
    if (!gear.wears(actor) || percent == 0) {
      return;
    }
    boolean broken = false;
    for (Piece piece : piecesOf(actor)) {
      broken |= charge(actor, piece, (int) Math.ceil(piece.durability() * percent / 100));
    }
    if (broken) {
      commit(actor);
    }
  }

  void advance() {
    while (!tabs.isEmpty() && tabs.firstEntry().getValue().dueTick() <= stage.now()) {
      Map.Entry<Integer, Tab> due = tabs.pollFirstEntry();
      Actor player = Objects.requireNonNull(stage.actor(due.getKey()));
      if (books.isBusy(player)) {
        tabs.put(player.id(), new Tab(stage.now() + GATHER_TICKS, due.getValue().points()));
      } else {
        write(player, due.getValue(), Books.Bond.FREE);
      }
    }
  }

  /** While the store is slow it does nothing, and neither can an action that would move gear. */
  void commit(Actor player) {
    if (tabs.containsKey(player.id()) && !books.isBusy(player)) {
      write(player, tabs.remove(player.id()), Books.Bond.FREE);
    }
  }

  void leaving(Actor actor) {
    Tab tab = tabs.remove(actor.id());
    if (tab != null) {
      write(actor, tab, Books.Bond.OWED);
    }
  }

  void forget(Actor actor) {
    tabs.remove(actor.id());
  }

  /** Says whether the piece has broken. */
  private boolean charge(Actor player, Piece piece, int points) {
    tabs.computeIfAbsent(player.id(), _ -> new Tab(stage.now() + GATHER_TICKS, new TreeMap<>()))
        .points()
        .merge(piece.id(), Math.min(points, piece.left()), Integer::sum);
    return points >= piece.left();
  }

  private List<Piece> piecesOf(Actor player) {
    Tab tab = tabs.get(player.id());
    var pieces = new ArrayList<Piece>();
    for (Stack stack : books.working(player).own().in(Slot.Place.GEAR).values()) {
      Item item = stage.rules().items().get(stack.item());
      Unique unique = stack.unique();
      if (item != null && unique != null) {
        int gathered = tab == null ? 0 : tab.points().getOrDefault(unique.id(), 0);
        int left = item.durability() - unique.wear() - gathered;
        if (left > 0) {
          pieces.add(new Piece(unique.id(), item.durability(), left));
        }
      }
    }
    return pieces;
  }

  /** It looks in the bag too, where a refused commit or a script may have put a piece. */
  private void write(Actor player, Tab tab, Books.Bond bond) {
    Transaction transaction = books.begin("wear", "");
    for (Map.Entry<Slot, Stack> held : books.working(player).own().stacks().entrySet()) {
      Unique unique = held.getValue().unique();
      Integer points = unique == null ? null : tab.points().get(unique.id());
      if (unique != null && points != null) {
        transaction.amend(player, held.getKey(), unique.withWear(unique.wear() + points));
      }
    }
    books.submit(transaction, bond);
  }
}
