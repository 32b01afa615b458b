package dev.throng.engine.chat;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.ChatRules;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.movement.Body;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Finds who hears a line in {@code nearby}. */
public final class Earshot {
  /** The search starts at an eighth of the range, so that a crowd is not all measured. */
  private static final int WIDENINGS = 3;

  private static final int ID_BITS = 20;

  private Earshot() {}

  /** The characters that hear someone, nearest first. A player is the first to hear itself. */
  public static List<Long> of(Stage stage, Actor speaker) {
    ChatRules rules = stage.rules().chat();
    int rangeMm = Units.millimetres(rules.nearbyRange());
    int most = rules.nearbyHearers();
    long[] found = {};
    for (int halvings = WIDENINGS; halvings >= 0 && found.length < most; halvings--) {
      found = othersWithin(stage, speaker, rangeMm >> halvings);
    }
    Arrays.sort(found);
    var hearers = new ArrayList<Long>(1 + Math.min(most, found.length));
    if (speaker.isPlayer()) {
      hearers.add(speaker.characterId());
    }
    for (int i = 0; i < Math.min(most, found.length); i++) {
      int id = (int) (found[i] & ((1 << ID_BITS) - 1));
      hearers.add(Objects.requireNonNull(stage.actor(id)).characterId());
    }
    return hearers;
  }

  /** Each player as its squared distance and then its id, so that they sort as numbers. */
  private static long[] othersWithin(Stage stage, Actor speaker, int radiusMm) {
    int[] ids = stage.space().entitiesIn(speaker.position(), radiusMm);
    long[] found = new long[ids.length];
    int count = 0;
    for (int id : ids) {
      Actor other = Objects.requireNonNull(stage.actor(id));
      long squared = squaredMm(speaker.body(), other.body());
      if (other.isPlayer() && id != speaker.id() && squared <= (long) radiusMm * radiusMm) {
        found[count++] = squared << ID_BITS | id;
      }
    }
    return Arrays.copyOf(found, count);
  }

  private static long squaredMm(Body one, Body other) {
    long x = one.x() - (long) other.x();
    long y = one.y() - (long) other.y();
    long z = one.z() - (long) other.z();
    return x * x + y * y + z * z;
  }
}
