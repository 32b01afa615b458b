package dev.throng.server.cluster;

import dev.throng.server.settings.ClusterSettings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the node for a new zone. Any thread. */
public final class Placer {
  /** About how many players fill a core, which ticks alone understate: sending costs more. */
  private static final double PLAYERS_PER_CORE = 8_000;

  /** What a zone is expected to cost before anyone knows, so that a burst of them is spread. */
  private static final double ZONE_LOAD = 0.005;

  /** A node with no more than this is as good as new. */
  private static final double IDLE_LOAD = 0.05;

  private final Roll roll;
  private final ClusterSettings settings;

  // Guarded by this: the zones that have been placed since that survey.
  private Directory.@Nullable Survey counted;
  private final Map<Long, Integer> added = new HashMap<>();

  Placer(Roll roll, ClusterSettings settings) {
    this.roll = roll;
    this.settings = settings;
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
    List<Member> willing =
        survey.members().stream()
            .filter(member -> takesZonesOf(realm, member) && fits.test(member))
            .toList();
    List<Member> open =
        sparing(sparing(willing, Member.Standing::unheard), Member.Standing::surplus);
    String newest =
        open.stream()
            .map(Member::standing)
            .max(Comparator.comparingLong(Member.Standing::contentSinceMs))
            .map(Member.Standing::content)
            .orElse("");
    Comparator<Member> byLoad = Comparator.comparingDouble(member -> loadOf(member, survey));
    Optional<Member> chosen =
        open.stream()
            .filter(member -> member.standing().content().equals(newest))
            .sorted(byLoad.reversed())
            .limit(nodesNeeded(realm, survey))
            .min(byLoad);
    chosen.ifPresent(member -> added.merge(member.id(), 1, Integer::sum));
    return chosen;
  }

  /** Scripts choose how many instances there are, so those alone have a limit. */
  synchronized boolean hasRoomForInstance(Member member) {
    return zonesOf(member, roll.survey()) < settings.maxZones();
  }

  /** Whether a node is the oldest that is surplus, and one that stays would take its zones. */
  public boolean isNextToLeave(long node) {
    Directory.Survey survey = roll.survey();
    return survey.members().stream()
        .filter(member -> member.standing().surplus() && !member.lapsed())
        .findFirst()
        .filter(first -> first.id() == node && successorsOf(first, survey).findAny().isPresent())
        .isPresent();
  }

  /** Whether a node that stays is idle, or could take all of this one's load within the target. */
  public synchronized boolean fitsElsewhere(long node) {
    Directory.Survey survey = roll.survey();
    double target = Objects.requireNonNullElse(settings.targetLoad(), 1.0);
    return survey.members().stream()
        .filter(member -> member.id() == node)
        .anyMatch(
            leaver -> {
              double most = Math.max(IDLE_LOAD, target - loadOf(leaver, survey));
              return successorsOf(leaver, survey).anyMatch(other -> loadOf(other, survey) <= most);
            });
  }

  /** Leaves some out, unless there are no others. */
  private static List<Member> sparing(List<Member> all, Predicate<Member.Standing> lastResort) {
    List<Member> others =
        all.stream().filter(member -> !lastResort.test(member.standing())).toList();
    return others.isEmpty() ? all : others;
  }

  private static Stream<Member> successorsOf(Member leaver, Directory.Survey survey) {
    Set<String> realms = leaver.standing().players().keySet();
    return survey.members().stream()
        .filter(other -> other.id() != leaver.id() && !other.standing().surplus())
        .filter(other -> !other.standing().unheard())
        .filter(other -> realms.stream().allMatch(realm -> takesZonesOf(realm, other)));
  }

  /**
   * With a target, only so many of the busiest nodes get zones. The least busy of those is under
   * the target, and the rest run empty, so that an autoscaler can count them as spare or remove
   * them. Nodes that are leaving count toward the load, which will stay.
   */
  private long nodesNeeded(String realm, Directory.Survey survey) {
    Double target = settings.targetLoad();
    if (target == null) {
      return Long.MAX_VALUE;
    }
    double load =
        survey.members().stream()
            .filter(member -> member.runs(realm))
            .mapToDouble(member -> loadOf(member, survey))
            .sum();
    return Math.max(settings.minSpread(), (long) Math.ceil(load / target));
  }

  static boolean takesZonesOf(String realm, Member member) {
    return member.runs(realm) && member.standing().open() && !member.lapsed();
  }

  private double loadOf(Member member, Directory.Survey survey) {
    int players = member.standing().players().values().stream().mapToInt(count -> count).sum();
    return member.standing().busy()
        + players / PLAYERS_PER_CORE
        + zonesOf(member, survey) * ZONE_LOAD;
  }

  private int zonesOf(Member member, Directory.Survey survey) {
    return survey.zones().getOrDefault(member.id(), 0) + added.getOrDefault(member.id(), 0);
  }
}
