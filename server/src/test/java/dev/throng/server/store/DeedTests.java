package dev.throng.server.store;

import static dev.throng.server.store.Deal.gold;
import static dev.throng.server.store.TestEconomy.AMY;
import static dev.throng.server.store.TestEconomy.ANN;
import static dev.throng.server.store.TestEconomy.BOB;
import static dev.throng.server.store.TestEconomy.NODE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.move.Deeds;
import dev.throng.server.store.zones.StoredDeeds;
import dev.throng.server.zone.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The one transaction that gives a live zone and its characters to another node. */
class DeedTests extends ThreeTraders {
  private static final long FAR = 2;
  private static final long EPOCH = 7;
  private static final ZoneId CRYPT = ZoneId.ofInstance("r", "crypt", 41);

  private final Deeds deeds = new StoredDeeds(Jdbi.create(economy.database.url()));
  private SteppedNode far;

  @BeforeEach
  void openZone() {
    economy.database.enrol(FAR);
    far = anotherNode();
    economy.execute("delete from zones");
    economy.execute(
        "insert into zones (realm, map, layer, instance, owner, epoch) values ('r', 'crypt', 0, 41, ?, ?)",
        NODE,
        EPOCH);
  }

  @Test
  void commitChainsGoOnUnderTheNewFencesAndTheOldNodeCanWriteNothing() {
    assertThat(convey()).contains(Map.of(ANN, 1L, BOB, 0L));
    Trader annThere = ann.moved(1);
    Trader bobThere = bob.moved(0);

    node.write(Deal.by(ann).burn(sword).numbered(2));
    far.write(Deal.by(annThere).give(sword, bobThere).deposit(gold(5)).numbered(3));

    assertThat(ann.news()).containsExactly("refused 2", "lost FENCED");
    assertThat(annThere.news()).containsExactly("committed 3");
    assertThat(holderOf(sword)).isEqualTo(BOB);
    assertThat(economy.select("select owner || '/' || epoch from zones")).containsExactly("2/8");
    assertThat(economy.select("select node from seats order by account_id"))
        .containsExactly("2", "2", "1");
  }

  @Test
  void refusedCommitAfterAMoveIsNotMistakenForOneThatTheDatabaseHasLost() {
    Trader there = ann.moved(convey().orElseThrow().get(ANN));

    far.write(
        Deal.by(there).burn(there.forge("never minted")).numbered(2),
        Deal.by(there).burn(gold(1)).numbered(3));

    assertThat(there.news()).containsExactly("refused 2", "refused 3");
  }

  @Test
  void repeatGivesTheSameAnswerAndChangesNothing() {
    var first = convey();
    List<String> after = everything();

    assertThat(convey()).isEqualTo(first);
    assertThat(everything()).isEqualTo(after);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "update zones set epoch = epoch + 1",
        "update zones set owner = 3",
        "delete from zones",
        "delete from nodes where id = 2"
      })
  void nothingChangesUnlessTheSourceStillHasTheZoneAndTheTargetIsEnrolled(String meanwhile) {
    economy.execute(meanwhile);
    List<String> before = everything();

    assertThat(convey()).isEmpty();
    assertThat(everything()).isEqualTo(before);
  }

  @Test
  void characterWhoseAccountHasBeenClaimedSinceIsLeftAlone() {
    Trader amy = node.enter(AMY);

    assertThat(convey()).contains(Map.of(BOB, 0L));

    node.write(Deal.by(amy).mint(gold(1)).deposit(gold(1)).numbered(1));
    assertThat(amy.news()).containsExactly("committed 1");
  }

  @Test
  void barrierIsPassedOnlyOnceItsAccountsHaveHeardOfTheirWrites() {
    node.down = true;
    node.characters.write(List.of(Deal.by(ann).burn(gold(1)).numbered(2)));
    var heard = node.characters.settled(List.of(ANN, BOB)).thenApply(_ -> ann.news());
    node.step();
    assertThat(heard).isNotDone();
    assertThat(node.characters.settled(List.of(BOB))).isDone();

    node.down = false;
    node.write();

    assertThat(heard).isCompletedWithValue(List.of("committed 2"));
  }

  private Optional<Map<Long, Long>> convey() {
    return deeds.convey(
        new Deeds.Deed(CRYPT, EPOCH, List.of(ann.stay.fence(), bob.stay.fence()), NODE, FAR));
  }

  private List<String> everything() {
    return Stream.of("zones", "seats", "characters", "holdings")
        .flatMap(
            table ->
                economy.select("select cast(t as text) from " + table + " t order by 1").stream())
        .toList();
  }
}
