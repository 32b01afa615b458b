package dev.throng.cli.script;

import static dev.throng.cli.script.ScriptedGame.resource;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.engine.Identity;
import dev.throng.engine.chat.Invocation;
import dev.throng.engine.guild.Membership;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.remote.Reply;
import dev.throng.engine.rules.PartyRules;
import dev.throng.engine.script.Review;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Choose;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.InventoryUse;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Place;
import dev.throng.protocol.message.Respawn;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.message.Verdict;
import dev.throng.scripting.binding.Api;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The same cases, written in each language, play one story through the real engine. They hand all
 * that they are given back to it, so equal transcripts show that values cross both ways alike.
 */
class ConformanceTests {
  enum Language {
    LUA("cases.lua", "scripts/cases.lua", 1),
    PYTHON("cases.py", "scripts/cases.py", 40),
    JAVA("Cases.java", "plugins/game.jar!Cases.java", 10);

    final String file;
    final String place;
    final int rebuildTicks;

    Language(String file, String place, int rebuildTicks) {
      this.file = file;
      this.place = place;
      this.rebuildTicks = rebuildTicks;
    }
  }

  private record Performance(
      Spy spy, List<String> log, List<Envelope> heard, ByteBuffer checkpoint) {}

  @TempDir static Path folders;
  private static Performance reference;

  @BeforeAll
  static void playInJavaWithNoRebuilds() {
    ScriptedGame.writeJar(folders.resolve("JAVA"), "Cases", resource(Language.JAVA.file));
    for (Language language : List.of(Language.LUA, Language.PYTHON)) {
      ScriptedGame.write(folders.resolve(language.name()), language.place, resource(language.file));
    }
    reference = play(Language.JAVA, Integer.MAX_VALUE);
  }

  @Test
  void theStoryGoesAsItShould() {
    assertThat(reference.spy().transcript)
        .contains(
            "zone.setVariable['copy', {list=[1, 2.5, false], text='é🐺'}]",
            "zone.setVariable['ground', {x=1.5, y=0.0, z=2.0}]",
            "zone.setVariable['same', true]",
            "zone.setVariable['party.members', ['Ona']]",
            "zone.setVariable['who', ['Ona', 'monk', 'town', 1, true, true]]",
            "zone.setVariable['afar', [true, true, 1.8934596E9]]",
            "zone.setVariable['realm_changed.value', ['é🐺']]",
            "zone.setVariable['broadcast.data', {count=3}]",
            "zone.setVariable['leaderboard_read.top', [{name='Ona', rank=1, score=1099511627776}]]",
            "zone.setVariable['fetched.json', {heard=['why']}]",
            "zone.setVariable['fetched.failure', {message='Gone', reason='timeout'}]",
            "zone.setVariable['scheduled.name', 'hourly']",
            "zone.setVariable['points', [100, 100, 50, 3.0]]",
            "zone.setVariable['own', [1, 'Brother']]",
            "zone.setVariable['damaged.amount', 12]",
            "zone.setVariable['marks', [1, 'wait', false]]",
            "zone.setVariable['uniques', [true, true, true, true, true, false]]",
            "zone.setVariable['deals', [true, true, true, true, true, false]]",
            "zone.setVariable['refusal.reason', 'cannot_pay']",
            "zone.setVariable['counts', [8589934580, 2, 2, true]]",
            "zone.setVariable['kind.data', {omen='good'}]",
            "zone.setVariable['item_used.data', {charges=3, maker='é🐺'}]",
            "zone.setVariable['committed.name', 'dealt']",
            "zone.setVariable['enhanced.outcome', 'raised']",
            "zone.setVariable['command.words', ['la', 'é🐺']]",
            "zone.setVariable['channels', [false, true]]",
            "zone.setVariable['channels', [true, false]]",
            "zone.setVariable['caught', true]",
            "zone.setVariable['travel_failed.reason', 'not_allowed']",
            "zone.setVariable['copy of', ['den', 0, 1, ['pit']]]",
            "zone.setVariable['only wolves', true]");
    assertThat(reference.spy().transcript)
        .noneMatch(line -> line.contains("only elders") || line.contains("timer.name', 'never"));
    assertThat(reference.heard())
        .map(told -> told.getNotice().getText())
        .contains("Hear ye", "Hello", "Psst")
        .doesNotContain("Never heard");
  }

  @ParameterizedTest
  @EnumSource
  void eachLanguagePlaysItAlikeThoughRebuiltBetweenTicks(Language language) {
    Performance played = play(language, language.rebuildTicks);

    assertThat(played.log())
        .filteredOn(line -> line.startsWith("failed") || line.startsWith("stopped"))
        .singleElement()
        .asString()
        .startsWith("failed: %s:%d: ".formatted(language.place, failingLine(language)))
        .contains("unknown");
    assertThat(played.spy().transcript).containsExactlyElementsOf(reference.spy().transcript);
    assertThat(played.heard()).isEqualTo(reference.heard());
    assertThat(played.checkpoint()).isEqualTo(reference.checkpoint());

    assertThat(played.spy().events)
        .as("events that the cases cover")
        .contains(Event.class.getPermittedSubclasses());
    for (Class<?> handle : Api.handles()) {
      assertThat(played.spy().methods)
          .as("methods that the cases cover")
          .contains(handle.getMethods());
    }
  }

