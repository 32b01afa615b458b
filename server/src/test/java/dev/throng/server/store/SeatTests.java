package dev.throng.server.store;

import static dev.throng.server.store.Deal.gold;
import static dev.throng.server.store.SteppedNode.admitted;
import static dev.throng.server.store.TestEconomy.AMY;
import static dev.throng.server.store.TestEconomy.ANN;
import static dev.throng.server.store.TestEconomy.BOB;
import static dev.throng.server.store.TestEconomy.NODE;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.protocol.movement.Position;
import dev.throng.server.cluster.DirectoryContract;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Commit;
import dev.throng.server.zone.CharacterStore.Save;
import dev.throng.server.zone.CharacterStore.Stay;
import dev.throng.server.zone.Seats.Admission;
import dev.throng.server.zone.Seats.Admitted;
import dev.throng.server.zone.Seats.Gone;
import dev.throng.server.zone.Seats.Held;
import dev.throng.server.zone.Seats.Onward;
import dev.throng.server.zone.Whereabouts;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which node has each account, and in which zone each character is to enter. */
class SeatTests extends ThreeTraders {
  private static final long FAR = 2;
  private static final Position DOOR = new Position(1_000, -20, 3_000);
  private static final Whereabouts CAVE = new Whereabouts("cave", 2, 0, null, null);
  private static final Whereabouts CRYPT =
      new Whereabouts(
          "it's \"a\" crypt", 0, 41, "stairs", new Whereabouts.Spot("meadow", 3, DOOR, 255));

  private SteppedNode far;

  @BeforeEach
  void startAnotherNode() {
    economy.database.enrol(FAR);
    far = anotherNode();
  }

  @Test
  void claimOfAnAccountThatAnotherNodeHoldsChangesNothing() {
    List<String> before = everything();

    assertThat(List.of(claimFar(ANN), claimFar(AMY))).containsOnly(new Held(NODE, ANN, 1));

    assertThat(everything()).isEqualTo(before);
    assertThat(far.count("store.claims", "result", "held")).isEqualTo(2);
    node.write(Deal.by(ann).deposit(sword).numbered(2));
    assertThat(ann.news()).containsExactly("committed 2");
  }

  @Test
  void seatNamesTheLatestClaimOnItsNode() {
    node.enter(AMY);
    node.enter(AMY);

    assertThat(claimFar(ANN)).isEqualTo(new Held(NODE, AMY, 2));
  }

  @Test
  void seatOfAReapedNodeIsTakenAndThatNodeIsFenced() {
    reap(NODE);

    assertThat(admitted(claimFar(ANN)).estate().own()).isEqualTo(ann.own);

    var _ = node.seats.release(NODE, ANN, onward(ann, CRYPT));
    node.write(Deal.by(ann).give(gold(5), bob).numbered(2));
    assertThat(ann.news()).containsExactly("refused 2", "lost FENCED");
    assertThat(seatOf(ANN)).containsExactly("2");
    assertThat(whereaboutsOf(ANN)).isEqualTo(Whereabouts.START);
  }

  @Test
  void claimThatWaitedWhileItsNodeWasReapedIsRefused() {
    release(ANN, null);
    far.down = true;
    var claim = far.seats.claim(FAR, ANN, ANN);
    far.step();
    reap(FAR);
    List<String> before = everything();
    far.down = false;
    far.write();

    assertThat(claim.exceptionNow()).hasMessageContaining("node 2 is not enrolled");
    assertThat(everything()).isEqualTo(before);
  }

  @Test
  void claimOfAMissingCharacterTakesNoSeatAndFreesNone() {
    var unseated = node.seats.claim(NODE, 99, 99);
    var seated = node.seats.claim(NODE, ANN, BOB);
    node.write();

    assertThat(List.of(unseated.resultNow(), seated.resultNow())).containsOnly(new Gone());
    assertThat(seatOf(99)).isEmpty();
    assertThat(claimFar(ANN)).isEqualTo(new Held(NODE, ANN, 1));
  }

