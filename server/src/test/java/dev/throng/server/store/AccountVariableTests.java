package dev.throng.server.store;

import static dev.throng.server.store.Deal.gold;
import static dev.throng.server.store.TestEconomy.AMY;
import static dev.throng.server.store.TestEconomy.ANN;
import static dev.throng.server.store.TestEconomy.BOB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Stored;
import dev.throng.server.zone.Seats;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AccountVariableTests {
  @AutoClose private static final TestEconomy ECONOMY = new TestEconomy();

  private final SteppedNode node = ECONOMY.node(() -> 0);

  @BeforeEach
  void putAmyInAnotherRealm() {
    ECONOMY.reset();
    ECONOMY.execute(
        """
        delete from accounts; insert into accounts (id, name) values (1, 'ann'), (2, 'bob');
        update characters set realm = 'far' where name = 'Amy'
        """);
  }

  @Test
  void theyFollowTheAccountToAnotherRealmAndNothingElseDoes() {
    node.write(node.enter(ANN).save(1, state("founder"), 0));

    assertThat(node.enter(AMY).claim.state().fields()).containsOnlyKeys("account");
    assertThat(titleOf(AMY)).isEqualTo("founder");
    assertThat(node.enter(ANN).claim.state()).isEqualTo(state("founder"));
    assertThat(node.enter(BOB).claim.state()).isEqualTo(Stored.EMPTY);
    assertThat(ECONOMY.select("select state from characters where id = ?", ANN))
        .containsExactly("{\"own\":{\"n\":1}}");
  }

  @Test
  void theyAreWrittenWithACommitAndNotWithOneThatIsRefused() {
    Trader ann = node.enter(ANN);
    node.write(Deal.by(ann).mint(gold(5)).carrying(1, state("paid")).numbered(1));
    node.write(Deal.by(ann).burn(ann.forge("never had")).carrying(1, state("unpaid")).numbered(2));

    assertThat(ann.news()).containsExactly("committed 1", "refused 2");
    assertThat(titleOf(AMY)).isEqualTo("paid");
  }

  @Test
  void reapedNodeWritesNothingOnceTheAccountPlaysInAnotherRealm() {
    ECONOMY.database.enrol(2);
    var claim = node.seats.claim(2, ANN, ANN);
    node.write();
    var stale = new Trader(SteppedNode.admitted(claim.resultNow()));
    ECONOMY.execute("delete from nodes where id = 2");
    node.write(node.enter(AMY).save(1, state("newer"), 0));

    node.write(Deal.by(stale).mint(gold(5)).numbered(1));
    stale.follows = 0;
    node.write(stale.save(1, state("stale"), 0));

    assertThat(stale.news()).contains("lost FENCED").doesNotContain("committed 1");
    assertThat(titleOf(AMY)).isEqualTo("newer");
  }

  @Test
  void damagedRowKeepsTheAccountOutRatherThanBeOverwritten() {
    ECONOMY.execute("insert into account_variables values (1, '[]')");
    var claim = node.claim(ANN);
    node.write();

    assertThat(claim.resultNow()).isEqualTo(new Seats.Gone());
  }

  private String titleOf(long characterId) {
    return node.enter(characterId)
        .claim
        .state()
        .table("account")
        .table("variables")
        .text("title", "");
  }

  private static Stored state(String title) {
    return Stored.of(
        Map.of("own", Map.of("n", 1), "account", Map.of("variables", Map.of("title", title))));
  }
}
