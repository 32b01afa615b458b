package dev.throng.cli.soak.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.audit.AuditCommand;
import dev.throng.cli.node.TestNode;
import dev.throng.cli.soak.ClusterOutcome;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.game.Network;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two real nodes that share no database are a cluster whose seats do not work. */
class DoubleLoginTests {
  private final List<String> said = new CopyOnWriteArrayList<>();
  private final Score score = new Score(said::add);
  private final AtomicReference<BotTickets> office = new AtomicReference<>();
  private final Turnstile turnstile = new Turnstile(office::get);

  @Test
  void sessionThatIsStillAnsweredAfterALaterOneHasEnteredIsCounted(@TempDir Path folder)
      throws Exception {
    Thread usher = Thread.startVirtualThread(turnstile);
    try (var east = TestNode.start(Fair.write(folder.resolve("east"), 1));
        var west = TestNode.start(Fair.write(folder.resolve("west"), 1));
        var eastOffice = new BotTickets(east.endpoints().admin(), east.adminToken());
        var westOffice = new BotTickets(west.endpoints().admin(), west.adminToken());
        var network = new Network()) {
      var venue = new Venue(network, turnstile, score, true);
      var memory = new Memory(ConcurrentHashMap.newKeySet());
      var bot = new Guest(0, venue, memory, new SplittableRandom(1));
      office.set(eastOffice);
      bot.queue();

      bot.logInAgain(bot.arrive());
      assertThat(outcome().doubleLogins()).as("on the node that has the seat").isZero();

      Visitor inTheEast = bot.arrive();
      office.set(westOffice);
      bot.logInAgain(inTheEast);
    } finally {
      usher.interrupt();
    }

    assertThat(outcome().doubleLogins()).isOne();
    assertThat(outcome().exitStatus()).isEqualTo(AuditCommand.FAULTS_FOUND);
    assertThat(said).singleElement().asString().startsWith("DOUBLE LOGIN: Bot#0 was answered");
  }

  private ClusterOutcome outcome() {
    return ClusterOutcome.of(1, Duration.ZERO, Map.of(), score.totals(), 0);
  }
}
