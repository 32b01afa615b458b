package dev.throng.cli.bench.cluster;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.throng.cli.bench.cluster.Rollout.Books;
import dev.throng.cli.bench.cluster.Rollout.End;
import dev.throng.cli.bench.cluster.Rollout.Fight;
import dev.throng.cli.bench.cluster.Rollout.Replacement;
import dev.throng.cli.bench.cluster.Trooper.Spell;
import dev.throng.cli.bench.load.Battle;
import dev.throng.client.core.Continuity;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each test spoils one thing in a deploy that holds. */
class DeployVerdictTests {
  private static final int PLAYERS = 200;
  private static final Spell CALM = spell(0, 0, 0, 0, 110);

  private final List<Spell> aboard = new ArrayList<>(nCopies(PLAYERS, moved(300)));
  private final List<Spell> others = new ArrayList<>(nCopies(PLAYERS, CALM));
  private final Battle before = battle();
  private final Battle during = battle();
  private final Battle after = battle();
  private End end = new End(List.of(CALM), PLAYERS, 0, 0);
  private Books books = new Books(500, 0);
  private int exitStatus;

  @Test
  void smoothDeployHolds() {
    assertThat(result().failures()).isEmpty();
    assertThat(result().notes()).isEmpty();
    assertThat(result().exitStatus()).isZero();
    assertThat(result().toJson())
        .contains("\"disconnects\":0,", "\"pause_p99_ms\":300,", "\"usual_gap_p99_ms\":110,")
        .contains("\"holds\":true");
  }

  @Test
  void pauseMayBeLongForOneBotInAHundredAndNoMore() {
    aboard.set(0, moved(1_400));
    aboard.set(1, moved(1_200));
    assertThat(result().failures()).isEmpty();
    assertThat(figure("pause_max_ms")).isEqualTo(1_400);

    aboard.set(2, moved(1_000));
    assertMisses("the pause's p99 was 1000.00 ms, not under 1000");
    assertThat(figure("pause_p50_ms")).isEqualTo(300);
  }

  @Test
  void everyKindOfInterruptionIsADisconnectWheneverItComes() {
    aboard.set(0, spell(1, 1, 0, 0, 300));
    others.set(0, spell(0, 0, 0, 1, 110));
    end = new End(List.of(new Spell(Continuity.UNBROKEN, 1, 0)), PLAYERS, 1, 0);
    assertMisses("disconnects: 4");
    assertThat(figure("disconnects")).isEqualTo(4);
  }

  @Test
  void fallbackIsNoDisconnectAndNoLiveMove() {
    aboard.set(0, spell(0, 0, 1, 0, 300));
    assertMisses(
        "bots that were saved and sent to enter again: 1", "only 199 of 200 bots were moved live");
    assertThat(figure("disconnects")).isZero();
  }

  @Test
  void actionsThatWereLostOrStillWaitAreUnanswered() {
    during.abandoned = 2;
    end = new End(List.of(), PLAYERS, 0, 3);
    assertMisses("actions that had no answer: 5");
  }

  @Test
  void oldNodeMustHaveHadItsShareAndExitCleanly() {
    aboard.add(moved(300));
    exitStatus = 3;
    assertMisses("old-1 had 201 players, not 200", "old-1 exited with 3");
  }

  @Test
  void allMustStillBePlaying() {
    end = new End(List.of(), PLAYERS - 1, 0, 0);
    assertMisses("only 199 of 200 were playing at the end");
  }

  @Test
  void botsMustFightEachOtherAndNpcsOnBothSidesOfIt() {
    before.strikes = 190;
    after.mauls = 0;
    assertMisses(
        "there was too little fighting in arena1 before the deploy",
        "there was too little fighting in arena1 after the deploy");
  }

  @Test
  void auditMustBeCleanAndOfSomething() {
    books = new Books(500, 2);
    assertMisses("faults in the audit: 2");
    books = new Books(0, 0);
    assertMisses("no kill was paid for, so the audit shows little");
  }

  @Test
  void stallOfBystandersIsOnlyNoted() {
    others.set(0, spell(0, 0, 0, 0, 1_500));
    assertThat(result().failures()).isEmpty();
    assertThat(result().notes()).singleElement().asString().contains("overloaded");
    assertThat(figure("other_gap_max_ms")).isEqualTo(1_500);
  }

  @Test
  void baselineIsPrintedAndNotJudged() {
    Rollout live = rollout();
    aboard.replaceAll(_ -> spell(0, 0, 0, 1, 4_000));
    var both = new DeployResult(live, rollout());
    JsonObject line = JsonParser.parseString(both.toJson()).getAsJsonObject();
    assertThat(both.exitStatus()).isZero();
    assertThat(line.getAsJsonObject("baseline").get("disconnects").getAsInt()).isEqualTo(PLAYERS);
    assertThat(line.get("disconnects").getAsInt()).isZero();
  }

  private void assertMisses(String... why) {
    assertThat(result().failures()).containsExactly(why);
    assertThat(result().exitStatus()).isEqualTo(4);
  }

  private int figure(String key) {
    return JsonParser.parseString(result().toJson()).getAsJsonObject().get(key).getAsInt();
  }

  private DeployResult result() {
    return new DeployResult(rollout(), null);
  }

  private Rollout rollout() {
    return new Rollout(
        new DeployPlan(PLAYERS, 1, false, Duration.ZERO, Duration.ofSeconds(3)),
        nCopies(PLAYERS, CALM),
        List.of(
            new Replacement("old-1", exitStatus, 900, List.of(200L), List.copyOf(aboard), others)),
        end,
        List.of(new Fight(before, 3)),
        List.of(new Fight(during, 3)),
        List.of(new Fight(after, 3)),
        books);
  }

  private static Battle battle() {
    var battle = new Battle();
    battle.strikes = battle.hits = 380;
    battle.mauls = battle.ripostes = 50;
    return battle;
  }

  private static Spell moved(int gapMs) {
    return spell(1, 0, 0, 0, gapMs);
  }

  private static Spell spell(int moves, int resumes, int travels, int reentries, int gapMs) {
    return new Spell(new Continuity(moves, resumes, travels, reentries, gapMs), 0, 0);
  }
}
