package dev.throng.server.store;

import static dev.throng.server.store.Deal.gold;
import static dev.throng.server.store.TestEconomy.AMY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.store.sql.RowLocks;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

/** What rests on row locks holds as well when they are taken one at a time, as on Citus. */
class RowByRowTests extends StoredMailTests {
  @Override
  RowLocks locks() {
    return RowLocks.ONE_BY_ONE;
  }

  @Test
  void carefulBatchFindsTheOneRowThatIsLocked() {
    try (Handle psql = Jdbi.open(economy.database.url())) {
      psql.begin().execute("select from holdings where holder = ? for update", ann.estate.family());
      var amy = node.claim(AMY);
      node.lane.write(List.of(Deal.by(bob).mint(gold(1)).give(gold(1), cat).numbered(2)));
      node.step();

      assertThat(cat.news()).containsExactly("committed 2");
      assertThat(amy).isNotDone();
      assertThat(node.count("store.careful.batches")).isOne();
      psql.rollback();
      pass(1);
      assertThat(amy).isCompleted();
    }
  }
}
