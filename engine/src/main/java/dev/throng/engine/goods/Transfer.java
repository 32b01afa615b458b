package dev.throng.engine.goods;

/**
 * A line of the ledger: what one holder lost and another gained.
 *
 * @param operation the lines of one operation share it, and no others in the cluster
 * @param reason what kind of operation it was, such as {@code buy}
 * @param detail which vendor, recipe, drop or quest; it may be empty
 * @param unique the item's id, or 0
 */
public record Transfer(
    long operation,
    String reason,
    String detail,
    long from,
    long to,
    String item,
    long count,
    long unique) {
  /** What goods are minted from and burned to. */
  public static final long NOBODY = 0;
}
