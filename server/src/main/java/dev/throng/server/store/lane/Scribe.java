package dev.throng.server.store.lane;

import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes one transaction of a batch, and always finds out whether it was committed. */
final class Scribe {
  private final Database database;
  private final Stays stays;
  private final LaneMeters meters;
  private long batchNumber;

  /** What the latest transaction did, while it is not known whether that was committed. */
  private @Nullable Outcome inDoubt;

  Scribe(Database database, Stays stays, LaneMeters meters) {
    this.database = database;
    this.stays = stays;
    this.meters = meters;
  }

  /**
   * Unless told to be careful, it first writes without reading, and looks only if that fails.
   *
   * @throws Trouble if nothing was committed or, for an outage, if that is not yet known
   */
  Outcome write(List<Job> batch, boolean careful) {
    if (!careful) {
      try {
        Outcome outcome = attempt(batch, false);
        if (outcome != null) {
          return outcome;
        }
      } catch (Trouble e) {
        if (e.kind() == Trouble.Kind.OUTAGE) {
          throw e;
        }
      }
    }
    meters.carefulBatches.increment();
    Outcome outcome = attempt(batch, true);
    if (outcome == null) {
      throw new Trouble(Trouble.Kind.REJECTED, "a write did not reach all of its rows", null);
    }
    return outcome;
  }

  /**
   * What an earlier transaction did, if its reply was lost and it was committed. After an outage,
   * this must return before anything else is written or refused.
   */
  Optional<Outcome> settleDoubt() {
    try {
      Outcome outcome = inDoubt != null && database.wasCommitted(batchNumber) ? inDoubt : null;
      inDoubt = null;
      return Optional.ofNullable(outcome);
    } catch (RuntimeException e) {
      throw new Trouble(Trouble.Kind.OUTAGE, String.valueOf(e.getMessage()), e);
    }
  }

  /** Null if things were not as presumed. */
  private @Nullable Outcome attempt(List<Job> batch, boolean careful) {
    long startNanos = System.nanoTime();
    Outcome outcome;
    try (Database.Transaction transaction = database.begin(++batchNumber)) {
      outcome = stage(transaction, batch, careful);
      if (outcome != null) {
        inDoubt = outcome;
        transaction.commit();
      }
    } catch (RuntimeException e) {
      meters.failures.increment();
      return settleDoubt().orElseThrow(() -> Trouble.of(e));
    } finally {
      meters.batchTook(System.nanoTime() - startNanos);
    }
    inDoubt = null;
    return outcome;
  }

  private @Nullable Outcome stage(
      Database.Transaction transaction, List<Job> batch, boolean careful) {
    if (careful) {
      transaction.awaitTables();
    }
    var facts = new Facts();
    transaction.survey(Facts.neededBy(batch, careful), facts);
    var judge = new Judge(facts, careful, database::stateOf, stays);
    var verdicts = new ArrayList<Verdict>(batch.size());
    for (Job job : batch) {
      verdicts.add(judge.judge(job));
      if (!careful && verdicts.getLast().fate() != Verdict.Fate.WRITTEN) {
        return null;
      }
    }
    if (!transaction.write(judge.changes)) {
      return null;
    }
    return new Outcome(
        verdicts, transaction.claim(judge.claims), transaction.unread(recipients(judge.changes)));
  }

  private static SortedSet<Long> recipients(Changes changes) {
    var recipients = new TreeSet<Long>();
    for (LetterChange change : changes.letters) {
      switch (change) {
        case LetterChange.Posted(Letter letter) -> recipients.add(letter.recipient());
        case LetterChange.Handled(Letter letter, LetterChange.Deed deed) -> {
          if (deed == LetterChange.Deed.RETURNED) {
            recipients.add(letter.sender());
          }
        }
      }
    }
    return recipients;
  }
}
