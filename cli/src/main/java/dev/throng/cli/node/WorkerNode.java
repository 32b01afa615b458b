package dev.throng.cli.node;

import dev.throng.cli.workers.Lifeline;
import dev.throng.cli.workers.Orders;
import dev.throng.content.document.DocumentException;
import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Membership;
import dev.throng.server.ops.Logging;
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A zone node that a {@link ParentNode} has started, and that ends when it does. */
final class WorkerNode {
  private static final Duration TIME_FOR_KIN = Duration.ofSeconds(2);
  private static final Duration LOOK_EVERY = Duration.ofMillis(100);
  private static final Duration TIME_TO_EXIT = Duration.ofSeconds(3);

  private WorkerNode() {}

  static Duration longestStop(Settings settings) {
    return TIME_FOR_KIN
        .plus(settings.drainTimeout())
        .plus(settings.stopTimeout())
        .plus(TIME_TO_EXIT);
  }

  static void run(NodeOptions options, Path game, PrintWriter out)
      throws IOException, DocumentException, InterruptedException {
    Lifeline parent = Lifeline.open(System.in);
    Orders orders = parent.orders();
    Logging.setLabel("worker " + orders.number());
    Settings settings = options.exactly(orders.settings());
    Logging.setLevel(settings.logLevel());
    GameSource source = GameSource.read(game, settings, false);
    Ports.checkFree(settings);
    try (Node node = Node.start(settings, source, Objects.requireNonNull(settings.database()))) {
      StopSignal stop = StopSignal.trap();
      URI gamePort = Objects.requireNonNull(node.endpoints().game());
      out.println(
          parent.started(gamePort, node.endpoints().ops(), stop::raise, longestStop(settings)));
      out.flush();
      stop.await();
      // A database that is down must not use up the time for saving.
      CompletableFuture.runAsync(
              () -> closeWithKin(node.membership(), orders), Thread::startVirtualThread)
          .orTimeout(TIME_FOR_KIN.toMillis(), TimeUnit.MILLISECONDS)
          .exceptionally(_ -> null)
          .join();
    }
  }

  /**
   * Siblings usually stop together, so each first closes to new zones and waits for the others to.
   * One that is still open afterwards is staying, and may be given this one's zones.
   */
  private static void closeWithKin(Membership membership, Orders orders) {
    long deadlineNanos = System.nanoTime() + TIME_FOR_KIN.toNanos();
    membership.retire();
    membership.renew();
    while (System.nanoTime() - deadlineNanos < 0
        && membership.roll().refresh().members().stream()
            .anyMatch(member -> isOpenKin(member, orders))) {
      LockSupport.parkNanos(LOOK_EVERY.toNanos());
    }
  }

  private static boolean isOpenKin(Member member, Orders orders) {
    return orders.isKin(member.card().name()) && member.standing().open() && !member.lapsed();
  }
}
