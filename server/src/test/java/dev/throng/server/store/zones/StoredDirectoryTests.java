package dev.throng.server.store.zones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import dev.throng.server.cluster.Directory;
import dev.throng.server.cluster.DirectoryContract;
import dev.throng.server.store.DatabaseLink;
import dev.throng.server.store.Eventually;
import dev.throng.server.store.Store;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.store.sql.Failures;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneStore.Claim;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The contract, and how ownership fences the zones' lane. */
@Timeout(120)
final class StoredDirectoryTests extends DirectoryContract {
  private static final TestDatabase DATABASE = TestDatabase.create();
  private static final MeterRegistry METERS = new SimpleMeterRegistry();
  private static final ObjectChange OPENED = new ObjectChange.Toggled("gate", true);
  private static Store store;
  private static Store other;

  @BeforeAll
  static void open() throws IOException {
    store = Store.open(DATABASE.url(), Duration.ZERO, METERS);
    other = Store.open(DATABASE.url(), Duration.ZERO, new SimpleMeterRegistry());
  }

  @AfterAll
  static void close() {
    store.close();
    other.close();
  }

  @BeforeEach
  void empty() {
    DATABASE.execute("delete from nodes; delete from zones; delete from cluster");
  }

  @Test
  void onlyAnEnrolledOwnerCanClaimAZone() {
    long a = enrol("a");
    long b = enrol("b");
    assertThat(claim(MEADOW, a)).as("before it is placed").isEmpty();
    directory().place(MEADOW, a);
    long epoch = claim(MEADOW, a).orElseThrow().epoch();

    assertThat(claim(MEADOW, b)).isEmpty();
    pass(LEASE);
    rival().reap(a);
    assertThat(claim(MEADOW, a)).isEmpty();
    assertThat(DATABASE.select("select epoch from zones")).containsExactly("" + epoch);
  }

  @Test
  void zoneThatHasPassedToAnotherCannotBeWrittenEvenBeforeThatClaimsIt() {
    long a = enrol("a");
    directory().place(MEADOW, a);
    directory().place(SECOND, a);
    long first = claim(MEADOW, a).orElseThrow().epoch();
    long second = claim(SECOND, a).orElseThrow().epoch();
    assertThat(store.zones().save(MEADOW, first, OPENED).join()).isTrue();

    directory().vacate(SECOND, a);
    rival().place(SECOND, enrol("b"));
    assertThat(store.zones().save(SECOND, second, OPENED).join()).isFalse();

    long heir = rival().enrol(card("a"), IDLE, LEASE, true);
    rival().place(MEADOW, heir);
    assertThat(store.zones().save(MEADOW, first, new ObjectChange.Removed("gate")).join())
        .isFalse();
    assertThat(claim(MEADOW, heir).orElseThrow().changes()).containsExactly(OPENED);
  }

  @Test
  void claimThatRacesItsNodesReaperNeverOutranksTheHeir() throws Exception {
    long heir = enrol("heir");
    for (int i = 1; i <= RACES; i++) {
      ZoneId layer = ZoneId.ofLayer("main", "meadow", i);
      long a = directory().enrol(card("a"), IDLE, Duration.ZERO, false);
      directory().place(layer, a);

      List<Optional<Claim>> claims =
          race(
              () -> claim(layer, a),
              () -> {
                assertThat(rival().reap(a)).isTrue();
                rival().place(layer, heir);
                return other.zones().claim(layer, heir).join();
              });

      long stale = claims.getFirst().map(Claim::epoch).orElse(0L);
      assertThat(store.zones().save(layer, stale, OPENED).join()).isFalse();
      assertThat(other.zones().save(layer, claims.getLast().orElseThrow().epoch(), OPENED).join())
          .isTrue();
    }
  }

  @Test
  void instancesGetTheirParametersStoreNothingAndLeaveNothing() {
    long a = enrol("a");
    for (int i = 0; i < Integer.getInteger("throng.instances", 100); i++) {
      Stored parameters = Stored.of(Map.of("depth", i, "odds", 0.5));
      ZoneId crypt = directory().openInstance("main", "crypt", "party " + i, parameters, a).zone();
      assertThat(store.zones().save(crypt, 0, OPENED)).isCompletedWithValue(true);
      assertThat(store.zones().save(crypt, 0, parameters)).isCompletedWithValue(true);
      assertThat(claim(crypt, a)).contains(new Claim(1, List.of(), Stored.EMPTY, parameters));
      directory().vacate(crypt, a);
    }

    assertThat(DATABASE.select("select map from zones union select map from zone_objects"))
        .isEmpty();
    Eventually.holds(
        "the lane is empty", () -> METERS.get("throng.store.waiting.zones").gauge().value() == 0);
  }

