package dev.throng.engine.ledger;

/**
 * How many letters a player has, as far as its zone has heard. Letters from the game and those that
 * come back cannot be turned away, and keep their goods for good; so their causes are stopped
 * instead, while it overflows.
 */
public final class Mailbox {
  public static final int OVERFLOWS_AT = 1_000;

  private int letters;

  Mailbox(int letters) {
    this.letters = letters;
  }

  public boolean overflows() {
    return letters >= OVERFLOWS_AT;
  }

  /** Takes the store's count. */
  public void counted(int total) {
    letters = total;
  }

  /** Follows letters that have come or, below 0, have gone. */
  public void add(int more) {
    letters += more;
  }
}
