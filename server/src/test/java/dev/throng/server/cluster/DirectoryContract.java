package dev.throng.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.throng.engine.Stored;
import dev.throng.server.cluster.Directory.Placement;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every {@link Directory} does. Each test starts with an empty one. */
public abstract class DirectoryContract {
  public static final Duration LEASE = Duration.ofHours(1);
  public static final Member.Standing IDLE = new Member.Standing(true, 0, Map.of(), "v1", 1);

  protected static final ZoneId MEADOW = ZoneId.ofLayer("main", "meadow", 1);
  protected static final ZoneId SECOND = ZoneId.ofLayer("main", "meadow", 2);
  protected static final int RACES = 25;

  protected abstract Directory directory();

  /** The same directory, as another node reaches it. */
  protected abstract Directory rival();

  protected abstract void pass(Duration time);

  public static Member.Card card(String name) {
    return new Member.Card(name, "peer-" + name, null, false);
  }

  @Test
  void everyNodeGetsTheSameSecret() throws Exception {
    List<byte[]> secrets = race(directory()::secret, rival()::secret);

    assertThat(secrets.getFirst()).hasSize(32).isEqualTo(secrets.getLast());
    assertThat(directory().secret()).isEqualTo(secrets.getFirst()).isNotEqualTo(new byte[32]);
  }

  @Test
  void surveyShowsEachCardAndTheLatestStanding() {
    var card = new Member.Card("a", "p", new Address("a.example", 7777, true, "tls.example"), true);
    var busy = new Member.Standing(false, 0.25, Map.of("main", 12, "it's \"hard\"", 3), "v2", 99);
    long a = directory().enrol(card, IDLE, LEASE, false);
    long b = enrol("b");

    assertThat(directory().renew(a, busy, LEASE)).isTrue();

    assertThat(rival().survey(b).members())
        .containsExactly(new Member(a, card, busy, false), new Member(b, card("b"), IDLE, false));
  }

  @Test
  void nodeIsReapedOnlyOnceItsLeaseHasRunOut() {
    long a = enrol("a");
    directory().place(MEADOW, a);
    ZoneId crypt = open("ann", a).zone();

    pass(LEASE.dividedBy(2));
    assertThat(rival().reap(a)).isFalse();
    assertThat(directory().survey(a).placements()).hasSize(2);
    pass(LEASE.dividedBy(2));
    assertThat(rival().survey(0).members()).extracting(Member::lapsed).containsExactly(true);
    assertThat(rival().reap(a)).isTrue();

    assertThat(rival().reap(a)).isFalse();
    assertThat(directory().renew(a, IDLE, LEASE)).isFalse();
    assertThat(directory().survey(a))
        .isEqualTo(
            new Directory.Survey(List.of(), List.of(new Placement(MEADOW, a)), Map.of(a, 1)));
    assertThat(directory().ownerOf(MEADOW)).isEmpty();
    assertThat(directory().ownerOf(crypt)).isEmpty();
    assertThat(enrol("a")).isGreaterThan(a);
  }

  @Test
  void lapsedNodeKeepsItsZonesAndMayStillRenew() {
    long a = enrol("a");
    directory().place(MEADOW, a);
    pass(LEASE);

    assertThat(rival().place(MEADOW, enrol("b"))).isEqualTo(a);
    assertThat(directory().renew(a, IDLE, LEASE)).isTrue();
    assertThat(rival().reap(a)).isFalse();
  }

  @Test
  void restartedNodeReplacesItsNamesakeOnlyIfItAsksTo() {
    long first = enrol("a");
    long other = enrol("b");
    directory().place(MEADOW, first);
    open("ann", first);
    long second = enrol("a");
    assertThat(directory().ownerOf(MEADOW)).hasValue(first);

    long third = directory().enrol(card("a"), IDLE, LEASE, true);

    assertThat(directory().survey(0).members())
        .extracting(Member::id)
        .containsExactly(other, third);
    assertThat(directory().renew(second, IDLE, LEASE)).isFalse();
    assertThat(directory().survey(first).placements())
        .containsExactly(new Placement(MEADOW, first));
    assertThat(directory().place(MEADOW, third)).isEqualTo(third);
  }

  @Test
  void nodeThatResignsLeavesNothingInItsName() {
    long a = enrol("a");
    long b = enrol("b");
    directory().place(MEADOW, a);
    directory().place(SECOND, b);
    open("ann", a);

    directory().resign(a);

    assertThat(directory().survey(a).placements()).containsExactly(new Placement(SECOND, b));
    assertThat(directory().survey(a).zones()).isEqualTo(Map.of(b, 1));
    assertThat(directory().renew(a, IDLE, LEASE)).isFalse();
  }

  @Test
  void surveyListsOnlyTheAskersInstancesButCountsAll() {
    long a = enrol("a");
    long b = enrol("b");
    directory().place(MEADOW, b);
    Placement own = open("ann", a);
    open("bob", b);

    assertThat(directory().survey(a).placements()).containsExactly(own, new Placement(MEADOW, b));
    assertThat(directory().survey(a).zones()).isEqualTo(Map.of(a, 1, b, 2));
  }

