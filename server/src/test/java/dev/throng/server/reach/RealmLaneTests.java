package dev.throng.server.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Merge;
import dev.throng.engine.remote.Order;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.remote.Reply.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RealmLaneTests {
  private static final Ask.Read READ = new Ask.Read("kills", false, 5, 0);
  private static final Ask.Score SCORE = new Ask.Score("kills", 1, 3, Merge.SUM);

  private final FickleStore store = new FickleStore();
  private final List<Reply> replies = new ArrayList<>();
  private long nanos;
  private final RealmLane lane = new RealmLane("main", store, Runnable::run, () -> nanos, () -> {});

  @Test
  void hasNoCopyUntilTheStoreHasAnsweredAndKeepsItThroughAnOutage() {
    store.down = true;
    assertThat(lane.step()).isFalse();
    assertThat(lane.copy()).isNull();

    store.down = false;
    store.realm.apply(new Ask.Put("weather", "rain"));
    lane.step();
    store.down = true;
    pass(RealmLane.REFRESH_EVERY);
    assertThat(lane.copy().variables()).containsKey("weather");
  }

  @Test
  void realmThatKeepsNothingIsSeldomLookedAtAndYetItsFirstVariableIsFound() {
    lane.step();
    store.realm.apply(new Ask.Put("weather", "rain"));
    pass(RealmLane.GLANCE_EVERY);
    assertThat(store.refreshes).isEqualTo(2);

    store.realm.apply(new Ask.Put("wind", "west"));
    pass(RealmLane.REFRESH_EVERY);
    assertThat(lane.copy().variables()).containsKeys("weather", "wind");
  }

  @Test
  void nodeThatWritesTheFirstVariableHasTheOthersLookAtOnce() {
    var other = new RealmLane("main", store, Runnable::run, () -> nanos, lane::rouse);
    lane.step();
    other.step();
    other.backlog.add(List.of(new Order(1, new Ask.Add("n", 1))), (_, _) -> {});
    other.step();
    pass(RealmLane.REFRESH_EVERY);

    assertThat(lane.copy().variables()).containsKey("n");
  }

  @Test
  void storeGetsItsTurnsToTidyThoughTheWritesNeverPause() {
    lane.step();
    for (int i = 0; i < 10; i++) {
      send(SCORE);
      pass(Duration.ofMillis(100));
    }

    assertThat(store.refreshes).isEqualTo(3);
  }

  @Test
  void copyHasAWriteBeforeAnyoneHearsOfIt() {
    var seen = new ArrayList<String>();
    lane.backlog.add(
        List.of(new Order(1, new Ask.Add("n", 1))),
        (_, _) -> seen.addAll(lane.copy().variables().keySet()));
    lane.step();

    assertThat(seen).containsExactly("n");
  }

  @Test
  void writesWaitOutAnOutageInOrderWhileQuestionsGiveUp() {
    store.down = true;
    send(new Ask.Put("n", 5L), new Ask.Swap("n", 5L, 0L), READ);
    lane.step();
    send(new Ask.Add("n", 1));
    nanos += Backlog.PATIENCE_NANOS;
    lane.step();
    assertThat(replies).containsExactly(Backlog.UNAVAILABLE, Backlog.UNAVAILABLE);
    assertThat(lane.backlog.owesWrites()).isTrue();

    store.down = false;
    lane.step();
    assertThat(replies).endsWith(new Reply.Written(true, 5L), new Reply.Written(true, 6L));
    assertThat(lane.backlog.count()).isZero();
    assertThat(lane.backlog.owesWrites()).isFalse();
  }

  @Test
  void batchInDoubtIsNeitherRepeatedNorGivenUpOn() {
    store.losesNextReply = true;
    send(new Ask.Swap("n", null, 1L), new Ask.Add("n", 1));
    lane.step();
    nanos += 2 * Backlog.PATIENCE_NANOS;
    lane.step();
    assertThat(replies).isEmpty();

    store.down = false;
    lane.step();
    assertThat(replies).containsExactly(new Reply.Written(true, 1L), new Reply.Written(true, 2L));
    assertThat(store.transactions).hasSize(1);
  }

  @Test
  void readFollowsItsTransactionUnlessThatResetsItsBoard() {
    send(SCORE, READ);
    lane.step();
    send(READ, new Ask.Reset("kills"));
    lane.step();

    assertThat(store.transactions)
        .containsExactly(List.of(SCORE), List.of(READ, new Ask.Reset("kills")));
    assertThat(replies)
        .filteredOn(Reply.Board.class::isInstance)
        .hasSize(2)
        .allMatch(board -> ((Reply.Board) board).top().size() == 1);
  }

  @Test
  void rejectedBatchFailsAndHoldsUpNoOther() {
    store.rejects = true;
    send(SCORE);
    lane.step();
    store.rejects = false;
    send(SCORE);
    lane.step();

    assertThat(replies.getFirst()).isInstanceOf(Reply.Failed.class);
    assertThat(replies).hasSize(2).endsWith(Reply.DONE);
  }

  @Test
  void fullBacklogRefusesMoreUntilItHasDrained() {
    var large = new Ask.Put("n", "x".repeat(15_000));
    IntStream.range(0, Backlog.MOST_BYTES / 15_000).forEach(_ -> send(large));
    assertThat(replies).isNotEmpty().allMatch(it -> ((Reply.Failed) it).reason() == Reason.BUSY);

    lane.step();
    send(SCORE);
    lane.step();
    assertThat(replies).endsWith(Reply.DONE);
  }

  private void pass(Duration time) {
    Duration step = Duration.ofMillis(100);
    for (long i = time.dividedBy(step); i > 0; i--) {
      nanos += step.toNanos();
      lane.step();
    }
  }

  private void send(Ask... asks) {
    lane.backlog.add(
        Stream.of(asks).map(ask -> new Order(0, ask)).toList(), (_, reply) -> replies.add(reply));
  }
}
