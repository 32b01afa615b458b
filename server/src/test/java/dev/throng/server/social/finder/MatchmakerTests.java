package dev.throng.server.social.finder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.rules.Activity;
import dev.throng.engine.rules.Condition;
import dev.throng.server.social.finder.Matchmaker.Band;
import dev.throng.server.store.social.party.Ticket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatchmakerTests {
  private static final Activity DUNGEON = activity(Map.of("tank", 1, "heal", 1, "harm", 2));
  private static final List<String> ROLES = List.of("tank", "heal", "harm");

  @Test
  void findsTheMatchThatTryingEveryChoiceWouldFindFirst() {
    int found = 0;
    for (int seed = 0; seed < 500; seed++) {
      var random = new SplittableRandom(seed);
      List<Band> bands = new ArrayList<>();
      var blocks = new HashMap<Long, Set<Long>>();
      for (long id = 0; id < 9; id++) {
        int offered = random.nextInt(1, 8);
        Ticket ticket =
            ticket(
                id,
                ROLES.stream()
                    .filter(role -> (offered >> ROLES.indexOf(role) & 1) == 1)
                    .limit(random.nextInt(1, 3))
                    .toList());
        if (bands.isEmpty() || random.nextInt(4) > 0) {
          bands.add(new Band(new ArrayList<>()));
        }
        bands.getLast().tickets().add(ticket);
        blocks.put(id, Set.of(random.nextLong(12)));
      }
      var matchmaker = new Matchmaker(DUNGEON, blocks);

      List<Map<Ticket, String>> matches = matchmaker.match(bands, 1);

      List<Ticket> expected = firstByTrial(List.of(), bands, blocks);
      assertThat(matches.stream().flatMap(cast -> cast.keySet().stream()))
          .as("seed %d", seed)
          .containsExactlyInAnyOrderElementsOf(expected);
      for (Map<Ticket, String> cast : matches) {
        assertThat(cast.values()).containsExactlyInAnyOrder("tank", "heal", "harm", "harm");
        cast.forEach((ticket, role) -> assertThat(ticket.roles()).contains(role));
        found++;
      }
    }
    assertThat(found).isBetween(100, 480);
  }

  @Test
  void fullQueueIsSearchedToItsEndThoughTheOnlyHealerHasBlockedAHundred() {
    List<Band> bands = new ArrayList<>();
    for (long id = 0; id < Line.MOST_FOR_AN_ACTIVITY; id++) {
      bands.add(
          new Band(
              List.of(ticket(id, List.of(id == 1_999 ? "heal" : id % 2 == 0 ? "tank" : "harm")))));
    }
    var matchmaker =
        new Matchmaker(
            DUNGEON, Map.of(1_999L, LongStream.range(0, 100).boxed().collect(Collectors.toSet())));

    List<Map<Ticket, String>> matches = matchmaker.match(bands, 50);

    assertThat(matches).hasSize(1);
    assertThat(matches.getFirst().keySet())
        .map(Ticket::characterId)
        .containsExactlyInAnyOrder(100L, 101L, 103L, 1_999L);
    assertThat(matchmaker.isExhausted()).isFalse();
  }

  private static List<Ticket> firstByTrial(
      List<Ticket> chosen, List<Band> rest, Map<Long, Set<Long>> blocks) {
    if (chosen.size() >= DUNGEON.size()) {
      return canCast(chosen, List.of("tank", "heal", "harm", "harm")) ? chosen : List.of();
    }
    for (int i = 0; i < rest.size(); i++) {
      List<Ticket> next = rest.get(i).tickets();
      if (!hasBlocked(chosen, next, blocks) && !hasBlocked(next, chosen, blocks)) {
        List<Ticket> match =
            firstByTrial(
                Stream.concat(chosen.stream(), next.stream()).toList(),
                rest.subList(i + 1, rest.size()),
                blocks);
        if (!match.isEmpty()) {
          return match;
        }
      }
    }
    return List.of();
  }

  private static boolean hasBlocked(
      List<Ticket> some, List<Ticket> others, Map<Long, Set<Long>> blocks) {
    return some.stream()
        .anyMatch(
            one ->
                others.stream()
                    .anyMatch(
                        other -> blocks.get(one.characterId()).contains(other.characterId())));
  }

  private static boolean canCast(List<Ticket> tickets, List<String> seats) {
    return tickets.isEmpty()
        || tickets.getFirst().roles().stream()
            .anyMatch(
                role -> {
                  var left = new ArrayList<>(seats);
                  return left.remove(role) && canCast(tickets.subList(1, tickets.size()), left);
                });
  }

  private static Ticket ticket(long id, List<String> roles) {
    return new Ticket(id, "dungeon", roles, id, 0, Ticket.Stage.QUEUED, Ticket.Place.NONE);
  }

  private static Activity activity(Map<String, Integer> counts) {
    var roles = new TreeMap<String, Activity.Role>();
    counts.forEach((id, count) -> roles.put(id, new Activity.Role(id, id, count, List.of())));
    return new Activity(
        "dungeon", "Dungeon", "", "cave", null, Map.of(), roles, Condition.DEFAULT, "");
  }
}
