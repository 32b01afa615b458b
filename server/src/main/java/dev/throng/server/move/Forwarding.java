package dev.throng.server.move;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.protocol.message.Disconnect;
import dev.throng.server.zone.Address;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;

/** Where the sessions that have lately moved away have gone, for as long as they could resume. */
public final class Forwarding {
  private record Entry(
      String resumeToken, long accountId, Address address, Courier courier, long untilMs) {}

  private final SequencedMap<String, Entry> byToken = new LinkedHashMap<>();
  private final Map<Long, Entry> byAccount = new HashMap<>();

  public void add(
      String resumeToken, long accountId, Address address, Courier courier, long untilMs) {
    var entry = new Entry(resumeToken, accountId, address, courier, untilMs);
    byToken.putLast(resumeToken, entry);
    byAccount.put(accountId, entry);
  }

  public Optional<Address> addressOf(String resumeToken) {
    return Optional.ofNullable(byToken.get(resumeToken)).map(Entry::address);
  }

  /** Ends the account's session where it has gone, if it has. */
  public CompletableFuture<Void> end(long accountId, Disconnect why) {
    Entry entry = byAccount.get(accountId);
    return entry == null
        ? completedFuture(null)
        : entry.courier().send(List.of(), List.of(Courier.Ending.of(entry.resumeToken(), why)));
  }

  public void forget(String resumeToken) {
    Entry entry = byToken.remove(resumeToken);
    if (entry != null) {
      byAccount.remove(entry.accountId(), entry);
    }
  }

  public void expire(long nowMs) {
    while (!byToken.isEmpty() && byToken.sequencedValues().getFirst().untilMs() <= nowMs) {
      forget(byToken.sequencedKeySet().getFirst());
    }
  }
}
