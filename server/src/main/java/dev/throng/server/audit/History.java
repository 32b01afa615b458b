package dev.throng.server.audit;

import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has happened to an item, or to what someone holds.
 *
 * @param transfers the latest, oldest first
 * @param more whether the ledger has earlier ones that the limit left out
 * @param archivedBefore transfers before this may have left the ledger; null if none has
 * @param held where things are now. It is empty for a kind of item, which anyone may have.
 * @param damaged those of its holders whose goods could not be read
 */
public record History(
    List<Move> transfers,
    boolean more,
    @Nullable Instant archivedBefore,
    List<Held> held,
    List<Holder> damaged) {
  /** One transfer. Its {@code uniqueId} is 0 for goods that stack. */
  public record Move(
      Instant at,
      long operation,
      String reason,
      String detail,
      Holder from,
      Holder to,
      String item,
      long count,
      long uniqueId) {
    /** It is safe to print. */
    public String goods() {
      return describe(item, uniqueId, count);
    }
  }

  /** Something that someone has now. */
  public record Held(Holder holder, String item, BigInteger count, long uniqueId) {
    /** It is safe to print. */
    public String goods() {
      return describe(item, uniqueId, count);
    }
  }

  private static String describe(String item, long uniqueId, Number count) {
    boolean single = uniqueId != 0 && count.longValue() == 1;
    return (single ? "" : count + " ") + new Good(item, uniqueId).describe();
  }
}
