package dev.throng.cli.bench;

import dev.throng.cli.bench.quest.Deeds;
import dev.throng.cli.bench.quest.Hunt;
import dev.throng.cli.bench.quest.Wilds;
import dev.throng.cli.bench.report.Addendum;
import dev.throng.server.audit.Turnover;
import dev.throng.server.store.Tables;
import java.io.IOException;
import java.util.List;

/** Has the players hunt, and asks the server and its database what came of it. */
final class Questing implements Sideline {
  private final Stage stage;
  private final List<Player> players;
  private final Deeds deeds = new Deeds();
  private Deeds whileWarming = new Deeds();
  private Deeds whileMeasuring = new Deeds();

  Questing(Stage stage, List<Player> players, List<WitnessPlayer> witnesses) {
    witnesses.forEach(WitnessPlayer::expectNpcs);
    this.stage = stage;
    this.players = players;
  }

  @Override
  public void start() {
    players.forEach(player -> player.startQuesting(deeds));
  }

  @Override
  public void begin() {
    whileWarming = deeds.take();
  }

  @Override
  public void end() {
    whileMeasuring = deeds.take();
  }

  @Override
  public Addendum finish(Scrape during, Testimony seen, double seconds) throws IOException {
    var server =
        new Hunt.Server(
            during.value("throng_npcs_deaths_total"),
            during.value("throng_npcs_spawns_total"),
            during.value("throng_scripts_calls_total"),
            during.value("throng_scripts_failed_total")
                + during.value("throng_scripts_stopped_total"));
    var loot =
        new Hunt.Ledger(
            whileWarming.loots + whileMeasuring.loots,
            new Turnover(Tables.at(stage.databaseUrl())).operations("loot"));
    return new Hunt(
        new Wilds(players.size()),
        seconds,
        whileMeasuring,
        seen.npcs,
        (double) seen.inRange / seen.censuses,
        server,
        loot);
  }
}
