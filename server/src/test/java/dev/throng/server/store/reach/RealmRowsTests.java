package dev.throng.server.store.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.content.rehearsal.MemoryRealm;
import dev.throng.engine.Identity;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Merge;
import dev.throng.engine.remote.RealmCopy;
import dev.throng.engine.remote.RealmUpdate;
import dev.throng.engine.remote.Reply;
import dev.throng.server.account.Http;
import dev.throng.server.reach.RealmStore;
import dev.throng.server.store.DatabaseLink;
import dev.throng.server.store.Roster;
import dev.throng.server.store.Store;
import dev.throng.server.store.TestDatabase;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each test has a realm of its own, and each {@code store.realm} stands for another node. */
class RealmRowsTests {
  private static final TestDatabase DATABASE = TestDatabase.create();
  private static final AtomicInteger REALMS = new AtomicInteger();
  private static DatabaseLink link;
  private static Store store;

  private final String name = "realm" + REALMS.incrementAndGet();
  private final RealmStore realm = store.realm(name);

  @BeforeAll
  static void open() throws IOException {
    link = new DatabaseLink();
    store = Store.open(DATABASE.urlThrough(link), Duration.ZERO, new SimpleMeterRegistry());
  }

  @AfterAll
  static void close() throws IOException {
    store.close();
    link.close();
  }

  @Test
  void realmThatKeepsNothingTakesNoConnectionOfItsOwn() throws IOException {
    var meters = new SimpleMeterRegistry();
    try (Store node = Store.open(DATABASE.urlThrough(link), Duration.ZERO, meters)) {
      Gauge connections = meters.get("hikaricp.connections").tag("pool", "realms").gauge();
      node.realm(name).refresh();

      assertThat(connections.value()).isZero();
    }
  }

  @Test
  void valuesComeBackWithTheirTypesAndOnlyInTheirRealm() {
    Object value =
        new TreeMap<>(Map.of("a", List.of(1L, 1.0, 1e20, true, "é🐺 '\"\\ :x <y>"), "b", Map.of()));
    apply(new Ask.Put("'; -- é", value), new Ask.Put("bare", "text"));

    assertThat(store.realm(name).refresh().since(0).orElseThrow().changed())
        .isEqualTo(Map.of("'; -- é", value, "bare", "text"));
    assertThat(store.realm(name + "x").refresh()).isEqualTo(RealmCopy.EMPTY);
  }

  @Test
  void anotherNodeLearnsOfChangesAndRemovalsAndOfNothingElse() {
    RealmStore other = store.realm(name);
    apply(new Ask.Put("kept", 1L), new Ask.Put("changed", 1L), new Ask.Put("removed", 1L));
    RealmCopy before = other.refresh();
    apply(new Ask.Put("kept", 1L));
    assertThat(other.refresh()).isSameAs(before);

    apply(new Ask.Add("changed", 1), new Ask.Put("removed", null));
    RealmUpdate update = other.refresh().since(before.version()).orElseThrow();
    assertThat(update.changed()).isEqualTo(Map.of("changed", 2L));
    assertThat(update.names()).containsExactly("changed", "kept");
    assertThat(other.refresh()).isEqualTo(realm.refresh());
  }

  @Test
  void racingNodesLoseNoAdditionOrScoreAndOnlyOneWinsASwapOrARun() {
    long ada = character("Ada").characterId();
    apply(new Ask.LastRun("daily", 0));
    List<List<Reply>> replies =
        Http.race(
            4,
            node -> {
              RealmStore own = store.realm(name);
              var run = new Ask.Run("daily", 5, List.of(new Ask.Add("days", 1)));
              List<Reply> first =
                  own.apply(List.of(new Ask.Swap("first", null, "node " + node), run)).replies();
              for (int i = 0; i < 10; i++) {
                own.apply(
                    List.of(new Ask.Add("count", 1), new Ask.Score("kills", ada, 1, Merge.SUM)));
              }
              return first;
            });

    assertThat(replies).filteredOn(it -> ((Reply.Written) it.getFirst()).applied()).hasSize(1);
    assertThat(replies).filteredOn(it -> it.getLast() instanceof Reply.Each).hasSize(1);
    assertThat(valueOf("count")).isEqualTo(40L);
    assertThat(valueOf("days")).isEqualTo(1L);
    assertThat(top("kills")).containsExactly(new Reply.Place(1, "Ada", 40));
    assertThat(apply(new Ask.LastRun("daily", 99))).containsExactly(new Reply.Mark(5));
  }

