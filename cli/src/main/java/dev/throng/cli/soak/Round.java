package dev.throng.cli.soak;

import static dev.throng.cli.soak.Fault.CUT_API;
import static dev.throng.cli.soak.Fault.CUT_BOTH;
import static dev.throng.cli.soak.Fault.CUT_DATABASE;
import static dev.throng.cli.soak.Fault.CUT_REDIS;
import static dev.throng.cli.soak.Fault.DRAIN;
import static dev.throng.cli.soak.Fault.KILL_API;
import static dev.throng.cli.soak.Fault.KILL_ZONE;
import static dev.throng.cli.soak.Fault.PAUSE;
import static dev.throng.cli.soak.Fault.RESTART_DATABASE;
import static dev.throng.cli.soak.Fault.RESTART_REDIS;
import static dev.throng.cli.soak.Fault.SLOW;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/**
 * Faults that come at once.
 *
 * @param lasting whether they outlast the lease; a node that is killed then comes back under a new
 *     name, and one that is drained is told so before it gets SIGTERM
 */
record Round(List<Fault> faults, boolean lasting) {
  /** Every run starts with these, which have each kind of fault. */
  static final List<Round> TOUR =
      List.of(
          new Round(List.of(RESTART_DATABASE, RESTART_REDIS), false),
          new Round(List.of(KILL_ZONE, KILL_API), true),
          new Round(List.of(PAUSE, SLOW), true),
          new Round(List.of(CUT_REDIS, CUT_API), false),
          new Round(List.of(CUT_DATABASE), true),
          new Round(List.of(CUT_BOTH), true),
          new Round(List.of(DRAIN), true));

  /**
   * None cuts one node from PostgreSQL and another from Redis, which may rightly show two copies.
   */
  private static final List<List<Fault>> MAIN =
      List.of(
          List.of(KILL_ZONE),
          List.of(KILL_ZONE),
          List.of(PAUSE),
          List.of(PAUSE),
          List.of(CUT_DATABASE),
          List.of(CUT_REDIS),
          List.of(CUT_BOTH),
          List.of(CUT_API),
          List.of(DRAIN),
          List.of(RESTART_DATABASE),
          List.of(RESTART_REDIS),
          List.of(RESTART_DATABASE, RESTART_REDIS),
          List.of(RESTART_DATABASE, KILL_ZONE),
          List.of(RESTART_REDIS, KILL_ZONE));

  static Round any(RandomGenerator dice) {
    var faults = new ArrayList<>(MAIN.get(dice.nextInt(MAIN.size())));
    if (dice.nextInt(4) == 0) {
      faults.add(SLOW);
    }
    if (dice.nextInt(5) == 0 && !faults.contains(CUT_API)) {
      faults.add(KILL_API);
    }
    return new Round(List.copyOf(faults), dice.nextInt(3) > 0);
  }

  boolean stopsAStore() {
    return faults.contains(RESTART_DATABASE) || faults.contains(RESTART_REDIS);
  }

  /** Whether a zone node lives on without being able to renew its lease. */
  boolean silencesANode() {
    return faults.contains(PAUSE) || faults.contains(CUT_DATABASE) || faults.contains(CUT_BOTH);
  }

  /** Whether anything is left to heal once it has struck. */
  boolean needsHealing() {
    return !List.of(KILL_ZONE, KILL_API, DRAIN, SLOW).containsAll(faults);
  }

  String describe() {
    return faults.stream().map(ClusterOutcome::wordFor).collect(Collectors.joining(" + "))
        + (lasting ? ", lasting" : ", brief");
  }
}
