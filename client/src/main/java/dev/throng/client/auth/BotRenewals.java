package dev.throng.client.auth;

import dev.throng.client.Renewal;
import dev.throng.client.auth.BotTickets.Issued;
import dev.throng.client.auth.BotTickets.Wanted;
import dev.throng.protocol.message.Disconnect.Reason;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;

/**
 * Renews the tickets of one realm's bots together. However many ask, the admin API has one request
 * at a time and at most five a second. It has a thread only while someone waits.
 */
final class BotRenewals {
  private static final int GATHER_MS = 200;
  private static final Renewal CLOSED =
      new Renewal.Denied(Reason.TIMED_OUT, "the source of the bots' tickets is closed");

  interface Office {
    List<Issued> issue(List<Wanted> bots) throws IOException;
  }

  private final Office office;
  private final Runnable gather;
  private final SequencedMap<Integer, CompletableFuture<Renewal>> waiting = new LinkedHashMap<>();
  private boolean serving;
  private boolean closed;

  BotRenewals(Office office) {
    this(office, BotRenewals::pause);
  }

  /** {@code gather} waits, before each request, for more bots to ask. */
  BotRenewals(Office office, Runnable gather) {
    this.office = office;
    this.gather = gather;
  }

  synchronized CompletableFuture<Renewal> renew(int index) {
    if (closed) {
      return CompletableFuture.completedFuture(CLOSED);
    } else if (!serving) {
      serving = true;
      Thread.ofVirtual().name("bot-renewals").start(this::serve);
    }
    // A ticket works once, so only the later of two requests may have it.
    var answer = new CompletableFuture<Renewal>();
    waiting.put(index, answer);
    return answer;
  }

  synchronized void close() {
    closed = true;
  }

  private void serve() {
    do {
      gather.run();
      answer(takeBatch());
    } while (goesOn());
  }

  private synchronized Map<Integer, CompletableFuture<Renewal>> takeBatch() {
    var batch = new HashMap<Integer, CompletableFuture<Renewal>>();
    while (batch.size() < BotTickets.MAX_BATCH && !waiting.isEmpty()) {
      var first = waiting.pollFirstEntry();
      batch.put(first.getKey(), first.getValue());
    }
    return batch;
  }

  private synchronized boolean goesOn() {
    serving = !waiting.isEmpty();
    return serving;
  }

  private void answer(Map<Integer, CompletableFuture<Renewal>> batch) {
    Renewal forTheRest = new Renewal.Postponed(Reason.TIMED_OUT, "no ticket was issued", 0);
    try {
      var wanted = batch.keySet().stream().map(index -> new Wanted(index, null, null)).toList();
      for (Issued issued : office.issue(wanted)) {
        CompletableFuture<Renewal> answer = batch.remove(issued.index());
        if (answer != null) {
          answer.complete(new Renewal.Granted(issued.ticket()));
        }
      }
    } catch (IOException e) {
      forTheRest = Renewals.after(e);
    }
    for (CompletableFuture<Renewal> answer : batch.values()) {
      answer.complete(forTheRest);
    }
  }

  private static void pause() {
    try {
      Thread.sleep(GATHER_MS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
