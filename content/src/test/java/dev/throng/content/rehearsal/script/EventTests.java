package dev.throng.content.rehearsal.script;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.script.Village.boar;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.HttpCall;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.content.rehearsal.goods.Shopper;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.chat.Invocation;
import dev.throng.engine.guild.Membership;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.rules.PartyRules;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.Respawn;
import dev.throng.protocol.message.Slot;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventTests {
  /** All but messages, which the tour sends for its own ends, and those of {@link WritingTests}. */
  private static final List<Class<? extends Event>> TYPES =
      Arrays.stream(Event.class.getPermittedSubclasses())
          .filter(type -> type != Event.Message.class)
          .filter(type -> type != Event.Writing.class && type != Event.Naming.class)
          .<Class<? extends Event>>map(type -> type.asSubclass(Event.class))
          .toList();

  @TempDir Path folder;

  @Test
  void everyEventComesWithWhatHappened() {
    var heard = new ArrayList<String>();
    Playtest game =
        Village.scriptedBy(
            folder, handlers -> onEach(handlers, (_, event) -> heard.add(describe(event))));
    tour(game);
    long sword = game.clerk().vault().ledger().get(1).unique();
    assertThat(game.failures()).isEmpty();
    assertThat(heard)
        .startsWith("Started")
        .containsOnlyOnce("Started", "Reloaded")
        .contains("Spawned Boar null", "Joined Hero", "StateChanged Boar idle chase")
        .containsSubsequence(
            "Interacted Hero gate door",
            "Talked Hero Elder",
            "Chose Hero Elder buy",
            "Used Hero jab Boar Point[x=3.0, y=0.0, z=0.0]",
            "Hit Hero jab Boar",
            "Damaged Boar Hero 5 jab",
            "Damaged Boar Hero 95 null",
            "Died Boar Hero",
            "Defeated Boar Hero",
            "EffectStarted Hero blessed Hero",
            "EffectEnded Hero blessed",
            "StageReached Hero errand fetch",
            "QuestCompleted Hero errand",
            "Gained Hero herb 2 script",
            "ItemUsed Hero herb null {} null",
            "Lost Hero herb 1 use",
            "Equipped Hero sword hand " + sword,
            "Unequipped Hero sword hand " + sword,
            "Enhanced Hero sword " + sword + " raised 1",
            "Command Hero wave at you [at, you]",
            "Committed Hero paid",
            "Timer bell Hero",
            "Entered Hero shrine",
            "Exited Hero shrine",
            "Died Hero null",
            "Respawned Hero",
            "PartyChanged Hero",
            "GuildChanged Hero",
            "Departing Hero cellar null",
            "TravelFailed Hero cellar null unavailable",
            "Reloaded",
            "Leaving Hero")
        .contains("LevelledUp Hero 2");
  }

  @Test
  void aThrowInAnyHookUndoesThatCallAndNothingElse() {
    var thrown = new HashSet<Class<?>>();
    var followed = new HashSet<Class<?>>();
    Playtest game =
        Village.scriptedBy(
            folder,
            handlers -> {
              onEach(
                  handlers,
                  (zone, event) -> {
                    zone.setVariable("broken", true);
                    zone.announce("Paid.");
                    zone.players().forEach(player -> player.setProperty("coins", 0));
                    zone.players().forEach(player -> player.take("herb", 1));
                    zone.players().forEach(player -> player.grant("gold", 5));
                    thrown.add(event.getClass());
                    throw new IllegalStateException("between payment and reward");
                  });
              onEach(handlers, (_, event) -> followed.add(event.getClass()));
            });
    tour(game);
    assertThat(thrown).containsExactlyInAnyOrderElementsOf(TYPES).isEqualTo(followed);
    assertThat(game.failures())
        .isNotEmpty()
        .allMatch(line -> line.matches("EventTests.java:\\d+: .*between payment and reward"));
    assertThat(game.outputs(Output.SaveVariables.class)).isEmpty();
    assertThat(game.hero().stored().state().table("variables")).isEqualTo(Stored.EMPTY);
    assertThat(game.clerk().vault().ledger())
        .map(line -> line.reason() + " " + line.item())
        .containsExactly("script herb", "script sword", "use herb");
    assertThat(game.hero().stored().level()).isEqualTo(2);
    assertThat(Playtest.notices(game.hero())).singleElement().asString().contains("has failed");
  }

  @Test
  void handlersHearOnlyTheirSubjectAndInTheOrderOfRegistration() {
    Playtest game =
        Village.scriptedBy(
            folder,
            handlers -> {
              handlers.on(Event.Damaged.class, null, (zone, _) -> zone.log("first"));
              handlers.on(Event.Damaged.class, "boar", (zone, _) -> zone.log("boar"));
              handlers.on(Event.Damaged.class, null, (zone, _) -> zone.log("last"));
            });
    game.run((zone, _) -> boar(zone).damage(1, null));
    game.run((_, player) -> player.damage(1, null));
    assertThat(game.log()).containsExactly("first", "boar", "last", "first", "last");
  }

  @Test
  void noHandlerRunsInsideAnother() {
    Playtest game =
        Village.scriptedBy(
            folder,
            handlers ->
                handlers.on(
                    Event.Damaged.class,
                    null,
                    (zone, event) -> zone.log("hurt to " + event.target().health())));
    game.run(
        (zone, player) -> {
          player.damage(10, null);
          player.damage(10, null);
          zone.log("still " + player.health());
        });
    assertThat(game.log()).containsExactly("still 100", "hurt to 80", "hurt to 80");
  }

  @Test
  void whatAHandlerOfLeavingSetsIsSaved() {
    Playtest game =
        Village.scriptedBy(
            folder,
            handlers ->
                handlers.on(
                    Event.Leaving.class,
                    "monk",
                    (_, event) -> event.player().setProperty("coins", 77)));
    game.relog();
    assertThat(game.property("coins")).isEqualTo(77L);
  }

  @Test
  void anNpcThatAScriptListensForIsSaidToTalk() {
    Playtest game = Village.plain(folder);
    assertThat(game.rehearsal().world().describe(game.npc("boar")).getTalks()).isFalse();
    game.scriptedBy(handlers -> handlers.on(Event.Talked.class, "boar", (_, _) -> {}));
    game.reload(Village.RULES);
    assertThat(game.rehearsal().world().describe(game.npc("boar")).getTalks()).isTrue();
  }

  private static void tour(Playtest game) {
    game.use("gate");
    game.talkTo("elder");
    game.choose("Buy.");
    game.hero()
        .act(
            Action.newBuilder()
                .setAttack(Attack.newBuilder().setAbility("jab").setTarget(game.npc("boar").id())));
    game.run((zone, player) -> boar(zone).damage(1_000, player));
    game.run((_, player) -> player.applyEffect("blessed", player));
    game.run((_, player) -> player.removeEffect("blessed"));
    game.run((_, player) -> player.startQuest("errand"));
    game.run((_, player) -> player.advanceQuest("errand", "fetch"));
    game.run((_, player) -> player.exchange(Map.of(), Map.of("herb", 2L, "sword", 1L)));
    game.hero().act(Shopper.using(bag(0), 0));
    move(game, bag(1), gear("hand"));
    move(game, gear("hand"), bag(1));
    game.hero()
        .act(Action.newBuilder().setEnhance(Enhance.newBuilder().setItem(Shopper.pick(bag(1), 1))));
    game.hero().consult(new Invocation("wave", "at you"), Ruling.class);
    game.run((_, player) -> player.afterCommit("paid"));
    game.run((_, player) -> player.startTimer("bell", 0));
    game.pass(0.1);
    game.run((_, player) -> player.teleport(new Point(10, 0, 10)));
    game.pass(0.1);
    game.hero().teleport(at(0, 0));
    game.run((_, player) -> player.damage(1_000, null));
    game.pass(0.1);
    game.hero().act(Action.newBuilder().setRespawn(Respawn.getDefaultInstance()));
    game.pass(0.2);
    game.rehearsal().tour().formParty(List.of(game.hero()), PartyRules.Loot.LEADER);
    game.hero().belong(new Membership(7, "Owls", "Member", 2));
    game.rehearsal().tour().guide().block("cellar");
    game.run((_, player) -> player.enterInstance("cellar", null, null, null));
    game.pass(0.2);
    game.reload(
        Village.RULES + "leaderboards: {kills: {}}\nschedules: {bell: {cron: '* * * * *'}}\n");
    game.run(
        (zone, _) -> {
          zone.setRealmVariable("war", true, null);
          zone.broadcast("news", null, null);
          zone.readLeaderboard("kills", 1, null, null);
          zone.fetch("weather", HttpCall.get("sky", "/", Map.of()), null);
        });
    game.rehearsal().skipWallTime(Duration.ofMinutes(1));
    game.pass(1.5);
    game.hero().leave();
  }

  private static void move(Playtest game, Slot from, Slot to) {
    var move = InventoryMove.newBuilder().setFrom(Shopper.pick(from, 1)).setTo(to);
    game.hero().act(Action.newBuilder().setInventoryMove(move));
  }

  private static void onEach(Handlers handlers, Handlers.Handler<Event> handler) {
    TYPES.forEach(type -> handlers.on(type, null, handler::handle));
  }

  private static String describe(Event event) {
    var words = new StringJoiner(" ").add(event.getClass().getSimpleName());
    for (RecordComponent component : event.getClass().getRecordComponents()) {
      try {
        Object value = component.getAccessor().invoke(event);
        words.add(value instanceof Entity entity ? entity.name() : String.valueOf(value));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(e.getMessage(), e);
      }
    }
    return words.toString();
  }
}
