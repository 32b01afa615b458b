package dev.throng.server.store;

import static dev.throng.server.store.SteppedNode.admitted;
import static dev.throng.server.store.TestEconomy.NODE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Identity;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.rules.Levels;
import dev.throng.protocol.movement.Position;
import dev.throng.server.store.rows.CharacterRows;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.CharacterStore.Loss;
import dev.throng.server.zone.CharacterStore.Save;
import dev.throng.server.zone.CharacterStore.Stay;
import dev.throng.server.zone.Seats.Admitted;
import dev.throng.server.zone.Seats.Gone;
import dev.throng.server.zone.Whereabouts;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Levels, states and commits, in PostgreSQL. */
@Timeout(120)
class CharacterStateTests {
  private static final Duration AMPLE = Duration.ofSeconds(60);

  private final TestDatabase database = TestDatabase.create();
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private final Heard heard = new Heard();
  @AutoClose private final DatabaseLink link;
  @AutoClose private final Store store;

  CharacterStateTests() throws IOException {
    link = new DatabaseLink();
    store = Store.open(database.urlThrough(link), Duration.ZERO, meters);
    database.enrol(NODE);
    database.execute(
        "insert into characters (id, account_id, realm, name)"
            + " select n, n, 'main', 'Name ' || n from generate_series(1, 1000) n");
  }

  @Test
  void everyValueComesBackAsTheTypeThatItWas() {
    Stored state =
        Stored.of(
            Map.of(
                "longs", List.of(0L, 7L, Long.MIN_VALUE, Long.MAX_VALUE, (1L << 53) + 1),
                "doubles", List.of(7.0, -0.0, 0.1, 1e10, 1e21, Double.MIN_VALUE, Double.MAX_VALUE),
                "texts", List.of("", "7", "NULL", "\u0000", "\ud83c alone", "🌲 '\"\\{a,b}\n"),
                "'; --\u0000", Map.of("", Map.of(), "flag", false, "none", List.of())));
    save(1, 12, state, 0);

    assertThat(claim(1)).returns(12, Claim::level).returns(state, Claim::state);
    assertThat(store.roster().of(1).getFirst().level()).isEqualTo(12);
    assertThat(heard.commits).isEmpty();
  }

  @Test
  void commitIsConfirmedOnlyOnceItIsDurable() {
    CompletableFuture<Boolean> resume = new CompletableFuture<>();
    CompletableFuture<Void> written = link.holdReply("UPDATE 1", resume);
    save(1, 2, Stored.EMPTY, 40);
    written.join();
    assertThat(heard.commits).isEmpty();
    assertThat(levelOf(1)).isEqualTo("1");

    resume.complete(true);
    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(heard.commits).containsExactly(40L);
    assertThat(levelOf(1)).isEqualTo("2");
  }

  @Test
  void saveThatReplacesACommitConfirmsIt() {
    CompletableFuture<Boolean> resume = stall();
    save(1, 1, Stored.EMPTY, 0);
    save(1, 2, Stored.EMPTY, 40);
    save(1, 3, Stored.EMPTY, 41);
    save(1, 4, Stored.EMPTY, 0);
    resume.complete(true);

    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(heard.commits).containsExactly(41L);
    assertThat(levelOf(1)).isEqualTo("4");
  }

  @Test
  void retryOfAnOlderBatchCannotUndoACommit() {
    CompletableFuture<Boolean> deliver = new CompletableFuture<>();
    CompletableFuture<Void> held = link.holdReply("COMMIT", deliver);
    save(1, 2, Stored.EMPTY, 0);
    held.join();
    save(1, 3, Stored.EMPTY, 40);
    deliver.complete(false);

    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(meters.counter("throng.store.failures").count()).isPositive();
    assertThat(heard.commits).containsExactly(40L);
    assertThat(levelOf(1)).isEqualTo("3");
  }

  @Test
  void commitGoesAheadOfACrowdsSaves() {
    CompletableFuture<Boolean> resume = stall();
    IntStream.rangeClosed(1, 900).forEach(id -> save(id, 2, Stored.EMPTY, 0));
    save(900, 2, Stored.EMPTY, 40);
    resume.complete(true);

    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(database.select("select distinct xmin::text from characters where id in (1, 900)"))
        .hasSize(1);
  }

  @Test
  void fencedCommitIsNeverConfirmed() {
    claim(1);
    save(1, 2, Stored.EMPTY, 40);

    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(heard.commits).isEmpty();
    assertThat(heard.losses).containsExactly(Loss.FENCED);
  }

  @Test
  void stateThatCannotBeStoredIsGivenUpAndSinksNoOther() {
    Map<String, ?> deep = Map.of();
    for (int i = 0; i < 100; i++) {
      deep = Map.of("in", deep);
    }
    CompletableFuture<Boolean> resume = stall();
    save(1, 2, Stored.of(Map.of("text", "x".repeat(CharacterRows.MOST_STATE_BYTES))), 40);
    save(2, 2, Stored.of(deep), 0);
    save(3, 2, Stored.EMPTY, 0);
    resume.complete(true);

    assertThat(store.flush(AMPLE)).isEmpty();
    assertThat(heard.losses).containsExactly(Loss.UNFIT, Loss.UNFIT);
    assertThat(heard.commits).isEmpty();
    assertThat(List.of(claim(1), claim(2), claim(3))).map(Claim::level).containsExactly(1, 1, 2);
    assertThat(meters.counter("throng.store.failures").count()).isZero();
  }

  @Test
  void characterThatCannotBeReadWholeStaysOutAndKeepsItsRow() {
    database.execute("update characters set state = '[\"sword\"]' where id = 1");
    CompletableFuture<Boolean> resume = stall();
    var damaged = store.seats().claim(NODE, 1, 1);
    var sound = store.seats().claim(NODE, 2, 2);
    resume.complete(true);

    assertThat(damaged.join()).isEqualTo(new Gone());
    assertThat(sound.join()).isInstanceOf(Admitted.class);
    assertThat(database.select("select state from characters where id = 1"))
        .containsExactly("[\"sword\"]");
  }

  @Test
  void absurdValuesLoadAsSafeOnes() {
    database.execute(
        "update characters set level = -5, appearance = '7', state = ?::json where id = 1",
        "{\"infinite\": 1e999, \"none\": null, \"kept\": 1}");
    database.execute("update characters set level = 2000000000 where id = 2");

    assertThat(claim(1))
        .returns(Identity.of("Name 1", ""), Claim::identity)
        .returns(1, Claim::level)
        .returns(Stored.of(Map.of("kept", 1)), Claim::state);
    assertThat(claim(2).level()).isEqualTo(Levels.MOST);
  }

  /** Keeps the lane busy until the result is completed. */
  private CompletableFuture<Boolean> stall() {
    CompletableFuture<Boolean> resume = new CompletableFuture<>();
    CompletableFuture<Void> held = link.holdReply("COMMIT", resume);
    save(1_000, 1, Stored.EMPTY, 0);
    held.join();
    return resume;
  }

  private void save(long id, int level, Stored state, long commit) {
    var save = new Output.Save(id, new Position(0, 0, 0), 0, level, state, commit, 0);
    var stay = new Stay(new Fence(id, id, 0, 0, 0), Whereabouts.START, heard);
    store.characters().write(List.of(new Save(stay, save)));
  }

  private Claim claim(long id) {
    return admitted(store.seats().claim(NODE, id, id).join());
  }

  private String levelOf(long id) {
    return database.select("select level from characters where id = ?", id).getFirst();
  }
}
