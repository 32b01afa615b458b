package dev.throng.server.store;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Output;
import dev.throng.engine.ledger.Transaction;
import dev.throng.server.store.lane.CharacterLane;
import dev.throng.server.store.lane.Database;
import dev.throng.server.store.lane.MailNotices;
import dev.throng.server.store.lane.StoredCharacters;
import dev.throng.server.store.lane.Trouble;
import dev.throng.server.store.rows.GuildBanks;
import dev.throng.server.store.rows.LaneDatabase;
import dev.throng.server.store.sql.RowLocks;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Seats.Admission;
import dev.throng.server.zone.Seats.Admitted;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javax.sql.DataSource;

/** The real lane and the real SQL, on the test's thread and clock. */
public final class SteppedNode {
  public final CharacterStore characters;
  public final Seats seats;

  /** Is handed each transaction's commit, and may run it, throw a {@link Trouble}, or both. */
  public Consumer<Runnable> atCommit = Runnable::run;

  /** While it is set, no transaction can start. */
  public boolean down;

  final MeterRegistry meters = new SimpleMeterRegistry();
  final CharacterLane lane;
  final Mailboxes mailboxes;
  final Roster roster;

  SteppedNode(DataSource source, LongSupplier nanos) {
    this(source, nanos, RowLocks.TOGETHER);
  }

  SteppedNode(DataSource source, LongSupplier nanos, RowLocks locks) {
    var notices = new MailNotices();
    var database = new Faulty(new LaneDatabase(source, locks));
    lane = new CharacterLane(database, notices, Duration.ofHours(1), nanos, meters);
    mailboxes = new Mailboxes(Store.jdbi(source), locks, notices);
    roster = new Roster(Store.jdbi(source), locks, notices);
    var stored =
        new StoredCharacters(
            lane,
            (who, query) -> completedFuture(mailboxes.answer(who, query)),
            who -> completedFuture(GuildBanks.read(Store.jdbi(source), who)),
            notices);
    characters = stored;
    seats = stored;
  }

  public static Trouble outage() {
    return new Trouble(Trouble.Kind.OUTAGE, "a planted outage", null);
  }

  /** One round of the lane. */
  public void step() {
    lane.step();
  }

  public List<Long> unsaved() {
    return lane.flush(Duration.ZERO);
  }

  /** Hands over a tick's writes, and runs the lane until it has nothing more to do for now. */
  void write(CharacterStore.Write... writes) {
    lane.write(List.of(writes));
    for (int rounds = 0; lane.step(); rounds++) {
      assertThat(rounds).as("rounds until the lane is idle").isLessThan(100);
    }
  }

  CompletableFuture<Admission> claim(long characterId) {
    return seats.claim(TestEconomy.NODE, TestEconomy.accountOf(characterId), characterId);
  }

  Trader enter(long characterId) {
    var claim = claim(characterId);
    write();
    return new Trader(admitted(claim.resultNow()));
  }

  public static Claim admitted(Admission admission) {
    assertThat(admission).isInstanceOf(Admitted.class);
    return ((Admitted) admission).claim();
  }

  double count(String name, String... tags) {
    return meters.counter("throng." + name, tags).count();
  }

  private final class Faulty implements Database {
    private final Database real;

    Faulty(Database real) {
      this.real = real;
    }

    @Override
    public Transaction begin(long batch) {
      checkUp();
      Transaction transaction = real.begin(batch);
      return (Transaction)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Transaction.class},
              (_, method, arguments) -> {
                if (method.getName().equals("commit")) {
                  atCommit.accept(transaction::commit);
                  return null;
                }
                try {
                  return method.invoke(transaction, arguments);
                } catch (InvocationTargetException e) {
                  throw e.getCause();
                }
              });
    }

    @Override
    public boolean wasCommitted(long batch) {
      checkUp();
      return real.wasCommitted(batch);
    }

    @Override
    public String stateOf(Output.Save save) {
      return real.stateOf(save);
    }

    private void checkUp() {
      if (down) {
        throw outage();
      }
    }
  }
}
