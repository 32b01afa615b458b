package dev.throng.server.zone;

import dev.throng.protocol.movement.Position;
import dev.throng.server.zone.CharacterStore.Claim;
import org.jspecify.annotations.Nullable;

/**
 * Where in a zone a claimed character is put down.
 *
 * @param whereabouts what its saves are to store
 * @param position null for the spawn point
 * @param diverted why it is not where it was left or was going, for people; or else empty
 */
public record Landing(
    Whereabouts whereabouts,
    @Nullable Position position,
    String spawn,
    int facing,
    String diverted) {
  private static final String SENT_BACK =
      "The instance that you were in has closed or is full, so you are back where you came from.";
  private static final String SENT_HOME =
      "The place where you were cannot be entered now, so you are at the start.";

  /** Takes the name of the start map, which is what a character that has never left it is on. */
  public static Landing of(Claim claim, ZoneId zone, String startMap) {
    Whereabouts stored = claim.whereabouts();
    Whereabouts.Spot back = stored.back();
    if (stored.isIn(zone, startMap)) {
      String spawn = stored.spawn();
      return new Landing(
          Whereabouts.in(zone, null, back),
          spawn == null ? claim.position() : null,
          spawn == null ? "" : spawn,
          claim.facing(),
          "");
    }
    Whereabouts here = Whereabouts.in(zone, null, null);
    return back != null && back.map().equals(zone.map())
        ? new Landing(here, back.position(), "", back.facing(), SENT_BACK)
        : new Landing(here, null, "", 0, SENT_HOME);
  }

  /** Where an operator wants it. */
  public Landing at(Position other) {
    return new Landing(whereabouts, other, spawn, facing, "");
  }
}
