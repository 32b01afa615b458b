package dev.throng.server.store;

import static dev.throng.server.store.SteppedNode.admitted;
import static dev.throng.server.store.TestEconomy.NODE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.engine.Identity;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.protocol.movement.Position;
import dev.throng.server.store.lane.CharacterLane;
import dev.throng.server.store.link.DatabaseUrl;
import dev.throng.server.store.rows.LaneDatabase;
import dev.throng.server.store.sql.RowLocks;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.CharacterStore.Save;
import dev.throng.server.zone.CharacterStore.Stay;
import dev.throng.server.zone.Seats.Admission;
import dev.throng.server.zone.Seats.Gone;
import dev.throng.server.zone.Whereabouts;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class CharacterLaneTests {
  private static final Duration AMPLE = Duration.ofSeconds(60);

  private final TestDatabase database = TestDatabase.create();
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private final Queue<Position> fenced = new ConcurrentLinkedQueue<>();
  @AutoClose private final DatabaseLink link;
  @AutoClose private final Store store;
  private final List<HikariDataSource> pools = new ArrayList<>();

  CharacterLaneTests() throws IOException {
    link = new DatabaseLink();
    store = Store.open(database.urlThrough(link), Duration.ZERO, meters);
    database.enrol(NODE);
    database.execute(
        "insert into characters (id, account_id, realm, name)"
            + " select n, n, 'main', 'Name ' || n from generate_series(1, 1000) n");
  }

  @AfterEach
  void closePools() {
    pools.forEach(pool -> Thread.startVirtualThread(pool::close)); // A cut link makes it slow.
  }

  @Test
  void claimRaisesTheEpochAndReadsTheLastSave() {
    Claim first = claim(store, 7);
    Position edge = new Position(-1_000_000_000, 8_000_000, 1_000_000_000);
    store.characters().write(moved(7, first.fence().epoch(), edge, 255, new Heard()));

    assertClaimed(first, 7, 1, null, 0);
    assertClaimed(claim(store, 7), 7, 2, edge, 255);
    assertThat(store.seats().claim(NODE, 5_000, 5_000).join()).isEqualTo(new Gone());
    assertThat(store.seats().claim(NODE, 8, 7).join())
        .as("another account's")
        .isEqualTo(new Gone());
  }

  @Test
  void waitingSavesGiveWayToNewerOnesButKeepTheirPlaceAroundAClaim() {
    CompletableFuture<Boolean> resume = stall();
    IntStream.rangeClosed(1, 50).forEach(x -> save(store, 2, 0, x));
    CompletableFuture<Admission> second = store.seats().claim(NODE, 2, 2);
    save(store, 2, 0, 99);
    CompletableFuture<Admission> third = store.seats().claim(NODE, 2, 2);
    resume.complete(true);

    assertClaimed(admitted(second.join()), 2, 1, at(50), 0);
    assertClaimed(admitted(third.join()), 2, 2, at(50), 0);
    assertThat(fenced).containsExactly(at(99));
    assertThat(meters.counter("throng.store.saves", "result", "replaced").count()).isEqualTo(49);
  }

  @Test
  void nodeWhoseLaneHasDiedIsNotReady() {
    var fatal =
        new Heard(
            () -> {
              throw new NoClassDefFoundError("planted");
            });

    store.characters().write(moved(2, 9, at(1), 0, fatal));

    Eventually.holds(
        "it is not ready", () -> store.whyNotReady().contains("characters cannot be saved"));
  }

  @Test
  void lateSaveOfAnOldEpochDoesNotReplaceAWaitingOne() {
    long epoch = claim(store, 2).fence().epoch();
    CompletableFuture<Boolean> resume = stall();
    save(store, 2, epoch, 10);
    save(store, 2, epoch - 1, 20);
    resume.complete(true);

    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(storedX(2)).isEqualTo("10");
    assertThat(fenced).containsExactly(at(20));
  }

  @Test
  void stateThatChangesDuringItsWriteIsWrittenAgain() {
    CompletableFuture<Boolean> resume = stall();
    save(store, 1_000, 0, 2);
    resume.complete(true);

    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(storedX(1_000)).isEqualTo("2");
  }

  @Test
  void crowdEntersInCommitsOfAHundred() {
    CompletableFuture<Boolean> resume = stall();
    var claims =
        LongStream.rangeClosed(1, 900).mapToObj(id -> store.seats().claim(NODE, id, id)).toList();
    resume.complete(true);

    assertThat(claims).allMatch(claim -> admitted(claim.join()).fence().epoch() == 1);
    assertThat(
            database.select("select count(*) from characters where epoch = 1 group by xmin::text"))
        .hasSize(9)
        .containsOnly("100");
  }

  @Test
  void ofTwoLanesThatEnterOneCharacterOnlyTheLaterWrites() throws IOException {
    try (Store other = Store.open(database.url(), Duration.ZERO, new SimpleMeterRegistry())) {
      var here = store.seats().claim(NODE, 1, 1);
      var there = other.seats().claim(NODE, 1, 1);
      long ours = admitted(here.join()).fence().epoch();
      long theirs = admitted(there.join()).fence().epoch();
      save(store, 1, ours, (int) ours);
      save(other, 1, theirs, (int) theirs);

      assertThat(store.flush(AMPLE)).isEmpty();
      assertThat(other.flush(AMPLE)).isEmpty();
      assertThat(List.of(ours, theirs)).containsExactlyInAnyOrder(1L, 2L);
      assertThat(storedX(1)).isEqualTo("2");
      assertThat(fenced).containsExactly(at(1));
    }
  }

  @Test
  void nodePausedInATransactionLosesTheCharacterAndCannotWriteOnWaking() throws IOException {
    long epoch = claim(store, 1).fence().epoch();
    CompletableFuture<Boolean> wake = new CompletableFuture<>();
    CompletableFuture<Void> paused = link.holdReply("UPDATE 1", wake);
    save(store, 1, epoch, 111);
    paused.join();

    try (CharacterLane other = lane(database.url(), AMPLE)) {
      assertClaimed(admitted(other.claim(NODE, 1, 1).join()), 1, epoch + 1, null, 0);
    }
    wake.complete(true);

    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(fenced).hasSize(1);
    assertThat(storedX(1)).isNull();
  }

  @Test
  void saveOfADeletedCharacterIsFencedAndABrokenCallbackStopsNothing() {
    database.execute("delete from characters where id = 1");
    store
        .characters()
        .write(
            moved(
                1,
                0,
                at(1),
                0,
                new Heard(
                    () -> {
                      throw new IllegalStateException("as a test");
                    })));
    save(store, 2, 0, 5);

    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(meters.counter("throng.store.saves", "result", "fenced").count()).isOne();
    assertThat(storedX(2)).isEqualTo("5");
  }

  @Test
  void rowThatIsOnNoMapLoadsAsNeverSaved() {
    String update = "update characters set x_mm = ?, y_mm = ?, z_mm = ?, facing = -1 where id = ?";
    database.execute(update, Integer.MIN_VALUE, 0, 0, 1);
    database.execute(update, 0, 8_000_001, 0, 2);
    database.execute(update, 0, 0, 1_000_000_001, 3);
    database.execute("update characters set x_mm = 5, facing = 511 where id = 4");

    for (long id = 1; id <= 4; id++) {
      assertClaimed(claim(store, id), id, 1, null, 255);
    }
    for (String number : List.of("NaN", "Infinity", "1e30")) {
      assertThatThrownBy(() -> database.execute("update characters set x_mm = ?::float8", number))
          .hasMessageContaining("integer out of range");
    }
  }

  @Test
  void flushNamesWhatAnOutageKeepsUnsavedAndAllIsSavedOnceItEnds() {
    link.cut();
    LongStream.rangeClosed(1, 1_000).forEach(id -> save(store, id, 0, 1));
    Eventually.holds("a write fails", () -> meters.counter("throng.store.failures").count() > 0);
    LongStream.rangeClosed(1, 1_000).forEach(id -> save(store, id, 0, 2));

    assertThat(store.flush(Duration.ofMillis(10)))
        .isEqualTo(LongStream.rangeClosed(1, 1_000).boxed().toList());
    assertThat(meters.get("throng.store.waiting.saves").gauge().value()).isEqualTo(1_000);
    assertThat(store.whyNotReady())
        .containsExactly("the database does not answer", "characters cannot be saved");

    link.mend();
    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(
            database.select("select count(*) from characters where x_mm = 2 group by xmin::text"))
        .hasSize(10)
        .containsOnly("100");
    Eventually.holds("the store is ready", () -> store.whyNotReady().isEmpty());
  }

  @Test
  void lostReplyToACommitLosesNeitherTheSaveNorTheClaim() {
    CompletableFuture<Void> lost = link.loseReply("COMMIT");
    save(store, 1, 0, 7);
    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(lost).isDone();

    lost = link.loseReply("COMMIT");
    Claim claim = claim(store, 1);
    save(store, 1, claim.fence().epoch(), 8);

    assertThat(lost).isDone();
    assertThat(claim.position()).isEqualTo(at(7));
    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(storedX(1)).isEqualTo("8");
    assertThat(fenced).isEmpty();
  }

  @Test
  void rowThatTheDatabaseRefusesHoldsUpNoOther() {
    database.execute("alter table characters add constraint unlucky check (x_mm <> 13)");
    CompletableFuture<Boolean> resume = stall();
    IntStream.rangeClosed(1, 300).forEach(id -> save(store, id, 0, id));
    resume.complete(true);

    Eventually.holds("one is left", () -> store.flush(Duration.ZERO).equals(List.of(13L)));
    assertThat(store.whyNotReady()).isEmpty();
    database.execute("alter table characters drop constraint unlucky");
    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(storedX(13)).isEqualTo("13");
  }

  @Test
  void lockedRowHoldsUpNoOther() {
    try (Handle psql = Jdbi.open(database.url())) {
      psql.begin().execute("update characters set facing = 1 where id = 13");
      IntStream.rangeClosed(1, 300).forEach(id -> save(store, id, 0, id));

      Eventually.holds("one is left", () -> store.flush(Duration.ZERO).equals(List.of(13L)));
      assertThat(claim(store, 14).position()).isEqualTo(at(14));
      assertThat(store.whyNotReady()).isEmpty();
      psql.rollback();
    }
    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(storedX(13)).isEqualTo("13");
  }

  @Test
  void lockedTableMakesTheStoreUnready() {
    try (Handle psql = Jdbi.open(database.url())) {
      psql.begin().execute("lock table characters");
      IntStream.rangeClosed(1, 10).forEach(id -> save(store, id, 0, id));

      Eventually.holds(
          "it says so", () -> store.whyNotReady().equals(List.of("characters cannot be saved")));
      psql.rollback();
    }
    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(store.whyNotReady()).isEmpty();
  }

  @Test
  void claimThatTimesOutIsForgotten() throws IOException {
    try (CharacterLane lane = lane(database.urlThrough(link), Duration.ofMillis(50))) {
      CompletableFuture<Boolean> resume = new CompletableFuture<>();
      CompletableFuture<Void> held = link.holdReply("COMMIT", resume);
      lane.write(moved(2, 0, at(1), 0, new Heard()));
      held.join();
      assertThatThrownBy(lane.claim(NODE, 1, 1)::join).hasCauseInstanceOf(TimeoutException.class);
      lane.write(moved(1, 0, at(3), 0, new Heard()));
      resume.complete(true);

      assertThat(lane.flush(AMPLE)).isEmpty();
      assertThat(storedX(1)).isEqualTo("3");
    }
  }

  @Test
  void claimsBeyondTheLimitFailAtOnce() throws IOException {
    link.cut();
    try (CharacterLane lane = lane(database.urlThrough(link), AMPLE)) {
      var waiting =
          LongStream.range(0, CharacterLane.MAX_WAITING_CLAIMS)
              .mapToObj(id -> lane.claim(NODE, id, id));

      assertThat(waiting.filter(CompletableFuture::isDone)).isEmpty();
      assertThatThrownBy(lane.claim(NODE, 1, 1)::join)
          .hasCauseInstanceOf(RejectedExecutionException.class);
    }
  }

  /** Keeps the lane busy with a save of character 1,000 until the result is completed. */
  private CompletableFuture<Boolean> stall() {
    CompletableFuture<Boolean> resume = new CompletableFuture<>();
    CompletableFuture<Void> held = link.holdReply("COMMIT", resume);
    save(store, 1_000, 0, 1);
    held.join();
    return resume;
  }

  private CharacterLane lane(String url, Duration claimTimeout) throws IOException {
    var own = new SimpleMeterRegistry();
    HikariDataSource pool = Store.lanePool(DatabaseUrl.parse(url), own);
    pools.add(pool);
    return new CharacterLane(
            new LaneDatabase(pool, RowLocks.TOGETHER), _ -> {}, claimTimeout, System::nanoTime, own)
        .start();
  }

  private static Claim claim(Store node, long id) {
    return admitted(node.seats().claim(NODE, id, id).join());
  }

  private void save(Store node, long id, long epoch, int x) {
    node.characters().write(moved(id, epoch, at(x), 0, new Heard(() -> fenced.add(at(x)))));
  }

  private static List<Save> moved(long id, long epoch, Position to, int facing, Heard heard) {
    var stay = new Stay(new Fence(id, id, epoch, 0, 0), Whereabouts.START, heard);
    return List.of(new Save(stay, new Output.Save(id, to, facing, 1, Stored.EMPTY, 0, 0)));
  }

  private static void assertClaimed(Claim claim, long id, long epoch, Position at, int facing) {
    var fence = new Fence(id, id, epoch, claim.estate().family(), epoch);
    Identity who = Identity.of("Name " + id, "");
    assertThat(claim)
        .isEqualTo(
            new Claim(fence, who, at, facing, 1, Stored.EMPTY, claim.estate(), Whereabouts.START));
  }

  private String storedX(long id) {
    return database.select("select x_mm from characters where id = ?", id).getFirst();
  }

  private static Position at(int x) {
    return new Position(x, 0, 0);
  }
}
