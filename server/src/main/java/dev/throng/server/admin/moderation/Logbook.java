package dev.throng.server.admin.moderation;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.http.Body;
import dev.throng.server.http.Refusal;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Checked;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.ModerationStore;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.store.social.moderation.Warrants;
import dev.throng.server.store.social.moderation.Whom;
import dev.throng.server.store.sql.Failures;
import java.time.InstantSource;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs what an operator does to a character in the world. With no database, nothing is done. */
public final class Logbook {
  private static final Logger LOG = LoggerFactory.getLogger(Logbook.class);

  private final ModerationStore store;
  private final InstantSource clock;

  public Logbook(ModerationStore store, InstantSource clock) {
    this.store = store;
    this.clock = clock;
  }

  /**
   * Writes the entry, does the deed, and adds the outcome.
   *
   * @param body may say {@code by} whom, and the {@code reason}
   * @param otherwise the refusal if the deed gives false
   */
  public void carryOut(
      Deed deed,
      long characterId,
      String detail,
      Body body,
      BooleanSupplier act,
      String otherwise) {
    Fields fields = Fields.of(body);
    var whom = new Whom.CharacterId(characterId);
    var order =
        new Order(fields.agent(), deed, whom, detail, fields.remark("reason"), clock.instant());
    boolean done = false;
    if (store.warrants().issue(order) instanceof Checked.Passed<Warrants.Warrant>(var warrant)) {
      done = act.getAsBoolean();
      conclude(warrant.entry(), done ? Answer.DONE : new Answer(Verdict.OFFLINE, otherwise));
    }
    if (!done) {
      throw new Refusal(Refusal.Code.NOT_APPLIED, otherwise);
    }
  }

  /** The operator must hear what came of the deed, even if the log cannot. */
  private void conclude(long entry, Answer outcome) {
    try {
      store.log().conclude(entry, outcome);
    } catch (RuntimeException e) {
      LOG.warn("Entry {} of the staff log lacks its outcome: {}", entry, Failures.describe(e));
    }
  }
}
