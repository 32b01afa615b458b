package dev.throng.engine.goods;

/**
 * What a character owns as it enters.
 *
 * @param family the holder that the account's characters in the realm share
 * @param idBlock a positive number that no other entry has had, from which new ids are made
 * @param fresh whether nothing has ever been committed for the character
 */
public record Estate(
    Holding own,
    long family,
    Holding shared,
    long idBlock,
    boolean fresh,
    int letters,
    int unreadLetters) {
  /** A block holds the ids from its number shifted by this. The first is kept for the store. */
  public static final int ID_BITS = 20;

  /** Blocks start here, so that their ids lie above every character's. */
  public static final long FIRST_BLOCK = 1 << 12;

  /** For a character that no store holds, and that has no relatives. */
  public static Estate ofNewcomer(long characterId) {
    long block = FIRST_BLOCK + characterId;
    return new Estate(Holding.EMPTY, block << ID_BITS, Holding.EMPTY, block, true, 0, 0);
  }
}