  @Test
  void tenThousandInstancesGoWithTheirNode() {
    long a = enrol("a");
    DATABASE.execute(
        """
        insert into zones (realm, map, layer, instance, owner, key)
        select 'main', 'crypt', 0, nextval('instance_ids'), ?, n from generate_series(1, 10000) n
        """,
        a);
    assertThat(rival().survey(0).zones()).isEqualTo(Map.of(a, 10_000));

    rival().resign(a);

    assertThat(DATABASE.select("select map from zones")).isEmpty();
  }

  @Test
  void reaperDoesNotWaitForALockedRowAndTakesNothingHalfway() {
    long a = enrol("a");
    open("ann", a);
    pass(LEASE);
    try (Handle psql = Jdbi.open(DATABASE.url())) {
      psql.begin().execute("select from zones for update");

      assertThat(rival().reap(a)).isFalse();
      assertThat(rival().survey(a).members()).hasSize(1);
      psql.rollback();
    }
    assertThat(rival().reap(a)).isTrue();
  }

  @Test
  void leasesGoOnWhileRequestsHoldEveryConnection() {
    long a = enrol("a");
    long lapsed = directory().enrol(card("b"), IDLE, Duration.ZERO, false);
    try (var threads = Executors.newVirtualThreadPerTaskExecutor();
        Handle psql = Jdbi.open(DATABASE.url())) {
      psql.begin().execute("lock table logins");
      var active = METERS.get("hikaricp.connections.active").tag("pool", "requests").gauge();
      Eventually.holds(
          "all are taken",
          () -> {
            var _ = threads.submit(() -> store.logins().of(1)); // Earlier ones may have timed out.
            return active.value() == 8;
          });

      assertThat(directory().renew(a, IDLE, LEASE)).isTrue();
      assertThat(directory().reap(lapsed)).isTrue();
      assertThat(directory().survey(a).members()).hasSize(1);
      psql.rollback();
    }
  }

  @Test
  void renewalOnASilentLinkFailsWhateverTheUrlSaysAndTheNextSucceeds() throws IOException {
    long a = enrol("a");
    try (var link = new DatabaseLink();
        Store cut =
            Store.open(
                DATABASE.urlThrough(link) + "&socketTimeout=0",
                Duration.ZERO,
                new SimpleMeterRegistry())) {
      var _ = link.strandAt("update nodes", false);

      assertThatThrownBy(() -> cut.directory().renew(a, IDLE, LEASE)).matches(Failures::isOutage);
      assertThat(cut.directory().renew(a, IDLE, LEASE)).isTrue();
    }
  }

  @Test
  void rowsOfOtherBuildsAndDamagedOnesAreStillMembers() {
    long later = enrol("later");
    long damaged = enrol("damaged");
    String update = "update nodes set card = ?::json, standing = ?::json where id = ?";
    DATABASE.execute(
        update, "{\"peer\": \"p\", \"rack\": 4}", "{\"open\": true, \"heat\": []}", later);
    DATABASE.execute(update, "[1]", "{\"open\": true, \"players\": 7}", damaged);

    assertThat(directory().survey(0).members())
        .extracting(
            member -> member.card().name(),
            member -> member.card().peer(),
            member -> member.standing().open(),
            member -> member.standing().players())
        .containsExactly(
            tuple("later", "p", true, Map.of()), tuple("damaged", "", false, Map.of()));
  }

  private static Optional<Claim> claim(ZoneId zone, long node) {
    return store.zones().claim(zone, node).join();
  }

  @Override
  protected Directory directory() {
    return store.directory();
  }

  @Override
  protected Directory rival() {
    return other.directory();
  }

  @Override
  protected void pass(Duration time) {
    DATABASE.execute(
        "update nodes set expires_at = expires_at - ? * interval '1 second'", time.toSeconds());
  }
}
