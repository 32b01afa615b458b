package dev.throng.server.store;

import static dev.throng.server.store.Deal.gold;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.goods.Stack;
import dev.throng.server.store.sql.RowLocks;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** Ann, Bob and Cat on one node. Ann has a sword and 100 gold, and every test ends in an audit. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ThreeTraders {
  @AutoClose final TestEconomy economy = new TestEconomy();
  SteppedNode node;
  Trader ann;
  Trader bob;
  Trader cat;
  Stack sword;
  private long nanos;

  @BeforeEach
  void enter() {
    economy.reset();
    node = anotherNode();
    ann = node.enter(TestEconomy.ANN);
    bob = node.enter(TestEconomy.BOB);
    cat = node.enter(TestEconomy.CAT);
    sword = ann.forge("sword");
    node.write(Deal.by(ann).mint(sword).mint(gold(100)).numbered(1));
    assertThat(ann.news()).containsExactly("committed 1");
  }

  @AfterEach
  void audit() {
    economy.assertBalances("at the end");
  }

  SteppedNode anotherNode() {
    return economy.node(() -> nanos, locks());
  }

  RowLocks locks() {
    return RowLocks.TOGETHER;
  }

  void pass(int seconds) {
    nanos += Duration.ofSeconds(seconds).toNanos();
    node.write();
  }

  long holderOf(Stack item) {
    return Long.parseLong(
        economy.select("select holder from unique_items where id = ?", item.id()).getFirst());
  }

  int levelOf(Trader who) {
    return Integer.parseInt(
        economy.select("select level from characters where id = ?", who.id).getFirst());
  }
}
