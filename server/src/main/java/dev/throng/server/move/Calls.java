package dev.throng.server.move;

import dev.throng.server.peers.Peers.Call;
import dev.throng.server.zone.ZoneId;
import java.util.List;

/** What nodes say to each other about moves. Any two builds must agree on it, so only add to it. */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
final class Calls {
  enum Verdict {
    ACCEPTED,
    UNFIT,
    REFUSED
  }

  record Answer(Verdict verdict, String why) {
    static final Answer ACCEPTED = new Answer(Verdict.ACCEPTED, "");

    static Answer of(Setback setback) {
      return new Answer(setback.isUnfit() ? Verdict.UNFIT : Verdict.REFUSED, setback.why());
    }
  }

  record Proposal(String attempt, ZoneId zone, Terms terms, double timeMs) {}

  record Rehearsal(String attempt, byte[] handover, long groundDigest) {}

  /** It is answered with how many clients are standing by. */
  record Muster(String attempt, List<String> resumeTokens, double timeMs) {}

  record Transfer(String attempt, long from, byte[] handover) {}

  record Late(ZoneId zone, byte[] inputs, List<Courier.Ending> endings) {}

  /** The node is 0 for whichever is best. */
  record Order(ZoneId zone, long node) {}

  record Report(List<Outcome> zones) {}

  static final Call<Proposal, Answer> PROPOSE =
      new Call<>("move-propose", Proposal.class, Answer.class);
  static final Call<Rehearsal, Answer> REHEARSE =
      new Call<>("move-rehearse", Rehearsal.class, Answer.class);
  static final Call<Muster, Integer> MUSTER =
      new Call<>("move-muster", Muster.class, Integer.class);
  static final Call<Transfer, Answer> TRANSFER =
      new Call<>("move-transfer", Transfer.class, Answer.class);
  static final Call<String, Boolean> CANCEL =
      new Call<>("move-cancel", String.class, Boolean.class);
  static final Call<Late, Boolean> FORWARD = new Call<>("move-forward", Late.class, Boolean.class);

  static final Call<Order, Outcome> MOVE = new Call<>("move", Order.class, Outcome.class);

  /** The question is a limit in ms. */
  static final Call<Long, Report> DRAIN = new Call<>("drain", Long.class, Report.class);

  static final Call<Boolean, Boolean> REOPEN = new Call<>("reopen", Boolean.class, Boolean.class);

  private Calls() {}
}