  private static Performance play(Language language, int rebuildTicks) {
    var spy = new Spy();
    try (var game = new ScriptedGame(folders.resolve(language.name()), spy::watching)) {
      Rehearsal rehearsal = game.rehearsal;
      Performer player = game.player;
      rehearsal.afterEachTick(
          () -> {
            if (rehearsal.world().now() % rebuildTicks == 0) {
              rehearsal.rebuild();
            }
          });
      assertThat(
              rehearsal.runUntil(() -> !rehearsal.npcs("elder").isEmpty(), Duration.ofSeconds(5)))
          .isTrue();
      int elder = rehearsal.npcs("elder").getFirst().id();
      act(player, Action.newBuilder().setInteract(Interact.newBuilder().setNpc(elder)));
      int talk =
          player.heard().stream()
              .filter(Envelope::hasTalk)
              .findFirst()
              .orElseThrow()
              .getTalk()
              .getNumber();
      act(player, Action.newBuilder().setChoose(Choose.newBuilder().setTalk(talk).setChoice(0)));
      act(player, Action.newBuilder().setInteract(Interact.newBuilder().setObject("front")));
      rehearsal.join(Identity.of("Pim", "monk"), null, 1);
      assertThat(game.step("deal")).as("%s", game.log).isEqualTo(Verdict.ACCEPTED);
      rehearsal.tour().formParty(List.of(player), PartyRules.Loot.LEADER);
      player.belong(new Membership(7, "Owls", "Officer", 1));
      handleCharm(player);
      write(player);
      sing(player);
      reachAfar(game);
      for (String step :
          List.of("zone", "read", "act", "follow", "fail", "recover", "slay", "fall")) {
        assertThat(game.step(step))
            .as("%s: %s", step, game.log)
            .isEqualTo(step.equals("fail") ? Verdict.SCRIPT_FAILED : Verdict.ACCEPTED);
        rehearsal.run(Duration.ofMillis(400));
      }
      act(player, Action.newBuilder().setRespawn(Respawn.getDefaultInstance()));
      rehearsal.reload(game.game);
      rehearsal.run(Duration.ofMillis(400));
      for (String step : List.of("sail", "delve", "emerge")) {
        assertThat(game.step(step)).as("%s: %s", step, game.log).isEqualTo(Verdict.ACCEPTED);
        rehearsal.run(Duration.ofMillis(200));
      }
      player.leave();
      return new Performance(
          spy, game.log, player.heard(), ByteBuffer.wrap(rehearsal.world().checkpoint()));
    }
  }

  private static void reachAfar(ScriptedGame game) {
    game.rehearsal
        .realm()
        .answerWith(
            fetch ->
                fetch.host().equals("oracle")
                    ? new Reply.Response(200, "", Map.of("heard", fetch.body()))
                    : new Reply.Failed(Reply.Reason.TIMEOUT, "Gone"));
    assertThat(game.step("reach")).as("%s", game.log).isEqualTo(Verdict.ACCEPTED);
    game.rehearsal.skipWallTime(Duration.ofHours(1));
    game.rehearsal.run(Duration.ofMillis(100));
  }

  private static void write(Performer player) {
    assertThat(player.write(TextUse.CHAT, "é🐺", "map")).isEqualTo(new Review.Passed("é🐺!"));
    assertThat(player.write(TextUse.FAMILY_NAME, "Stone", ""))
        .isEqualTo(new Review.Refused(Verdict.FILTERED, "Not Stone"));
  }

  /** Twice, so that the second shows what the first did. */
  private static void sing(Performer player) {
    for (int i = 0; i < 2; i++) {
      assertThat(player.consult(new Invocation("sing", "la é🐺"), Ruling.class))
          .isEqualTo(Ruling.DONE);
    }
  }

  /** Uses it, puts it on, takes it off and enhances it. */
  private static void handleCharm(Performer player) {
    Slot bag = Slot.newBuilder().setPlace(Place.PLACE_BAG).setIndex(0).build();
    Slot neck = Slot.newBuilder().setPlace(Place.PLACE_GEAR).setGear("neck").build();
    act(player, Action.newBuilder().setInventoryUse(InventoryUse.newBuilder().setItem(one(bag))));
    for (List<Slot> way : List.of(List.of(bag, neck), List.of(neck, bag))) {
      var move = InventoryMove.newBuilder().setFrom(one(way.getFirst())).setTo(way.getLast());
      act(player, Action.newBuilder().setInventoryMove(move));
    }
    act(player, Action.newBuilder().setEnhance(Enhance.newBuilder().setItem(one(bag))));
  }

  private static Pick one(Slot slot) {
    return Pick.newBuilder().setSlot(slot).setCount(1).build();
  }

  private static void act(Performer player, Action.Builder action) {
    assertThat(player.act(action).getVerdict()).as("%s", action).isEqualTo(Verdict.ACCEPTED);
  }

  private static long failingLine(Language language) {
    return 1
        + resource(language.file).lines().takeWhile(line -> !line.endsWith("fails here")).count();
  }
}
