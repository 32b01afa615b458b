package dev.throng.server.cluster;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses the node for a new zone. Any thread. */
public final class Placer {
  /** About how many players fill a core, which ticks alone understate: sending costs more. */
  private static final double PLAYERS_PER_CORE = 8_000;

  /** What a zone is expected to cost before anyone knows, so that a burst of them is spread. */
  private static final double ZONE_LOAD = 0.005;

  private final Roll roll;

  // Guarded by this: the zones that have been placed since that survey.
  private Directory.@Nullable Survey counted;
  private final Map<Long, Integer> added = new HashMap<>();

  Placer(Roll roll) {
    this.roll = roll;
  }

  /**
   * The least loaded of those that take zones of a realm. Only those with the newest version of the
   * game among them are considered, so that a deploy moves each zone once.
   */
  public synchronized Optional<Member> choose(String realm, Predicate<Member> fits) {
    Directory.Survey survey = roll.survey();
    if (!survey.equals(counted)) {
      counted = survey;
      added.clear();
    }
    List<Member> open =
        survey.members().stream()
            .filter(member -> takesZonesOf(realm, member) && fits.test(member))
            .toList();
    String newest =
        open.stream()
            .map(Member::standing)
            .max(Comparator.comparingLong(Member.Standing::contentSinceMs))
            .map(Member.Standing::content)
            .orElse("");
    Optional<Member> chosen =
        open.stream()
            .filter(member -> member.standing().content().equals(newest))
            .min(Comparator.comparingDouble(member -> loadOf(member, survey)));
    chosen.ifPresent(member -> added.merge(member.id(), 1, Integer::sum));
    return chosen;
  }

  static boolean takesZonesOf(String realm, Member member) {
    return member.runs(realm) && member.standing().open() && !member.lapsed();
  }

  private double loadOf(Member member, Directory.Survey survey) {
    int players = member.standing().players().values().stream().mapToInt(count -> count).sum();
    int zones = survey.zones().getOrDefault(member.id(), 0) + added.getOrDefault(member.id(), 0);
    return member.standing().busy() + players / PLAYERS_PER_CORE + zones * ZONE_LOAD;
  }
}