  @Test
  void onlyItsOwnerCanVacateAZone() {
    long a = enrol("a");
    long b = enrol("b");
    directory().place(SECOND, a);
    ZoneId crypt = open("ann", a).zone();

    for (ZoneId zone : List.of(SECOND, crypt)) {
      rival().vacate(zone, b);
      assertThat(directory().ownerOf(zone)).hasValue(a);
      directory().vacate(zone, a);
      assertThat(directory().ownerOf(zone)).isEmpty();
    }

    assertThat(directory().survey(a).placements()).isEmpty();
    assertThat(rival().place(SECOND, b)).isEqualTo(b);
    assertThat(open("ann", a).zone()).isNotEqualTo(crypt);
    assertThatIllegalArgumentException().isThrownBy(() -> directory().place(crypt, a));
  }

  @Test
  void aKeyNamesOneInstanceOfAMapInARealm() {
    long a = enrol("a");
    Placement first = open("ann", a);

    assertThat(open("ann", enrol("b"))).isEqualTo(first);
    assertThat(open("ann", 0)).isEqualTo(first);
    assertThat(open("bob", 0).node()).isZero();
    assertThat(
            Stream.of(
                first,
                open("Ann", a),
                open("ann\0", a),
                open("", a),
                directory().openInstance("main", "cave", "ann", Stored.EMPTY, a),
                directory().openInstance("other", "crypt", "ann", Stored.EMPTY, a)))
        .extracting(placed -> placed.zone().instance())
        .doesNotHaveDuplicates();
  }

  @Test
  void whatIsGivenToANodeThatIsGoneHasNoOwner() {
    long gone = enrol("a");
    directory().resign(gone);
    long b = enrol("b");

    assertThat(directory().place(MEADOW, gone)).isEqualTo(gone);
    assertThat(directory().ownerOf(open("ann", gone).zone())).isEmpty();

    assertThat(directory().place(MEADOW, b)).isEqualTo(b);
    assertThat(directory().survey(gone).zones()).isEqualTo(Map.of(b, 1));
    assertThat(open("ann", b).node()).isEqualTo(b);
  }

  @Test
  void twoWhoPlaceOneLayerAgreeOnItsOwner() throws Exception {
    long a = enrol("a");
    long b = enrol("b");
    for (int i = 1; i <= RACES; i++) {
      ZoneId layer = ZoneId.ofLayer("main", "meadow", i);
      if (i % 2 == 0) {
        directory().place(layer, b + 1); // As a dead node leaves it.
      }

      List<Long> told = race(() -> directory().place(layer, a), () -> rival().place(layer, b));

      assertThat(told).containsOnly(directory().ownerOf(layer).orElseThrow());
    }
  }

  @Test
  void twoWhoOpenOneKeyGetOneInstance() throws Exception {
    long a = enrol("a");
    long b = enrol("b");
    for (int i = 0; i < RACES; i++) {
      String key = "party " + i;

      List<Placement> told =
          race(
              () -> open(key, a),
              () -> rival().openInstance("main", "crypt", key, Stored.EMPTY, b));

      assertThat(told.getFirst()).isEqualTo(told.getLast());
    }
    assertThat(directory().survey(a).zones().values().stream().mapToInt(n -> n).sum())
        .isEqualTo(RACES);
  }

  @Test
  void ofARenewalAndAReaperJustOneWins() throws Exception {
    for (int i = 0; i < RACES; i++) {
      long a = directory().enrol(card("a"), IDLE, Duration.ZERO, false);
      ZoneId crypt = open("party " + i, a).zone();

      List<Boolean> won = race(() -> directory().renew(a, IDLE, LEASE), () -> rival().reap(a));

      assertThat(won).containsExactlyInAnyOrder(true, false);
      assertThat(directory().ownerOf(crypt).isPresent()).isEqualTo(won.getFirst());
    }
  }

  @Test
  void instanceOpenedAsItsNodeGoesIsNotLeftBehind() throws Exception {
    for (int i = 0; i < RACES; i++) {
      long a = enrol("a");

      race(() -> open("ann", a), () -> rival().enrol(card("a"), IDLE, LEASE, true));

      assertThat(directory().survey(a).zones()).isEmpty();
    }
  }

  protected final long enrol(String name) {
    return directory().enrol(card(name), IDLE, LEASE, false);
  }

  protected final Placement open(String key, long node) {
    return directory().openInstance("main", "crypt", key, Stored.EMPTY, node);
  }

  /** Starts both at once, and gives their results in order. */
  public static <T> List<T> race(Callable<T> one, Callable<T> other) throws Exception {
    var start = new CyclicBarrier(2);
    try (var threads = Executors.newFixedThreadPool(2)) {
      List<Future<T>> results =
          Stream.of(one, other)
              .map(
                  runner ->
                      threads.submit(
                          () -> {
                            start.await();
                            return runner.call();
                          }))
              .toList();
      return List.of(results.getFirst().get(), results.getLast().get());
    }
  }
}
