package dev.throng.server.simulation;

import dev.throng.engine.Input;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.map.Admission;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.Seats;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One node's way to the {@link FakeStore}: in order, perhaps late, and lost if the node dies. */
final class FakeLane implements CharacterStore, Seats {
  private static final int RETRY_MS = 100;

  private final FakeStore store;
  private final SimNode node;
  private final Queue<Runnable> waiting = new ArrayDeque<>();

  /** Nothing is written while it is set. */
  boolean stalled;

  int barriers;

  FakeLane(FakeStore store, SimNode node) {
    this.store = store;
    this.node = node;
  }

  @Override
  public CompletableFuture<Admission> claim(long nodeId, long accountId, long characterId) {
    return node.lostDatabase
        ? CompletableFuture.failedFuture(new IOException("the database is out of reach"))
        : inTurn(() -> store.claim(nodeId, accountId, characterId));
  }

  @Override
  public CompletableFuture<Void> release(long nodeId, long accountId, Onward onward) {
    return inTurn(() -> store.release(nodeId, accountId, onward));
  }

  @Override
  public void write(List<? extends Write> writes) {
    queue(() -> store.write(writes));
  }

  @Override
  public CompletableFuture<Void> settled(Collection<Long> accountIds) {
    barriers++;
    return inTurn(() -> store.settled(accountIds));
  }

  @Override
  public CompletableFuture<MailReply> ask(long characterId, MailQuery query) {
    return store.ask(characterId, query);
  }

  @Override
  public CompletableFuture<BankReply> askBank(long characterId) {
    return store.askBank(characterId);
  }

  @Override
  public Runnable watchMail(long characterId, Consumer<Input.MailChanged> watcher) {
    return store.watchMail(characterId, watcher);
  }

  private <T> CompletableFuture<T> inTurn(Supplier<CompletableFuture<T>> job) {
    var started = new CompletableFuture<Void>();
    CompletableFuture<T> result = started.thenCompose(_ -> job.get());
    queue(() -> started.complete(null));
    return result;
  }

  private void queue(Runnable job) {
    waiting.add(job);
    if (waiting.size() == 1) {
      drain();
    }
  }

  private void drain() {
    if (stalled || node.lostDatabase) {
      node.after(RETRY_MS, this::drain);
      return;
    }
    while (!waiting.isEmpty()) {
      waiting.remove().run();
    }
  }
}
