package dev.throng.engine.trade;

import dev.throng.protocol.message.Trade;

/** One player's side of its present trade or invitation, or of its last. */
final class Seat {
  /**
   * What any change adds to the revision, but for the player's own offer, which adds 1. So a client
   * may lock the revision that its offer will make, and nothing else can lead to that number.
   */
  private static final int FOREIGN_STEP = 100;

  Trade.State state = Trade.State.CANCELLED;

  /** A serial. */
  long partner;

  // The partner may have left by the time that a trade settles.
  int partnerId;
  String partnerName = "";

  int revision;
  Offer offer = Offer.NOTHING;
  boolean locked;
  boolean confirmed;

  /** What the player has yet to be told of why things are as they are. */
  String message = "";

  /** Only that of the player who invited counts. */
  long deadlineTick;

  /** While it is settling. */
  long operation;

  boolean isTrading() {
    return state == Trade.State.OPEN || state == Trade.State.SETTLING;
  }

  boolean isInvitation() {
    return state == Trade.State.INVITING || state == Trade.State.INVITED;
  }

  void reviseOwn(Offer next) {
    offer = next;
    revise(1);
  }

  void reviseForeign() {
    revise(FOREIGN_STEP);
  }

  private void revise(int step) {
    revision += step;
    locked = false;
    confirmed = false;
  }
}