  @Test
  void transactionWhoseReplyWasLostIsFoundToHaveHappenedWithItsOwnAnswers() {
    var _ = link.loseReply("COMMIT");
    assertThatThrownBy(() -> apply(new Ask.Add("count", 1))).isInstanceOf(RealmStore.Away.class);
    store.realm(name).apply(List.of(new Ask.Add("count", 10)));

    assertThat(realm.settle().orElseThrow().replies()).containsExactly(new Reply.Written(true, 1L));
    assertThat(valueOf("count")).isEqualTo(11L);
  }

  @Test
  void transactionWhoseCommitFailedIsFoundNotToHaveHappened() {
    apply(new Ask.Add("count", 1));
    DATABASE.execute(
        """
        create function refuse() returns trigger language plpgsql as 'begin raise ''no''; end';
        create constraint trigger refusal after update on realm_variables initially deferred
          for each row execute function refuse()
        """);
    assertThatThrownBy(() -> apply(new Ask.Add("count", 1))).isInstanceOf(RealmStore.Away.class);
    DATABASE.execute("drop trigger refusal on realm_variables");

    assertThat(realm.settle()).isEmpty();
    assertThat(apply(new Ask.Add("count", 1))).containsExactly(new Reply.Written(true, 2L));
  }

  @Test
  void readBeforeAResetSeesTheEndAndOldScoresAreClearedOut() {
    long ada = character("Ada").characterId();
    var read = new Ask.Read("kills", false, 5, 0);
    List<Reply> replies =
        apply(
            new Ask.Score("kills", ada, 7, Merge.SUM),
            read,
            new Ask.Reset("kills"),
            new Ask.Score("kills", ada, 1, Merge.SUM));
    realm.refresh();

    assertThat(((Reply.Board) replies.get(1)).top()).containsExactly(new Reply.Place(1, "Ada", 7));
    assertThat(DATABASE.select("select score from scores where realm = ?", name))
        .containsExactly("1");
  }

  @Test
  void deletedCharactersVanishAndNamesAreThoseOfToday() {
    Roster.Entry ada = character("Ada");
    long bob = character("Bob").characterId();
    long cat = character("Cat").characterId();
    apply(score(ada.characterId(), 9), score(bob, 5), score(cat, 1));
    store.roster().delete(ada);
    apply(score(ada.characterId(), 10));
    assertThat(realm.read(new Ask.Read("jump", false, 0, cat)).own().rank()).isEqualTo(2);

    DATABASE.execute("delete from characters where id = ?", bob); // As if its score had just come.
    DATABASE.execute("update characters set name = 'Kat' where id = ?", cat);
    assertThat(top("jump")).containsExactly(new Reply.Place(1, "Kat", 1));
  }

  @Test
  void rehearsalsStandInAnswersAsTheDatabaseDoes() {
    var standIn = new MemoryRealm();
    long[] ids = IntStream.range(0, 5).mapToLong(i -> character("P" + i).characterId()).toArray();
    for (int i = 0; i < ids.length; i++) {
      standIn.name(ids[i], "P" + i);
    }
    var dice = new Random(7);
    for (int step = 0; step < 200; step++) {
      Merge merge = List.of(Merge.values()).get(dice.nextInt(4));
      long id = ids[dice.nextInt(ids.length)];
      long small = dice.nextInt(4);
      Ask.OfStore ask =
          switch (dice.nextInt(20)) {
            case 0 -> new Ask.Reset(merge.name());
            case 1 -> new Ask.LastRun("daily", step);
            case 2 -> new Ask.Run("daily", step / 40 * 40L, List.of(new Ask.Add("v", 1)));
            case 3 -> new Ask.Swap("v", small, small == 3 ? null : (Object) (small + 1));
            case 4, 5, 6, 7, 8, 9 -> new Ask.Read(merge.name(), merge == Merge.LOWEST, 3, id);
            default -> new Ask.Score(merge.name(), id, small, merge);
          };
      assertThat(apply(ask)).as("step %d, %s", step, ask).containsExactly(standIn.apply(ask));
    }
  }

  private List<Reply> apply(Ask.OfStore... asks) {
    return realm.apply(List.of(asks)).replies();
  }

  private Object valueOf(String variable) {
    return realm.refresh().variables().get(variable).value();
  }

  private List<Reply.Place> top(String board) {
    return realm.read(new Ask.Read(board, false, 10, 0)).top();
  }

  private static Ask.Score score(long characterId, long score) {
    return new Ask.Score("jump", characterId, score, Merge.HIGHEST);
  }

  private Roster.Entry character(String called) {
    long account =
        store.accounts().create(called, Set.of(name + called), null, "hash").orElseThrow();
    return ((Roster.Creation.Created)
            store.roster().create(account, name, Identity.of(called, ""), Set.of(called), 1))
        .character();
  }
}
