package dev.throng.server.social.finder;

import dev.throng.engine.rules.Activity;
import dev.throng.server.store.social.party.Ticket;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds matches for one activity, each with the longest waiting that any match could have.
 *
 * <p>It takes bands in order, and keeps one if the rest could still fill the seats. That test is
 * exact for players who queue alone and block nobody, so only parties and blocks make it go back.
 */
final class Matchmaker {
  /** For each band, so that one for which there is no match cannot use up the others' time. */
  private static final int MOST_STEPS_FOR_A_BAND = 300;

  /** For a round, in tickets looked at. The queue is locked meanwhile. */
  private static final int MOST_WORK = 5_000_000;

  /** Those who go together or not at all: a party, or one player. */
  record Band(List<Ticket> tickets) {}

  private final Activity activity;
  private final Map<Long, Set<Long>> blocks;
  private int stepsLeft;
  private int workLeft = MOST_WORK;

  /** Given, by character, those whom it has blocked. */
  Matchmaker(Activity activity, Map<Long, Set<Long>> blocks) {
    this.activity = activity;
    this.blocks = blocks;
  }

  /** Whether the seats could be filled if there were no parties and no blocks. */
  static boolean isPromising(Activity activity, List<Band> bands) {
    return couldFill(new Seating(activity), bands);
  }

  /** Given the longest waiting first. Each match says who has which role. */
  List<Map<Ticket, String>> match(List<Band> bands, int most) {
    var waiting = new ArrayList<>(bands);
    var matches = new ArrayList<Map<Ticket, String>>();
    while (matches.size() < most && workLeft > 0 && isPromising(activity, waiting)) {
      stepsLeft = MOST_STEPS_FOR_A_BAND;
      Seating full = include(new Seating(activity), waiting.removeFirst(), waiting);
      if (full != null) {
        Map<Ticket, String> cast = full.cast();
        matches.add(cast);
        waiting.removeIf(band -> cast.containsKey(band.tickets().getFirst()));
      }
    }
    return matches;
  }

  /** Whether it gave up before it had tried everyone. */
  boolean isExhausted() {
    return workLeft <= 0;
  }

  boolean allGetOn(List<Band> bands) {
    return bands.stream()
        .allMatch(one -> bands.stream().allMatch(other -> one.equals(other) || getOn(one, other)));
  }

  private boolean getOn(Band one, Band other) {
    for (Ticket mine : one.tickets()) {
      for (Ticket theirs : other.tickets()) {
        if (hasBlocked(mine, theirs) || hasBlocked(theirs, mine)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Seats a band, and then the earliest of some later ones that complete a match. */
  private @Nullable Seating include(Seating before, Band band, List<Band> later) {
    var seating = new Seating(before);
    workLeft -= band.tickets().size();
    if (!band.tickets().stream().allMatch(seating::seat)) {
      return null;
    } else if (seating.isFull()) {
      return seating;
    }
    stepsLeft--;
    workLeft -= later.size();
    List<Band> rest = later.stream().filter(other -> getOn(band, other)).toList();
    if (!couldFill(new Seating(seating), rest)) {
      return null;
    }
    for (int i = 0; i < rest.size() && stepsLeft > 0; i++) {
      Seating full = include(seating, rest.get(i), rest.subList(i + 1, rest.size()));
      if (full != null) {
        return full;
      }
    }
    return null;
  }

  private static boolean couldFill(Seating seating, List<Band> bands) {
    Set<List<String>> useless = new HashSet<>(); // Seats are only ever taken, so these stay so.
    for (Band band : bands) {
      for (Ticket ticket : band.tickets()) {
        if (!useless.contains(ticket.roles()) && !seating.seat(ticket)) {
          useless.add(ticket.roles());
        } else if (seating.isFull()) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean hasBlocked(Ticket one, Ticket other) {
    return blocks.getOrDefault(one.characterId(), Set.of()).contains(other.characterId());
  }
}
