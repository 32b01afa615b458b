package dev.throng.server.audit;

import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * What an audit saw.
 *
 * @param at when its snapshot was taken
 * @param supplies by item
 * @param faults how many findings there were of each kind that had any
 * @param findings the first few of each kind
 */
public record Report(
    Instant at,
    long holdings,
    long uniqueItems,
    long ledgerRows,
    List<Supply> supplies,
    Map<Finding.Kind, Long> faults,
    List<Finding> findings) {
  /** All that there has ever been of an item or a currency. */
  public record Supply(String item, BigInteger minted, BigInteger burned, BigInteger held) {}

  public long faultCount() {
    return faults.values().stream().mapToLong(Long::longValue).sum();
  }
}
