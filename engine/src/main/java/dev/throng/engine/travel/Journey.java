package dev.throng.engine.travel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.engine.Actor;
import dev.throng.engine.map.Destination;
import java.util.UUID;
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

  /** Whose instance it leads to; 0 if to no party's. */
  final long party;

  Phase phase = Phase.PROPOSED;

  /** Whether the staff have ordered it, so that no script can forbid it. */
  boolean ordered;

  /** When the phase began. */
  long sinceTick;

  private Journey(Destination to, @Nullable String portal, Doorstep.Spot from, long party) {
    this.party = party;
    this.to = to;
    this.portal = portal;
    this.from = from;
  }

  /**
   * An instance with no key is the party's, or else the player's own, and no key of the game's can
   * be taken for either. There is one for each set of parameters, or a hard door would lead to the
   * easy dungeon that the player has just left.
   */
  static Journey of(Actor player, Destination to, @Nullable String portal, Doorstep.Spot from) {
    if (!(to instanceof Destination.ToInstance(String map, String spawn, String key, var with))) {
      return new Journey(to, portal, from, 0);
    }
    long party = key.isEmpty() ? player.party().id() : 0;
    String whose = "group/" + key;
    if (key.isEmpty()) {
      whose = party != 0 ? "party/" + party : "character/" + player.characterId();
      whose += with.isEmpty() ? "" : "/" + UUID.nameUUIDFromBytes(with.toString().getBytes(UTF_8));
    }
    return new Journey(new Destination.ToInstance(map, spawn, whose, with), portal, from, party);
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
      case Destination.ToSpot(String map, _, _, _) -> map;
      case Destination.ToLayer _, Destination.Back _ -> null;
    };
  }
}