  @Test
  void ofTwoNodesThatRaceForAFreeSeatOneIsAdmitted() throws Exception {
    try (HikariDataSource pool = TestEconomy.poolAt(economy.database.url())) {
      var here = new SteppedNode(pool, System::nanoTime);
      var there = economy.node(System::nanoTime);
      for (int i = 0; i < 10; i++) {
        economy.execute("delete from seats");

        List<Admission> answers =
            DirectoryContract.race(
                () -> await(here, here.seats.claim(NODE, ANN, ANN)),
                () -> await(there, there.seats.claim(FAR, ANN, AMY)));

        assertThat(answers)
            .map(Object::getClass)
            .containsExactlyInAnyOrder(Admitted.class, Held.class);
        assertThat(seatOf(ANN)).containsExactly(answers.getFirst() instanceof Held ? "2" : "1");
      }
    }
  }

  @Test
  void releaseComesAfterADelayedSave() {
    try (Handle psql = Jdbi.open(economy.database.url())) {
      psql.begin().execute("select from characters where id = ? for no key update", ANN);
      node.lane.write(List.of(ann.save(7, Stored.EMPTY, 0)));
      var released = node.seats.release(NODE, ANN, null);
      var unhindered = node.seats.release(NODE, BOB, null);
      pass(1);
      pass(1);

      assertThat(unhindered).isDone();
      assertThat(released).isNotDone();
      assertThat(claimFar(ANN)).isInstanceOf(Held.class);
      psql.rollback();
      pass(1);
      assertThat(released).isCompleted();
    }
    assertThat(admitted(claimFar(ANN)).level()).isEqualTo(7);
  }

  @Test
  void lockedSeatHoldsUpNoOther() {
    try (Handle psql = Jdbi.open(economy.database.url())) {
      psql.begin().execute("select from seats where account_id = ? for update", ANN);
      var released = node.seats.release(NODE, ANN, null);
      var other = node.claim(BOB);
      pass(1);

      assertThat(other).isDone();
      assertThat(released).isNotDone();
      psql.rollback();
      pass(1);
      assertThat(released).isCompleted();
    }
  }

  @Test
  void saveReleaseAndClaimKeepTheirOrderInOneBatch() {
    node.lane.write(List.of(saveIn(CAVE)));
    var _ = node.seats.release(NODE, ANN, onward(ann, CRYPT));
    var again = node.claim(ANN);
    node.step();

    assertThat(admitted(again.resultNow()))
        .returns(CRYPT, Claim::whereabouts)
        .returns(DOOR, Claim::position)
        .returns(64, Claim::facing)
        .returns(3, Claim::level);
    assertThat(seatOf(ANN)).containsExactly("1");
  }

  @Test
  void releaseAfterAClaimFreesTheSeatThatItTook() {
    var _ = node.seats.release(NODE, ANN, null);
    var claim = node.claim(AMY);
    release(ANN, null);

    assertThat(claim.resultNow()).isInstanceOf(Admitted.class);
    assertThat(seatOf(ANN)).isEmpty();
  }

  @Test
  void releasesThatAreRepeatedInAnOutageAreOneJob() {
    node.down = true;
    var all = new ArrayList<>(List.of(node.seats.release(NODE, ANN, onward(ann, CRYPT))));
    for (int i = 0; i < 1_000; i++) {
      node.step();
      all.add(node.seats.release(NODE, ANN, null));
    }

    assertThat(node.meters.get("throng.store.waiting.releases").gauge().value()).isOne();
    assertThat(all).noneMatch(CompletableFuture::isDone);
    assertThat(node.unsaved()).containsExactly(ANN);
    node.down = false;
    node.write();
    assertThat(all).allMatch(CompletableFuture::isDone);
    assertThat(admitted(claimFar(ANN)).whereabouts()).isEqualTo(CRYPT);
  }

  @Test
  void releaseThatComesAsAnotherIsWrittenIsNotConfirmedByThat() {
    var second = new ArrayList<CompletableFuture<Void>>();
    node.atCommit =
        commit -> {
          second.add(node.seats.release(NODE, ANN, onward(ann, CRYPT)));
          commit.run();
        };
    var first = node.seats.release(NODE, ANN, null);
    node.step();
    node.atCommit = Runnable::run;

    assertThat(second.getFirst()).isNotDone();
    node.write();
    assertThat(List.of(first, second.getFirst())).allMatch(CompletableFuture::isDone);
    assertThat(whereaboutsOf(ANN)).isEqualTo(CRYPT);
  }

