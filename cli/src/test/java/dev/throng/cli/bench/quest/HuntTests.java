package dev.throng.cli.bench.quest;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.report.Figures;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

/**
 * Each check of a questing run can fail. A made-up server with 3,000 players, honest until a test
 * changes it, shows a witness a row of NPCs, of which 200 are in range and every other one walks.
 */
class HuntTests {
  private static final int SECONDS = 20;
  private static final int NPCS = 240;

  private final Deeds deeds = new Deeds();
  private Hunt.Server server = new Hunt.Server(2_000, 2_000, 600_000, 0);
  private Hunt.Ledger ledger = new Hunt.Ledger(3_000, 3_004);
  private BiPredicate<Integer, Integer> sends = (_, tick) -> tick % 3 == 0;
  private IntPredicate holds = _ -> true;
  private IntPredicate walks = npc -> npc % 2 == 0;
  private IntPredicate lives = _ -> true;
  private int strideMm = 1;

  HuntTests() {
    deeds.kills = 2_000;
    deeds.loots = 2_000;
    deeds.blowsByNpcs = 4_000;
    deeds.lines = 1_000;
    deeds.deliveries = 10_000;
  }

  @Test
  void honestServerHoldsWithExactFigures() {
    var line = new JsonObject();
    hunt().addTo(line);
    assertThat(hunt().failures()).isEmpty();
    assertThat(line.get("npcs_in_range_mean").getAsDouble()).isEqualTo(200);
    assertThat(line.get("npcs_moving_mean").getAsDouble()).isEqualTo(100);
    assertThat(line.get("npc_update_share").getAsDouble()).isEqualTo(1);
    assertThat(line.get("kills_s").getAsDouble()).isEqualTo(100);
  }

  @Test
  void npcsThatAreLeftOutOfTheViewOrDeadAreMissed() {
    holds = npc -> npc < 140;
    assertFailsWith("140.0 living NPCs in range, where about 200 were due");
    holds = _ -> true;
    lives = npc -> npc < 140;
    assertFailsWith("140.0 living NPCs in range");
  }

  @Test
  void npcsMustWander() {
    walks = npc -> npc % 5 == 0;
    assertFailsWith("only 20.0% of the NPCs were moving");
  }

  @Test
  void npcThatIsShownWalkingIsDueEachUpdateAndFasterOnesMakeUpForNone() {
    sends = (npc, tick) -> npc >= 40 || tick % 6 == 0;
    assertFailsWith("90.0% of the NPCs' updates");
    sends = (_, _) -> true;
    strideMm = 0;
    assertFailsWith("0.0% of the NPCs' updates");
  }

  @Test
  void playersMustDoWhatIsDue() {
    deeds.kills = 1_700;
    assertFailsWith("1700 kills, where about 2000 were due");
    deeds.kills = 2_000;
    deeds.loots = 1_700;
    assertFailsWith("1700 loots");
    deeds.loots = 2_000;
    deeds.lines = 800;
    assertFailsWith("800 lines");
    deeds.lines = 1_000;
    deeds.deliveries = 1_000;
    assertFailsWith("1000 deliveries, where about 10000 were due");
  }

  @Test
  void npcsMustFightBackDieRespawnAndRunTheirScripts() {
    deeds.blowsByNpcs = 500;
    assertFailsWith("500 blows by NPCs");
    deeds.blowsByNpcs = 4_000;
    server = new Hunt.Server(1_700, 2_000, 600_000, 0);
    assertFailsWith("1700 deaths of NPCs");
    server = new Hunt.Server(2_000, 1_400, 600_000, 0);
    assertFailsWith("1400 respawns");
    server = new Hunt.Server(2_000, 2_000, 560_000, 0);
    assertFailsWith("560000 script calls, where about 600000 were due");
    server = new Hunt.Server(2_000, 2_000, 600_000, 1);
    assertFailsWith("1 script calls failed");
  }

  @Test
  void lootMustBeStoredAndAnswersPrompt() {
    ledger = new Hunt.Ledger(3_000, 2_999);
    assertFailsWith("2999 of 3000 acknowledged loots");
    ledger = new Hunt.Ledger(3_000, 3_000);
    Figures.record(deeds.lootLatencies, 501);
    assertFailsWith("a loot's p99 latency");
    deeds.lootLatencies.reset();
    Figures.record(deeds.blowLatencies, 251);
    assertFailsWith("a blow's p99 latency");
  }

  private void assertFailsWith(String reason) {
    assertThat(hunt().failures()).singleElement().asString().contains(reason);
  }

  private Hunt hunt() {
    return new Hunt(new Wilds(3_000), SECONDS, deeds, watch(), 100, server, ledger);
  }

  private Lookout.Count watch() {
    var lookout = new Lookout(100_000);
    for (int tick = 0; tick <= 30 * SECONDS; tick++) {
      for (int npc = 0; npc < NPCS; npc++) {
        Gait gait = !lives.test(npc) ? Gait.DEAD : walks.test(npc) ? Gait.WALK : Gait.IDLE;
        var at = new Position(gait == Gait.WALK ? tick * strideMm : 0, 0, 250 + 500 * npc);
        if (sends.test(npc, tick) && (gait == Gait.WALK || tick == 0)) {
          lookout.decoded(new Lookout.Sighting(npc, tick, at, 64, gait, true));
        }
      }
      if (tick % 3 == 0) {
        lookout.census(holds, tick * 100.0 / 3);
      }
    }
    return lookout.take(1_000 * SECONDS);
  }
}
