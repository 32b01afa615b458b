package dev.throng.engine.goods;

/**
 * A line in the log of a guild's bank.
 *
 * @param name the member's
 * @param change below zero for a withdrawal
 */
public record BankEntry(String name, String goods, long change, long atMs) {
  /** How many a bank keeps. */
  public static final int KEPT = 50;

  public boolean isDeposit() {
    return change > 0;
  }
}