  @Test
  void claimWhoseReplyIsLostIsMadeOnce() {
    release(ANN, null);
    far.atCommit =
        commit -> {
          commit.run();
          throw SteppedNode.outage();
        };

    assertThat(admitted(claimFar(ANN)).fence().epoch()).isEqualTo(2);
    var back = node.claim(ANN);
    node.write();
    assertThat(back).isCompletedWithValue(new Held(FAR, ANN, 2));
  }

  @Test
  void everySaveStoresItsStaysWhereabouts() {
    node.write(saveIn(CAVE));
    assertThat(whereaboutsOf(ANN)).isEqualTo(CAVE);
    assertThat(economy.select("select whereabouts ->> 'map' from characters where id = ?", ANN))
        .containsExactly("cave");

    Commit commit = Deal.by(ann).burn(gold(1)).carrying(4, Stored.EMPTY).numbered(2);
    var stay = new Stay(ann.claim.fence(), CRYPT, ann);
    node.write(new Commit(List.of(stay), commit.commit(), commit.currencies()));

    assertThat(whereaboutsOf(ANN)).isEqualTo(CRYPT);
    assertThat(node.enter(ANN).claim.whereabouts()).isEqualTo(CRYPT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[]",
        "null",
        "{'v': 2, 'map': 'cave', 'layer': 1}",
        "{'v': 1, 'map': 7, 'layer': 1}",
        "{'v': 1, 'map': 'cave', 'layer': 0}",
        "{'v': 1, 'map': 'cave', 'layer': 1.5}",
        "{'v': 1, 'map': 'cave', 'instance': -1}",
        "{'v': 1, 'map': 'cave', 'instance': 1, 'back': {'map': 'm', 'layer': 1, 'x_mm': 1e30}}"
      })
  void damagedWhereaboutsLeadToTheStartAndNotToAPositionOfAnotherMap(String json) {
    node.write(saveIn(CAVE));
    economy.execute("update characters set whereabouts = ?::json", json.replace('\'', '"'));

    assertThat(whereaboutsOf(ANN)).isEqualTo(Whereabouts.START);
    assertThat(node.enter(ANN).claim)
        .returns(Whereabouts.START, Claim::whereabouts)
        .returns(null, Claim::position);
  }

  @Test
  void whereaboutsMayHaveKeysOfALaterBuild() {
    economy.execute(
        "update characters set whereabouts = ?::json",
        "{\"v\": 1, \"map\": \"cave\", \"layer\": 2, \"mount\": \"newt\"}");

    assertThat(whereaboutsOf(ANN)).isEqualTo(CAVE);
  }

  private Admission claimFar(long characterId) {
    var claim = far.seats.claim(FAR, TestEconomy.accountOf(characterId), characterId);
    far.write();
    return claim.resultNow();
  }

  private static Admission await(SteppedNode node, CompletableFuture<Admission> claim) {
    Eventually.holds(
        "it is answered",
        () -> {
          node.step();
          return claim.isDone();
        });
    return claim.resultNow();
  }

  private void release(long accountId, Onward onward) {
    var released = node.seats.release(NODE, accountId, onward);
    node.write();
    assertThat(released).isCompleted();
  }

  private void reap(long id) {
    economy.execute("delete from nodes where id = ?", id);
  }

  private Save saveIn(Whereabouts where) {
    return new Save(
        new Stay(ann.claim.fence(), where, ann),
        new Output.Save(ANN, new Position(5, 5, 5), 0, 3, Stored.EMPTY, 0, ann.follows));
  }

  private static Onward onward(Trader who, Whereabouts to) {
    return new Onward(who.claim.fence(), to, DOOR, 64);
  }

  private Whereabouts whereaboutsOf(long characterId) {
    return node.roster.of(characterId).getFirst().whereabouts();
  }

  private List<String> seatOf(long accountId) {
    return economy.select("select node from seats where account_id = ?", accountId);
  }

  private List<String> everything() {
    return economy.select(
        """
        select t::text from seats t union all select t::text from characters t
        union all select t::text from holdings t union all select t::text from families t order by 1
        """);
  }
}
