package dev.throng.cli.bench.quest;

import static dev.throng.cli.bench.report.Figures.atLeast;
import static dev.throng.cli.bench.report.Figures.percentileMs;
import static dev.throng.cli.bench.report.Figures.round;
import static dev.throng.cli.bench.report.Figures.under;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.report.Addendum;
import java.util.ArrayList;
import java.util.List;

/**
 * What a questing run came to, by the word of its players, its witnesses, the server and the
 * database.
 *
 * @param playersInRange of a witness, on average
 */
public record Hunt(
    Wilds wilds,
    double seconds,
    Deeds deeds,
    Lookout.Count npcs,
    double playersInRange,
    Server server,
    Ledger loot)
    implements Addendum {
  /** What its counters gained. */
  public record Server(double deaths, double spawns, double scriptCalls, double scriptFailures) {}

  /** The pickups of the whole run: as the players were told, and as the database had them later. */
  public record Ledger(long acknowledged, long stored) {}

  private static final double LEAST_SHARE = 0.95;
  private static final int MAX_BLOW_MS = 250;
  private static final int MAX_LOOT_MS = 500;

  /** Lakes have players and no NPCs, and ten witnesses are a small sample. */
  private static final double LEAST_SEEN_SHARE = 0.75;

  /** A stroll takes a little less time than the pause before it. */
  private static final double LEAST_MOVING_SHARE = 0.25;

  @Override
  public List<String> failures() {
    List<String> why = new ArrayList<>();
    checkNpcs(why);
    double kills = wilds.players() * seconds * 1_000 / Wilds.KILL_EVERY_MS;
    atLeast(why, "kills", deeds.kills, kills, LEAST_SHARE);
    atLeast(why, "deaths of NPCs", Math.round(server.deaths), kills, LEAST_SHARE);
    atLeast(why, "respawns", Math.round(server.spawns), kills, 0.8);
    atLeast(why, "blows by NPCs", deeds.blowsByNpcs, kills, LEAST_SHARE);
    atLeast(why, "loots", deeds.loots, kills, LEAST_SHARE);
    if (loot.stored < loot.acknowledged) {
      why.add("the ledger has " + loot.stored + " of " + loot.acknowledged + " acknowledged loots");
    }
    double lines = wilds.players() * seconds * 1_000 / Wilds.LINE_EVERY_MS;
    atLeast(why, "lines", deeds.lines, lines, LEAST_SHARE);
    atLeast(why, "deliveries", deeds.deliveries, deeds.lines * hearers(), LEAST_SEEN_SHARE);
    double thoughts = seconds * wilds.npcs() * Wilds.THOUGHTS_PER_SECOND;
    atLeast(why, "script calls", Math.round(server.scriptCalls), thoughts, LEAST_SHARE);
    if (server.scriptFailures > 0) {
      why.add(round(server.scriptFailures, 0) + " script calls failed");
    }
    under(why, "a blow's p99 latency", percentileMs(deeds.blowLatencies, 99), MAX_BLOW_MS, "ms");
    under(why, "a loot's p99 latency", percentileMs(deeds.lootLatencies, 99), MAX_LOOT_MS, "ms");
    return why;
  }

  @Override
  public void addTo(JsonObject line) {
    line.addProperty("npcs", wilds.npcs());
    line.addProperty("npcs_in_range_mean", round((double) npcs.alive / npcs.censuses, 1));
    line.addProperty("npcs_moving_mean", round((double) npcs.moving / npcs.censuses, 1));
    line.addProperty("npc_update_share", round(updateShare(), 3));
    line.addProperty("kills_s", round(deeds.kills / seconds, 1));
    line.addProperty("npc_deaths_s", round(server.deaths / seconds, 1));
    line.addProperty("npc_spawns_s", round(server.spawns / seconds, 1));
    line.addProperty("blows_by_npcs_s", round(deeds.blowsByNpcs / seconds, 1));
    line.addProperty("loots_s", round(deeds.loots / seconds, 1));
    line.addProperty("loots_acknowledged", loot.acknowledged);
    line.addProperty("loots_stored", loot.stored);
    line.addProperty("lines_s", round(deeds.lines / seconds, 1));
    line.addProperty("deliveries_s", round(deeds.deliveries / seconds, 1));
    line.addProperty("script_calls_s", round(server.scriptCalls / seconds, 0));
    line.addProperty("script_failures", round(server.scriptFailures, 0));
    line.addProperty("action_latency_p50_ms", round(percentileMs(deeds.blowLatencies, 50), 1));
    line.addProperty("action_latency_p99_ms", round(percentileMs(deeds.blowLatencies, 99), 1));
    line.addProperty("loot_latency_p50_ms", round(percentileMs(deeds.lootLatencies, 50), 1));
    line.addProperty("loot_latency_p99_ms", round(percentileMs(deeds.lootLatencies, 99), 1));
  }

  private void checkNpcs(List<String> why) {
    double alive = (double) npcs.alive / npcs.censuses;
    double due = Wilds.NPCS_FOR_A_PLAYER * playersInRange;
    if (!(alive >= LEAST_SEEN_SHARE * due)) {
      why.add(
          "a witness had %s living NPCs in range, where about %s were due"
              .formatted(round(alive, 1), round(due, 0)));
    }
    if (npcs.moving < LEAST_MOVING_SHARE * npcs.alive) {
      why.add("only " + round(100.0 * npcs.moving / npcs.alive, 1) + "% of the NPCs were moving");
    } else if (!(updateShare() >= LEAST_SHARE)) {
      why.add(round(100 * updateShare(), 1) + "% of the NPCs' updates due at 10 Hz came, not 95%");
    }
  }

  private double updateShare() {
    return npcs.tenthsUpdated / npcs.tenthsDue;
  }

  /** The speaker, and those of the players within 100 m who are within earshot. */
  private double hearers() {
    return 1 + playersInRange * Math.pow(Wilds.EARSHOT_METRES / 100.0, 2);
  }
}
