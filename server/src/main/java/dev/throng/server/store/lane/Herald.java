package dev.throng.server.store.lane;

import dev.throng.engine.Input;
import dev.throng.server.store.lane.Verdict.Fate;
import dev.throng.server.zone.CharacterStore.Loss;
import dev.throng.server.zone.CharacterStore.Stay;
import dev.throng.server.zone.Seats.Admission;
import dev.throng.server.zone.Seats.Held;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells those who wait what has become of their jobs. A listener that throws stops no other. */
final class Herald {
  private static final Logger LOG = LoggerFactory.getLogger(Herald.class);

  private final Stays stays;
  private final Consumer<Input.MailChanged> notices;
  private final LaneMeters meters;

  Herald(Stays stays, Consumer<Input.MailChanged> notices, LaneMeters meters) {
    this.stays = stays;
    this.notices = notices;
    this.meters = meters;
  }

  void announce(Outcome outcome) {
    for (Verdict verdict : outcome.verdicts()) {
      if (!verdict.fate().waits()) {
        switch (verdict.job()) {
          case Job.Saving job -> announce(job, verdict.fate());
          case Job.Committing job -> announce(job, verdict.fate());
          case Job.Claiming job -> answer(job, outcome.claims().get(job.accountId));
          case Job.Releasing job -> job.takeWaiters().forEach(waiter -> waiter.complete(null));
        }
        verdict.lost().forEach(stay -> lose(stay, verdict.fate()));
      }
    }
    outcome
        .unread()
        .forEach(
            (characterId, unread) ->
                safely(() -> notices.accept(new Input.MailChanged(characterId, unread, true))));
  }

  private void announce(Job.Saving job, Fate fate) {
    meters.countSave(fate);
    if (fate == Fate.WRITTEN && job.taken.commit() != 0) {
      meters.savesConfirmed.increment();
      safely(() -> job.stay.listener().committed(job.taken.commit()));
    }
  }

  private void announce(Job.Committing job, Fate fate) {
    meters.countCommit(job.write, fate);
    if (fate == Fate.MISPLACED) {
      LOG.error("Refused {}, as a unique item is not where it says; run throng audit", job);
    }
    long number = job.write.commit().number();
    for (Stay stay : job.stays()) {
      if (fate == Fate.WRITTEN) {
        stays.committed(stay, number);
        safely(() -> stay.listener().committed(number));
      } else {
        safely(() -> stay.listener().refused(number));
      }
    }
  }

  private void answer(Job.Claiming job, @Nullable Admission admission) {
    if (admission == null) {
      job.result.completeExceptionally(
          new IllegalStateException("node " + job.node + " is not enrolled"));
    } else {
      (admission instanceof Held ? meters.claimsHeld : meters.claimsAnswered).increment();
      job.result.complete(admission);
    }
  }

  private void lose(Stay stay, Fate fate) {
    Loss why =
        switch (fate) {
          case UNFIT -> {
            stays.spoil(stay);
            yield Loss.UNFIT;
          }
          case FORGOTTEN -> {
            LOG.error(
                "The database has lost a commit of character {} that it had confirmed",
                stay.fence().characterId());
            yield Loss.UNSOUND;
          }
          default -> Loss.FENCED;
        };
    safely(() -> stay.listener().lost(why));
  }

  private static void safely(Runnable telling) {
    try {
      telling.run();
    } catch (RuntimeException e) {
      LOG.error("A character could not be told what the store has done", e);
    }
  }
}
