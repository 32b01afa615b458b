package dev.throng.engine.staff;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.map.Destination;
import dev.throng.engine.travel.Travel;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Carries out each {@link Power}, and follows it until its outcome is known. */
public final class Powers implements Part {
  /** What the ledger calls it. */
  public static final String REASON = "staff";

  private static final int GROUND_TICKS = 3 * TICKS_PER_SECOND;

  /** A move within the zone, which waits for the ground at its end. */
  private record Hop(long entry, long serial, Position near, long untilTick) {}

  private record Gift(long entry, long serial, long operation) {}

  private final transient Stage stage;
  private final transient Books books;
  private final transient Travel travel;
  private final List<Hop> hops = new ArrayList<>();
  private final List<Gift> gifts = new ArrayList<>();

  /** By serial, the entry for which each player is on a journey. */
  private final Map<Long, Long> journeys = new TreeMap<>();

  /** The serials of those who have hidden themselves. An operator may have shown one since. */
  private final Set<Long> cloaked = new TreeSet<>();

  public Powers(Stage stage, Books books, Travel travel) {
    this.stage = stage;
    this.books = books;
    this.travel = travel;
  }

  @Override
  public String name() {
    return "staff";
  }

  @Override
  public @Nullable Object answer(Actor player, Question<?> question) {
    return switch (question) {
      case Power.Hide(boolean hidden) -> {
        cloak(player, hidden);
        yield Ruling.DONE;
      }
      case Power.Cloaked(boolean allowed) -> {
        if (cloaked.contains(player.serial()) && !(allowed && player.isHiddenByOperator())) {
          cloak(player, false);
        }
        yield cloaked.contains(player.serial());
      }
      case Power.Give give -> give(player, give);
      case Power.Send send -> send(player, send);
      default -> null;
    };
  }

  /** {@link Travel} has hidden it again by now. */
  @Override
  public void admit(Actor actor, Stored saved) {
    if (saved.flag("cloaked") && actor.isHiddenByOperator()) {
      cloaked.add(actor.serial());
    }
  }

  @Override
  public Map<String, ?> save(Actor player) {
    return cloaked.contains(player.serial()) && travel.isUnderWay(player)
        ? Map.of("cloaked", true)
        : Map.of();
  }

  public void advance() {
    if (!hops.isEmpty()) {
      hops.removeIf(this::land);
    }
  }

  @Override
  public void hear(Happening happening) {
    if (happening instanceof Happening.Settled settled && !gifts.isEmpty()) {
      gifts.removeIf(gift -> settle(gift, settled));
    } else if (happening instanceof Happening.Stayed stayed
        && !travel.isUnderWay(stayed.player())) {
      Long entry = journeys.remove(stayed.player().serial());
      if (entry != null) {
        conclude(entry, Verdict.UNAVAILABLE, stayed.why().getMessage());
      }
    }
  }

  /** A journey that had failed would have been heard of by now. */
  @Override
  public void dismiss(Actor actor) {
    if (actor.isPlayer()) {
      cloaked.remove(actor.serial());
      gifts.removeIf(gift -> gift.serial() == actor.serial());
      Long entry = journeys.remove(actor.serial());
      if (entry != null) {
        conclude(entry, Verdict.ACCEPTED, "");
      }
    }
  }

  private void cloak(Actor player, boolean hidden) {
    player.hide(hidden);
    if (hidden) {
      cloaked.add(player.serial());
    } else {
      cloaked.remove(player.serial());
    }
  }

  private Ruling give(Actor player, Power.Give give) {
    Transaction transaction = books.begin(REASON, "log " + give.entry());
    transaction.give(player, Collections.singletonMap(give.goods(), give.count()), 1);
    Ruling ruling = books.submit(transaction);
    if (ruling instanceof Ruling.Staged(long operation)) {
      gifts.add(new Gift(give.entry(), player.serial(), operation));
      return Ruling.LATER;
    }
    return ruling;
  }

  private Ruling send(Actor player, Power.Send send) {
    if (send.to() instanceof Destination.ToSpot spot
        && isHere(spot)
        && !travel.isUnderWay(player)) {
      hops.add(new Hop(send.entry(), player.serial(), spot.position(), stage.now() + GROUND_TICKS));
      return Ruling.LATER;
    }
    Ruling ruling = travel.order(player, send.to());
    if (ruling instanceof Ruling.Later) {
      journeys.put(player.serial(), send.entry());
    }
    return ruling;
  }

  private boolean isHere(Destination.ToSpot spot) {
    return spot.map().equals(stage.game().map().name())
        && spot.layer() == stage.located().layer()
        && spot.instance() == stage.located().instance();
  }

  /** False while it must wait. */
  private boolean land(Hop hop) {
    Actor player = stage.find(hop.serial());
    if (player == null) {
      conclude(hop.entry(), Verdict.OFFLINE, "The player has left the zone.");
      return true;
    } else if (!stage.demandGround(hop.near()) && stage.now() < hop.untilTick()) {
      return false;
    }
    stage
        .groundNear(hop.near())
        .ifPresentOrElse(
            ground -> {
              stage.place(player, ground, player.body().facing());
              conclude(hop.entry(), Verdict.ACCEPTED, "");
            },
            () -> conclude(hop.entry(), Verdict.OUT_OF_RANGE, "Nobody can stand there."));
    return true;
  }

  /** False if it is another's news. */
  private boolean settle(Gift gift, Happening.Settled news) {
    if (gift.serial() != news.player().serial() || gift.operation() != news.operation()) {
      return false;
    } else if (news.committed()) {
      conclude(gift.entry(), Verdict.ACCEPTED, "");
    } else {
      conclude(gift.entry(), Verdict.NOT_SAVED, "That could not be saved, and has been undone.");
    }
    return true;
  }

  private void conclude(long entry, Verdict verdict, String message) {
    stage.output(new Output.Post(new Power.Concluded(entry, verdict, message)));
  }
}
