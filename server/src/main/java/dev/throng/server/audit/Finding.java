package dev.throng.server.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something in the database that must never be.
 *
 * @param uniqueId 0 unless it concerns one unique item
 * @param message one line, which is safe to print
 */
public record Finding(
    Kind kind, List<Holder> holders, @Nullable String item, long uniqueId, String message) {
  /** Which check it failed. */
  public enum Kind {
    /** What is held of an item or a currency is not what was minted less what was burned. */
    SUPPLY,
    /** A holder does not have what its rows of the ledger come to. */
    BALANCE,
    /** A row of the ledger lacks its other side. */
    TRANSFER,
    /** A unique item has two owners, or {@code unique_items} is wrong about it. */
    UNIQUE,
    /** A holding is that of a letter or a family that does not exist. */
    ORPHAN,
    /** A holding cannot be read. */
    DAMAGED
  }
}
