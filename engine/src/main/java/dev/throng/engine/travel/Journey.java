package dev.throng.engine.travel;

import dev.throng.engine.map.Destination;
import org.jspecify.annotations.Nullable;

/** One player's way out of the zone, from the wish to the going. */
final class Journey {
  /** Each follows the one before. */
  enum Phase {
    /** Scripts have yet to hear of it, in this tick. */
    PROPOSED,
    /** The player is held until the database has whatever it paid. */
    PAYING,
    /** The server is making the far zone ready. */
    ASKED,
    /** Nothing can stop it now. */
    GOING
  }

  final Destination to;
  final @Nullable String portal;
  final Doorstep.Spot from;
  Phase phase = Phase.PROPOSED;

  /** When the phase began. */
  long sinceTick;

  Journey(Destination to, @Nullable String portal, Doorstep.Spot from) {
    this.to = to;
    this.portal = portal;
    this.from = from;
  }

  void enter(Phase next, long now) {
    phase = next;
    sinceTick = now;
  }

  @Nullable String map() {
    return mapOf(to);
  }

  /** Null where only the server knows it, or it is the zone's own. */
  static @Nullable String mapOf(Destination to) {
    return switch (to) {
      case Destination.ToMap(String map, _) -> map;
      case Destination.ToInstance(String map, _, _, _) -> map;
      case Destination.ToLayer _, Destination.Back _ -> null;
    };
  }
}
