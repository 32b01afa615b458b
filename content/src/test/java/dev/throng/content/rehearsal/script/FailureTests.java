package dev.throng.content.rehearsal.script;

import static dev.throng.content.rehearsal.script.Village.boar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailureTests {
  @TempDir Path folder;

  @Test
  void aCallThatFailsLeavesTheWorldAsOneThatDidNothing() {
    Playtest failed = Village.plain(folder);
    Playtest idle = Village.plain(folder);
    Playtest busy = Village.plain(folder);
    failed.failureOf(changeEverythingAndThrow(new ScriptException("boss.lua:7: oops")));
    idle.run((_, _) -> {});
    busy.run(FailureTests::changeEverything);
    assertThat(stateOf(failed)).isEqualTo(stateOf(idle)).isNotEqualTo(stateOf(busy));
    assertThat(failed.failures()).containsExactly("boss.lua:7: oops");
    assertThat(Playtest.notices(failed.hero())).isEmpty();
  }

  @Test
  void aReplaySkipsTheCallThatWasStoppedAndReachesTheSameState() {
    Playtest live = Village.plain(folder);
    Playtest replay = Village.plain(folder);
    live.run((zone, _) -> zone.random());
    replay.run((zone, _) -> zone.random());
    var stop = new ScriptException.Stopped("boss.py:3: took too long");
    assertThat(live.attempt(changeEverythingAndThrow(stop))).isEqualTo(Verdict.SCRIPT_FAILED);
    List<Output.ScriptStopped> stopped = live.outputs(Output.ScriptStopped.class);
    assertThat(stopped).containsExactly(new Output.ScriptStopped(2, "boss.py:3: took too long"));

    replay.rehearsal().submit(new Input.SkipCall(2, stopped.getFirst().message()));
    assertThat(replay.attempt((zone, _) -> zone.log("ran"))).isEqualTo(Verdict.SCRIPT_FAILED);
    assertThat(replay.log()).isEmpty();
    assertThat(replay.outputs(Output.ScriptStopped.class)).isEqualTo(stopped);
    assertThat(stateOf(replay)).isEqualTo(stateOf(live));
  }

  @Test
  void aPluginsOwnMistakesNameItsFileAndLine() {
    Playtest game = Village.plain(folder);
    int line = new Throwable().getStackTrace()[0].getLineNumber();
    String outOfBounds = game.failureOf((zone, _) -> zone.players().get(5).tell("Hello."));
    String unknown = game.failureOf((_, player) -> player.applyEffect("blesed", null));
    assertThat(outOfBounds).startsWith("FailureTests.java:" + (line + 1) + ": java.lang.");
    assertThat(unknown)
        .isEqualTo(
            "FailureTests.java:%d: there is no effect called 'blesed'; did you mean 'blessed'?",
            line + 2);
    assertThat(game.failureOf((_, _) -> fail(new LinkageError("two\nlines"))))
        .endsWith("two lines");
  }

  @Test
  void runningOutOfStackIsAStopThatAReplayMustBeToldOf() {
    Playtest game = Village.plain(folder);
    game.attempt((_, _) -> descend(Integer.MAX_VALUE));
    assertThat(game.outputs(Output.ScriptStopped.class).getFirst().message())
        .contains("FailureTests.java", "StackOverflowError");
    assertThat(game.property("coins")).isEqualTo(10L);
  }

  @Test
  void numbersThatAreNoNumbersAreRefusedAtEachEntrance() {
    Playtest game = Village.plain(folder);
    var origin = new Point(0, 0, 0);
    for (double bad : List.of(Double.NaN, Double.POSITIVE_INFINITY, -1e30, 1e30)) {
      var calls =
          new ArrayList<BiConsumer<Zone, Entity>>(
              List.of(
                  (_, player) -> player.damage(bad, null),
                  (_, player) -> player.heal(bad, null),
                  (_, player) -> player.restore("mana", bad),
                  (_, player) -> player.knockBack(origin, bad),
                  (_, player) -> player.startTimer("t", bad),
                  (_, player) -> player.setProperty("coins", bad),
                  (_, player) -> player.send("score", Map.of("points", bad)),
                  (zone, player) -> boar(zone).addThreat(player, bad),
                  (zone, _) -> zone.startTimer("t", bad),
                  (zone, _) -> zone.entitiesWithin(origin, bad)));
      for (Point at : List.of(new Point(bad, 0, 0), new Point(0, bad, 0), new Point(0, 0, bad))) {
        calls.add((_, player) -> player.teleport(at));
        calls.add((_, player) -> player.knockBack(at, 1));
        calls.add((zone, _) -> boar(zone).moveTo(at, true));
        calls.add((zone, _) -> zone.spawn("boar", at, null));
        calls.add((zone, _) -> zone.groundNear(at));
        calls.add((zone, _) -> zone.entitiesWithin(at, 1));
        calls.add((zone, _) -> zone.hasLineOfSight(origin, at));
      }
      assertThat(calls)
          .allSatisfy(call -> assertThat(game.failureOf(call)).contains("must be from"));
    }
    assertThat(game.<Point>ask((_, player) -> player.position())).isEqualTo(origin);
  }

  @Test
  void aKnockFromTheVerySpotStillMovesSomeone() {
    Playtest game = Village.plain(folder);
    game.run((_, player) -> player.knockBack(player.position(), 1));
    game.pass(1);
    Point end = game.ask((_, player) -> player.position());
    assertThat(Math.hypot(end.x(), end.z())).isBetween(0.9, 1.1);
  }

  @Test
  void wrongNamesAndWrongKindsOfEntitySayWhatIsWrong() {
    Playtest game = Village.plain(folder);
    Map<String, BiConsumer<Zone, Entity>> calls =
        Map.ofEntries(
            refused("did you mean 'mana'?", (_, player) -> player.resource("manna")),
            refused("did you mean 'might'?", (_, player) -> player.attribute("Might")),
            refused("did you mean 'jab'?", (_, player) -> player.use("jabb", null)),
            refused("did you mean 'errand'?", (_, player) -> player.startQuest("erand")),
            refused("did you mean 'fetch'?", (_, player) -> player.advanceQuest("errand", "fech")),
            refused("did you mean 'shrine'?", (_, player) -> player.isInside("shine")),
            refused("did you mean 'gate'?", (zone, _) -> zone.setOpen("gait", true)),
            refused("did you mean 'hill'?", (zone, _) -> zone.spawnPoint("hil")),
            refused("did you mean 'boar'?", (zone, _) -> zone.npcs("bore")),
            refused("no effect called null", (_, player) -> player.stacks(null)),
            refused("an entity is missing", (_, player) -> player.distanceTo(null)),
            refused("is outside the map", (_, player) -> player.teleport(new Point(301, 0, 0))),
            refused("heal and damage", (_, player) -> player.restore("health", 1)),
            refused("not -1", (_, player) -> player.giveExperience(-1)),
            refused("at most 500 characters", (_, player) -> player.say("a".repeat(501))),
            refused("no number is from 2 to 1", (zone, _) -> zone.randomInteger(2, 1)),
            refused("Hero is a player", (_, player) -> player.despawn()),
            refused("boar is an NPC", (zone, _) -> boar(zone).tell("Hello.")),
            refused("a state called 'dead'", (zone, _) -> boar(zone).setState("dead")),
            refused("only the handler of an NPC's state", (zone, _) -> boar(zone).actAsUsual()));
    calls.forEach((words, call) -> assertThat(game.failureOf(call)).contains(words));
  }

  @Test
  void aStaleHandleNeverTouchesTheNewcomerWhoHasItsClientId() {
    Playtest game = Village.plain(folder);
    game.rehearsal().afterEachTick(() -> {}); // The handle is of this very world.
    Performer leaver = game.join("Leaver", 1, 1);
    int clientId = leaver.actor().id();
    Entity kept = game.ask((zone, _) -> zone.entityByClientId(clientId));
    assertThat(game.<Entity>ask((zone, _) -> zone.entity(kept.id())))
        .isEqualTo(kept)
        .hasSameHashCodeAs(kept);
    assertThatThrownBy(() -> kept.damage(5, null))
        .hasMessageContaining("only be used inside a handler");
    leaver.leave();
    game.pass(151);
    Performer newcomer = game.join("Newcomer", 1, 1);
    assertThat(newcomer.actor().id()).isEqualTo(clientId);

    assertThat(game.failureOf((_, _) -> kept.damage(1_000, null))).contains("has left the zone");
    assertThat(game.failureOf((_, player) -> player.damage(1, kept))).contains("has left the zone");
    assertThat(game.<Boolean>ask((_, _) -> kept.exists())).isFalse();
    assertThat(game.<Entity>ask((zone, _) -> zone.entity(kept.id()))).isNull();
    assertThat(game.<Entity>ask((zone, _) -> zone.entityByClientId(clientId))).isNotEqualTo(kept);
    assertThat(newcomer.actor().isAlive()).isTrue();
  }

  @Test
  void anIdThatWasSavedMeansNobodyAfterARestart() {
    Playtest game = Village.plain(folder);
    game.run((zone, _) -> zone.setVariable("quarry", boar(zone).id()));
    game.restartAfter(Duration.ofSeconds(1));
    game.pass(0.5);

    assertThat(game.rehearsal().npcs("boar")).hasSize(1);
    assertThat(game.<Entity>ask((zone, _) -> zone.entity((long) zone.variable("quarry")))).isNull();
    game.run((zone, player) -> player.setProperty("coins", boar(zone).id())); // It fits one.
  }

  @Test
  void aPlayerIsToldOfFailuresAtMostEveryTenSecondsAndNeverTheirText() {
    Playtest game =
        Village.scriptedBy(
            folder,
            handlers ->
                handlers.on(
                    Event.Talked.class, "elder", (_, _) -> fail(new AssertionError("secret"))));
    Performer bystander = game.join("Bystander", 1, 1);
    game.talkTo("elder");
    game.talkTo("elder");
    assertThat(Playtest.notices(game.hero())).hasSize(1);
    game.pass(10);
    game.talkTo("elder");
    assertThat(Playtest.notices(game.hero())).hasSize(2).noneMatch(line -> line.contains("secret"));
    assertThat(Playtest.notices(bystander)).isEmpty();
    assertThat(game.failures()).hasSize(3);
  }

  private static void changeEverything(Zone zone, Entity player) {
    zone.random();
    zone.setVariable("v", 1);
    zone.startTimer("t", 5);
    zone.setOpen("gate", true);
    zone.spawn("boar", new Point(5, 0, 5), null);
    player.setVariable("v", 1);
    player.setProperty("coins", 0);
    player.setProperty("title", "Thief");
    player.startTimer("t", 5);
    player.startQuest("errand");
    player.tell("Thank you.");
    player.exchange(Map.of(), zone.drawLoot("pouch", player));
    player.setItemData(player.grantItem("sword").id(), "maker", "Thief");
    player.mail("Thanks", "", Map.of("sword", 1L));
    player.afterCommit("paid");
    zone.drop(player.position(), "herb", 1, null);
    boar(zone).setVariable("v", 1);
    boar(zone).damage(5, player);
  }

  private static BiConsumer<Zone, Entity> changeEverythingAndThrow(ScriptException failure) {
    return (zone, player) -> {
      changeEverything(zone, player);
      throw failure;
    };
  }

  private static Map.Entry<String, BiConsumer<Zone, Entity>> refused(
      String words, BiConsumer<Zone, Entity> call) {
    return Map.entry(words, call);
  }

  private static byte[] stateOf(Playtest game) {
    return game.rehearsal().world().checkpoint();
  }

  private static void fail(Error error) {
    throw error;
  }

  private static long descend(int levels) {
    return levels == 0 ? 0 : 1 + descend(levels - 1);
  }
}
