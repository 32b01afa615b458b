package dev.throng.server.session;

import dev.throng.server.replication.Ration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Shares out turns between the network thread and its helpers. Each takes a batch whenever it is
 * free, so a helper that is slow to wake holds nobody up. All is over before the network thread
 * goes on, and so sessions need no locks.
 */
final class Crew {
  private static final int BATCH = 32;

  /** Waking a helper for less would cost more than it saves. */
  private static final int BATCHES_PER_HELPER = 3;

  private final Sender own;
  private final List<Helper> helpers;
  private final Executor threads;
  private final Semaphore helped = new Semaphore(0);

  /** Setting this publishes the fields below, and the turns. */
  private final AtomicInteger unclaimed = new AtomicInteger();

  private Turn[] turns = {};
  private int count;
  private Ration ration = Ration.FULL;
  private long nowMs;

  /** The first sender is the network thread's. */
  Crew(List<Sender> senders, Executor threads) {
    this.threads = threads;
    own = senders.getFirst();
    helpers = senders.stream().skip(1).map(Helper::new).toList();
  }

  void serve(Turn[] due, int dueCount, Ration allowed, long atMs) {
    turns = due;
    count = dueCount;
    ration = allowed;
    nowMs = atMs;
    int batches = Math.ceilDiv(count, BATCH);
    unclaimed.set(batches);
    for (int i = 0; i < Math.min(helpers.size(), (batches - 1) / BATCHES_PER_HELPER); i++) {
      helpers.get(i).wake();
    }
    int mine = 0;
    for (int batch = claim(); batch >= 0; batch = claim(), mine++) {
      serve(own, batch);
    }
    helped.acquireUninterruptibly(batches - mine);
  }

  /** Negative if none is left. */
  private int claim() {
    return unclaimed.getAndUpdate(left -> Math.max(0, left - 1)) - 1;
  }

  private void serve(Sender sender, int batch) {
    sender.serve(turns, batch * BATCH, Math.min(count, (batch + 1) * BATCH), ration, nowMs);
  }

  private final class Helper implements Runnable {
    private final Sender sender;
    private final AtomicBoolean awake = new AtomicBoolean();

    Helper(Sender sender) {
      this.sender = sender;
    }

    void wake() {
      if (awake.compareAndSet(false, true)) {
        threads.execute(this);
      }
    }

    @Override
    public void run() {
      try {
        for (int batch = claim(); batch >= 0; batch = claim()) {
          try {
            serve(sender, batch);
          } finally {
            helped.release();
          }
        }
      } finally {
        awake.set(false);
      }
    }
  }
}
