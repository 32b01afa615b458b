package dev.throng.server.session;

import dev.throng.engine.Input;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.message.Watch;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.PlayLimits;
import dev.throng.server.link.Tally;
import dev.throng.server.link.Tally.Drop;
import dev.throng.server.link.TokenBucket;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Guest;
import java.util.Objects;

/** Takes what players do and whom they watch, within the limits that spare the zone. */
final class Conduct {
  /** Half of a client's usual limit on messages, so that it is refused before it is turned out. */
  static final int ACTIONS_PER_SECOND = 60;

  static final int ACTION_BURST = 120;

  private final Wiring wiring;
  private final Tally tally;

  Conduct(Wiring wiring, Tally tally) {
    this.wiring = wiring;
    this.tally = tally;
  }

  /** Sees to it that each number is answered once, by the zone, by the society or here. */
  void act(Connection connection, Action action) throws MalformedException {
    Session session = playing(connection, "an Action");
    if (action.getNumber() == 0) {
      throw new MalformedException("an Action has no number; they count from 1");
    }
    if (Integer.compareUnsigned(action.getNumber(), session.latestAction) <= 0) {
      tally.count(Drop.ACTION_REPEATED);
      return;
    }
    session.latestAction = action.getNumber();
    if (action.getSerializedSize() > PlayLimits.MAX_ACTION_BYTES) {
      tally.count(Drop.ACTION_TOO_LARGE);
      refuse(
          session,
          Verdict.INVALID,
          "An action is at most " + PlayLimits.MAX_ACTION_BYTES + " bytes.");
    } else if (!isWithinRate(session)) {
      tally.count(Drop.ACTION_OVER_RATE);
      refuse(
          session,
          Verdict.TOO_OFTEN,
          "At most " + ACTIONS_PER_SECOND + " actions are taken a second.");
    } else {
      route(session, Objects.requireNonNull(session.guest), action);
    }
  }

  /** The same for one from a datagram, which must not take the turn of one that was lost. */
  void actIfNext(Connection connection, Action action) throws MalformedException {
    Session session = playing(connection, "an Action");
    if (Integer.compareUnsigned(action.getNumber(), session.latestAction + 1) > 0) {
      tally.count(Drop.ACTION_OUT_OF_TURN);
    } else {
      act(connection, action);
    }
  }

  void watch(Connection connection, Watch watch) throws MalformedException {
    Session session = playing(connection, "a Watch");
    if (watch.getEntitiesCount() > PlayLimits.MAX_WATCHED) {
      throw new MalformedException(
          "a Watch names more than " + PlayLimits.MAX_WATCHED + " entities");
    }
    session.arrival().viewer().watch(watch.getEntitiesList(), session.home().round.frame());
  }

  private void route(Session session, Guest guest, Action action) {
    if (wiring.society().takes(guest, action)) {
      return;
    }
    switch (wiring.society().screen(guest, action)) {
      case Checked.Failed<Action>(Answer why) -> refuse(session, why.verdict(), why.message());
      case Checked.Passed<Action>(Action passed) -> {
        if (!session.home().zone.offer(new Input.Act(session.entityId(), passed))) {
          tally.count(Drop.INBOX_FULL);
          refuse(session, Verdict.TOO_OFTEN, "The server is overloaded.");
        }
      }
    }
  }

  private boolean isWithinRate(Session session) {
    long nowMs = wiring.clock().millis();
    if (session.actions == null) {
      session.actions = new TokenBucket(ACTIONS_PER_SECOND, 1_000, ACTION_BURST, nowMs);
    }
    return session.actions.take(nowMs);
  }

  private static void refuse(Session session, Verdict verdict, String message) {
    ActionResult.Builder result = ActionResult.newBuilder().setNumber(session.latestAction);
    session.arrival().viewer().answer(result.setVerdict(verdict).setMessage(message).build());
  }

  private static Session playing(Connection connection, String what) throws MalformedException {
    Session session = connection.session;
    if (session == null || !session.hasEntered()) {
      throw new MalformedException(what + " came before Entered");
    }
    return session;
  }
}
