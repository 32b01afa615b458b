package dev.throng.server.shared;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Delivers on the thread of a sender, one message at a time. What a listener sends waits until all
 * have heard the message before it, as it would on a real bus.
 */
final class MemoryBus implements Bus {
  private final Listeners listeners = new Listeners();
  private final Queue<Runnable> deliveries = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean delivering = new AtomicBoolean();

  @Override
  public void publish(String channel, byte[] message) {
    send(channel, message);
  }

  @Override
  public void send(String channel, byte[] message) {
    deliveries.add(() -> listeners.tell(channel, message));
    while (!deliveries.isEmpty() && delivering.compareAndSet(false, true)) {
      try {
        Runnable next = deliveries.poll();
        if (next != null) {
          next.run();
        }
      } finally {
        delivering.set(false);
      }
    }
  }

  @Override
  public Subscription subscribe(String channel, Consumer<byte[]> listener) {
    listeners.add(channel, listener);
    return () -> listeners.remove(channel, listener);
  }
}
