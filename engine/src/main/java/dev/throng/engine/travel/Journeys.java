package dev.throng.engine.travel;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Output;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.map.Destination;
import dev.throng.engine.travel.Journey.Phase;
import dev.throng.protocol.message.Departing;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.message.TravelRefused.Reason;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes each journey through its phases. A player has one at a time. */
final class Journeys {
  /** How long a player is held for a slow database. */
  static final int PAYING_TICKS = 10 * TICKS_PER_SECOND;

  private static final TravelRefused TOO_SLOW =
      refusal(Reason.UNAVAILABLE, "The way is not open just now. Try again soon.");

  private final transient Stage stage;
  private final transient Combat combat;
  private final transient Books books;

  /** By serial. */
  private final Map<Long, Journey> open = new TreeMap<>();

  Journeys(Stage stage, Combat combat, Books books) {
    this.stage = stage;
    this.combat = combat;
    this.books = books;
  }

  static TravelRefused refusal(Reason reason, String message) {
    return TravelRefused.newBuilder().setReason(reason).setMessage(message).build();
  }

  @Nullable Journey of(Actor player) {
    return open.get(player.serial());
  }

  boolean isIn(Actor player, Phase phase) {
    Journey journey = of(player);
    return journey != null && journey.phase == phase;
  }

  void propose(Actor player, Journey journey) {
    open.put(player.serial(), journey);
    stage.post(new Happening.Departing(player, journey.map(), journey.portal));
  }

  /** Follows a proposal that nobody has forbidden. */
  void hold(Actor player) {
    Objects.requireNonNull(of(player)).enter(Phase.PAYING, stage.now());
    combat.setDeparting(player, true);
  }

  /** Ends a player's journey, if it has one that can still be stopped. */
  void fail(Actor player, TravelRefused why) {
    Journey journey = of(player);
    if (journey != null && journey.phase != Phase.GOING) {
      open.remove(player.serial());
      combat.setDeparting(player, false);
      refuse(player, journey.to, journey.portal, why);
    }
  }

  /** Tells a player, and scripts, of a journey that is not to be. */
  void refuse(Actor player, Destination to, @Nullable String portal, TravelRefused why) {
    stage.tallies().count("journeys.refused");
    stage.tell(player, Envelope.newBuilder().setTravelRefused(why).build());
    stage.post(new Happening.Stayed(player, Journey.mapOf(to), portal, why));
  }

  void advance() {
    if (!open.isEmpty()) {
      for (long serial : List.copyOf(open.keySet())) {
        advance(Objects.requireNonNull(stage.find(serial)));
      }
    }
    stage.tallies().level("players.departing", open.size());
  }

  void forget(Actor actor) {
    open.remove(actor.serial());
  }

  private void advance(Actor player) {
    Journey journey = Objects.requireNonNull(of(player));
    long waitedTicks = stage.now() - journey.sinceTick;
    switch (journey.phase) {
      case PAYING -> {
        if (books.isDurable(player, journey.sinceTick)) {
          ask(player, journey);
        } else if (waitedTicks >= PAYING_TICKS) {
          expire(player);
        }
      }
      case ASKED -> {
        if (waitedTicks >= Output.Travel.WAIT_TICKS) {
          expire(player);
        }
      }
      case PROPOSED, GOING -> {}
    }
  }

  private void ask(Actor player, Journey journey) {
    journey.enter(Phase.ASKED, stage.now());
    String map =
        journey.to instanceof Destination.ToLayer
            ? stage.game().map().name()
            : Objects.requireNonNullElse(journey.map(), "");
    stage.tallies().count("journeys.begun");
    stage.tell(
        player, Envelope.newBuilder().setDeparting(Departing.newBuilder().setMap(map)).build());
    stage.output(
        new Output.Travel(
            player.characterId(), journey.to, journey.from.position(), journey.from.facing()));
  }

  private void expire(Actor player) {
    stage.tallies().count("journeys.expired");
    fail(player, TOO_SLOW);
  }
}
