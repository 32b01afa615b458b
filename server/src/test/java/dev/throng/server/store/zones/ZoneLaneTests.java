package dev.throng.server.store.zones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import dev.throng.engine.map.ObjectChange.Placed;
import dev.throng.engine.map.ObjectChange.Removed;
import dev.throng.engine.map.ObjectChange.Reverted;
import dev.throng.engine.map.ObjectChange.Toggled;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.store.DatabaseLink;
import dev.throng.server.store.Eventually;
import dev.throng.server.store.Store;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneStore.Claim;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ZoneLaneTests {
  private static final Duration AMPLE = Duration.ofSeconds(60);
  private static final long NODE = 1;
  private static final ZoneId CAVE = ZoneId.ofLayer("main", "cave", 1);
  private static final ZoneId SECOND = ZoneId.ofLayer("main", "town", 2);
  private static final ZoneId TOWN = ZoneId.ofLayer("main", "town", 1);
  private static final ZoneId OTHER = ZoneId.ofLayer("west", "town", 1);
  private static final ObjectChange OPENED = new Toggled("gate", true);

  private final TestDatabase database = TestDatabase.create();
  private final MeterRegistry meters = new SimpleMeterRegistry();
  @AutoClose private final DatabaseLink link;
  @AutoClose private final Store store;

  ZoneLaneTests() throws IOException {
    link = new DatabaseLink();
    store = Store.open(database.urlThrough(link), Duration.ZERO, meters);
    database.enrol(NODE);
    List.of(TOWN, OTHER, CAVE, SECOND).forEach(zone -> store.directory().place(zone, NODE));
    assertThat(List.of(claim(TOWN), claim(OTHER)))
        .containsOnly(new Claim(1, List.of(), Stored.EMPTY, Stored.EMPTY));
  }

  @Test
  void claimReadsTheLatestChangeToEachObjectOfItsOwnZone() {
    Box edge = new Box(-1_000_000_000, -8_000_000, 1_000_000_000, 255, 10, 32_000, 20);
    ObjectChange odd = new Placed(new MapObject("Ünder'; --\"{a,b}\\ 🌲", "NULL", edge, true));
    for (ObjectChange change :
        List.of(
            crate("gate"), crate("gone"), odd, new Removed("wall"), OPENED, new Reverted("gone"))) {
      assertThat(save(change).join()).isTrue();
    }

    assertThat(claim(TOWN))
        .isEqualTo(
            new Claim(2, List.of(OPENED, new Removed("wall"), odd), Stored.EMPTY, Stored.EMPTY));
    assertThat(claim(OTHER).changes()).isEmpty();
    assertThat(claim(CAVE).changes()).isEmpty();
    assertThat(claim(SECOND).changes()).isEmpty();
    assertThat(store.zones().save(SECOND, 1, new Reverted("gate")).join()).isTrue();
    assertThat(claim(TOWN).changes()).contains(OPENED);
  }

  @Test
  void variablesAreKeptUnderTheEpochWhateverHappensToObjects() {
    Stored variables = Stored.of(Map.of("kills", 3, "share", 3.0));
    assertThat(store.zones().save(TOWN, 1, variables).join()).isTrue();
    assertThat(save(OPENED).join()).isTrue();

    assertThat(claim(TOWN)).isEqualTo(new Claim(2, List.of(OPENED), variables, Stored.EMPTY));
    assertThat(store.zones().save(TOWN, 1, Stored.EMPTY).join()).isFalse();
    assertThat(claim(TOWN).variables()).isEqualTo(variables);
    assertThat(List.of(claim(OTHER), claim(SECOND)))
        .map(Claim::variables)
        .containsOnly(Stored.EMPTY);
  }

  @Test
  void flushNamesVariablesThatWaitAndTheLatestAreWritten() {
    link.cut();
    var _ = store.zones().save(TOWN, 1, Stored.of(Map.of("kills", 1)));
    Eventually.holds("a write fails", () -> meters.counter("throng.store.failures").count() > 0);
    var _ = store.zones().save(TOWN, 1, Stored.of(Map.of("kills", 2)));
    assertThat(store.flushZones(Duration.ofMillis(10))).containsExactly("main/town/(variables)");

    link.mend();
    assertThat(store.flushZones(AMPLE)).isEmpty();
    assertThat(claim(TOWN).variables().integer("kills", 0)).isEqualTo(2);
  }

  @Test
  void variablesThatAreTooLargeFailTheirSaveAndBlockNoClaim() {
    Stored huge = Stored.of(Map.of("text", "x".repeat(ZoneRows.MOST_VARIABLES_BYTES)));

    assertThatThrownBy(store.zones().save(TOWN, 1, huge)::join).hasMessageContaining("do not fit");
    assertThat(claim(TOWN).variables()).isEqualTo(Stored.EMPTY);
  }

  @Test
  void zoneWhoseVariablesAreDamagedWaitsUntilTheyAreMended() {
    database.execute("update zones set variables = '[]'");
    CompletableFuture<Claim> claim =
        store.zones().claim(TOWN, NODE).thenApply(Optional::orElseThrow);
    Eventually.holds("it says so", () -> !store.whyNotReady().isEmpty());
    assertThat(claim).isNotDone();

    database.execute("update zones set variables = '{\"kills\": 5}'");
    assertThat(claim.join().variables().integer("kills", 0)).isEqualTo(5);
  }

  @Test
  void nodeThatHasLostTheZoneWritesNothing() throws IOException {
    save(OPENED).join();
    try (Store successor = Store.open(database.url(), Duration.ZERO, new SimpleMeterRegistry())) {
      assertThat(successor.zones().claim(TOWN, NODE).thenApply(Optional::orElseThrow).join())
          .isEqualTo(new Claim(2, List.of(OPENED), Stored.EMPTY, Stored.EMPTY));

      assertThat(save(new Reverted("gate")).join()).isFalse();
      assertThat(successor.zones().save(TOWN, 2, crate("new")).join()).isTrue();
    }
    assertThat(claim(TOWN).changes()).containsExactly(OPENED, crate("new"));
    assertThat(count("fenced")).isEqualTo(1);
  }

  @Test
  void claimByAnotherNodeWaitsForAWriteUnderWayAndSeesIt() throws IOException {
    CompletableFuture<Boolean> resume = new CompletableFuture<>();
    CompletableFuture<Void> held = link.holdReply("INSERT 0 1", resume);
    CompletableFuture<Boolean> saved = save(OPENED);
    held.join();
    MeterRegistry theirs = new SimpleMeterRegistry();
    try (Store successor = Store.open(database.url(), Duration.ZERO, theirs)) {
      CompletableFuture<Claim> claim =
          successor.zones().claim(TOWN, NODE).thenApply(Optional::orElseThrow);
      Eventually.holds(
          "it has met the lock",
          () -> claim.isDone() || theirs.counter("throng.store.failures").count() > 0);
      resume.complete(true);

      // On a machine that stalls for 5 s the database ends the write, which is then fenced.
      assertThat(claim.join().changes()).isEqualTo(saved.join() ? List.of(OPENED) : List.of());
    }
  }

  @Test
  void waitingChangesGiveWayToNewerOnesButKeepTheirPlaceAroundAClaim() {
    CompletableFuture<Boolean> resume = new CompletableFuture<>();
    CompletableFuture<Void> held = link.holdReply("COMMIT", resume);
    var _ = save(crate("first"));
    held.join();
    CompletableFuture<Boolean> replaced = save(new Toggled("gate", false));
    var _ = save(OPENED);
    CompletableFuture<Claim> claim =
        store.zones().claim(TOWN, NODE).thenApply(Optional::orElseThrow);
    CompletableFuture<Boolean> late = save(new Removed("gate"));
    assertThat(replaced).isNotDone();
    resume.complete(true);

    assertThat(claim.join().changes()).containsExactly(crate("first"), OPENED);
    assertThat(replaced).isCompletedWithValue(true);
    assertThat(late.join()).isFalse();
    assertThat(count("replaced")).isEqualTo(1);
  }

  @Test
  void writeWhoseReplyIsLostIsRepeated() {
    CompletableFuture<Void> lost = link.loseReply("COMMIT");

    assertThat(save(crate("crate")).join()).isTrue();
    assertThat(lost).isDone();
    assertThat(claim(TOWN).changes()).containsExactly(crate("crate"));
  }

  @Test
  void flushNamesWhatAnOutageKeepsUnsavedAndAllIsSavedOnceItEnds() {
    link.cut();
    var _ = save(crate("gate"));
    Eventually.holds("it has failed", () -> meters.counter("throng.store.failures").count() > 0);
    List<CompletableFuture<Boolean>> saves = List.of(save(OPENED), save(crate("crate")));
    CompletableFuture<Claim> claim =
        store.zones().claim(TOWN, NODE).thenApply(Optional::orElseThrow);

    assertThat(store.flushZones(Duration.ofMillis(10)))
        .containsExactly("main/town/crate", "main/town/gate");
    assertThat(saves).noneMatch(CompletableFuture::isDone);
    link.mend();
    assertThat(store.flushZones(AMPLE)).isEmpty();
    assertThat(saves).allMatch(save -> save.getNow(false));
    assertThat(claim.join().changes()).containsExactly(crate("crate"), OPENED);
  }

  @Test
  void refusedChangeHoldsUpNoOtherZoneAndIsMendedByALaterOne() {
    database.execute("alter table zone_objects add check (name <> 'cursed')");
    CompletableFuture<Boolean> cursed = save(crate("cursed"));
    var _ = save(OPENED);
    Eventually.holds(
        "it is unready",
        () -> store.whyNotReady().contains("the zone main/town cannot be loaded or saved"));

    assertThat(store.zones().save(OTHER, 1, OPENED).join()).isTrue();
    assertThat(database.select("select realm from zone_objects")).containsExactly("west");
    assertThat(save(new Reverted("cursed")).join()).isTrue();
    assertThat(cursed).isCompletedWithValue(true);
    assertThat(claim(TOWN).changes()).containsExactly(OPENED);
    assertThat(store.whyNotReady()).isEmpty();
  }

  @Test
  void togglingThroughFailuresNeitherPilesUpFuturesNorHurriesTheRetries() {
    database.execute("alter table zone_objects add check (name <> 'gate')");
    Counter failures = meters.counter("throng.store.failures");
    Set<CompletableFuture<Boolean>> futures = Collections.newSetFromMap(new IdentityHashMap<>());
    long startNanos = System.nanoTime();
    while (failures.count() < 6) {
      futures.add(save(OPENED));
      // At most one for each attempt, of what gathered while it was under way.
      assertThat(futures).hasSizeLessThanOrEqualTo((int) failures.count() + 2);
    }

    assertThat(Duration.ofNanos(System.nanoTime() - startNanos))
        .isGreaterThanOrEqualTo(Duration.ofMillis(25 + 50 + 100 + 200 + 400));
    assertThat(save(new Reverted("gate")).join()).isTrue();
  }

  @Test
  void atTheLimitOnlyANewObjectIsRefusedAndAllThatWaitedIsWritten() {
    try (Handle psql = Jdbi.open(database.url())) {
      psql.begin().execute("lock table zones");
      var _ = store.zones().claim(TOWN, NODE).thenApply(Optional::orElseThrow);
      for (int i = 0; i < ZoneLane.MAX_WAITING_CHANGES; i++) {
        var _ = store.zones().save(TOWN, 2, crate("crate " + i));
      }

      assertThat(store.zones().save(TOWN, 2, OPENED)).isCompletedExceptionally();
      assertThat(store.zones().save(TOWN, 2, new Reverted("crate 0"))).isNotDone();
      psql.rollback();
    }
    assertThat(claim(TOWN).changes()).hasSize(ZoneLane.MAX_WAITING_CHANGES - 1);
    assertThat(count("refused")).isEqualTo(1);
  }

  @Test
  void impossibleRowIsSkippedAndKept() {
    save(crate("bent")).join();
    save(OPENED).join();
    database.execute("update zone_objects set width_mm = -1 where name = 'bent'");

    assertThat(claim(TOWN).changes()).containsExactly(OPENED);
    assertThat(database.select("select name from zone_objects")).hasSize(2);
  }

  private static ObjectChange crate(String name) {
    return new Placed(new MapObject(name, "crate", new Box(1, 2, 3, 4, 50, 60, 70), false));
  }

  private CompletableFuture<Boolean> save(ObjectChange change) {
    return store.zones().save(TOWN, 1, change);
  }

  private Claim claim(ZoneId zone) {
    return store.zones().claim(zone, NODE).thenApply(Optional::orElseThrow).join();
  }

  private double count(String result) {
    return meters.counter("throng.store.changes", "result", result).count();
  }
}
