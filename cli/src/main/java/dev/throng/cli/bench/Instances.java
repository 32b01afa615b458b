package dev.throng.cli.bench;

import dev.throng.cli.bench.instance.Descent;
import dev.throng.cli.bench.instance.Dungeons;
import dev.throng.cli.bench.instance.Tenancy;
import dev.throng.cli.bench.report.Addendum;
import dev.throng.cli.process.Jvm;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Sends the players into their instances, and weighs the server with and without those. */
final class Instances implements Sideline {
  private final Stage stage;
  private final List<Player> players;
  private final Consumer<String> progress;
  private Tenancy.Memory without = new Tenancy.Memory(0, 0);

  Instances(Stage stage, List<Player> players, Consumer<String> progress) {
    this.stage = stage;
    this.players = players;
    this.progress = progress;
  }

  @Override
  public void start() throws IOException, InterruptedException {
    without = weigh();
    double startMs = Network.nowMs();
    players.forEach(Player::expectJourney);
    Descent.lead(players.stream().map(Player::client).toList());
    progress.accept(
        "%s instances were entered in %s s"
            .formatted(
                new Dungeons(players.size()).count(),
                Math.round((Network.nowMs() - startMs) / 1000)));
  }

  @Override
  public Addendum finish(Scrape during, Testimony seen, double seconds)
      throws IOException, InterruptedException {
    return new Tenancy(
        new Dungeons(players.size()),
        (int) during.value("throng_zones") - 1,
        (int) during.value("throng_scripts_sets") - 1,
        (int) players.stream().filter(Instances::isWithItsParty).count(),
        without,
        weigh());
  }

  private static boolean isWithItsParty(Player player) {
    GameClient game = player.client();
    return Descent.isInside(game) && player.othersInView() == Dungeons.PARTY_SIZE - 1;
  }

  private Tenancy.Memory weigh() throws IOException, InterruptedException {
    Jvm.collectGarbage(stage.server());
    return new Tenancy.Memory(
        stage.scrape().value("jvm_gc_live_data_size_bytes") / (1 << 20),
        Jvm.residentMb(stage.server()));
  }
}
