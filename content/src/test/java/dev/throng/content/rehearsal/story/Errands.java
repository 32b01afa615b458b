package dev.throng.content.rehearsal.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Stored;
import dev.throng.engine.ledger.Books;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Interact;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The setting of stories about quests and chests with goods. Bags have three slots. */
abstract class Errands {
  static final String RULES =
      """
      combat: {linger: 0s}
      levels: {experience: [100, 1000]}
      economy: {bag: {slots: 3}}
      currencies: {gold: {name: Gold, max: 1000}}
      gearSlots: {hand: {name: Hand}}
      items:
        pelt: {name: Pelt, stack: 10}
        gem: {name: Gem, stack: 10}
        sword: {name: Sword, slots: [hand]}
      loot:
        lucky: {oneOf: [{item: gem}, {item: sword}]}
        purse: {each: [{item: gold, min: 10, max: 20}]}
      properties: {fame: {type: integer, saved: true}}
      npcs:
        elder: {name: Elder}
      interactables:
        chest: {name: Chest, type: chest, reward: {items: {sword: 1, gold: 100}, properties: {fame: 1}}}
        casket: {name: Casket, type: chest, reset: 1s, reward: {loot: lucky}}
        vein: {name: Vein, type: node, useTime: 1s, reward: {items: {gem: 2}}}
        door: {name: Door, type: door, requires: {items: {sword: 1, gold: 5}}}
      quests:
        pelts:
          name: Pelts
          stages:
            - {id: skin, text: Skin, collect: pelt, count: 3}
            - {id: tan, text: Tan, scripted: true, count: 2}
            - {id: report, text: Report, talk: elder}
          reward: {experience: 100, items: {sword: 1}, loot: purse}
        tithe:
          name: Tithe
          repeatable: true
          stages:
            - {id: some, text: Some, collect: pelt, count: 2}
            - {id: more, text: More, collect: pelt, count: 2}
          reward: {items: {gold: 1}}
        hoard:
          name: Hoard
          stages: [{id: wait, text: Wait, scripted: true}]
          reward: {items: {gem: 1, sword: 3, gold: 100}}
      """;

  static final String MAP =
      """
      size: 60
      objects:
        - {name: chest, kind: chest, x: 2, z: 0, width: 0.4, height: 0.4, depth: 0.4}
        - {name: casket, kind: casket, x: -2, z: 0, width: 0.4, height: 0.4, depth: 0.4}
        - {name: vein, kind: vein, x: 0, z: -2, width: 0.4, height: 0.4, depth: 0.4}
        - {name: door, kind: door, x: 2, z: -2, width: 0.4, depth: 0.4}
      spawners: [{npc: elder, x: 0, z: 2}]
      """;

  @TempDir Path folder;
  Playtest game;

  @BeforeEach
  void begin() {
    game =
        new Playtest(folder, RULES)
            .onMap(MAP)
            .scriptedBy(
                handlers ->
                    handlers.on(
                        Event.StageReached.class, null, (zone, event) -> zone.log(event.stage())))
            .start();
  }

  @AfterEach
  void audit() {
    game.clerk().vault().audit();
  }

  void grant(String goods, long count) {
    game.run((_, player) -> assertThat(player.grant(goods, count)).isTrue());
  }

  void take(String goods, long count) {
    game.run((_, player) -> assertThat(player.take(goods, count)).isTrue());
  }

  /** Does what a script could, and waits for no commit. */
  void direct(Consumer<Entity> deed) {
    game.rehearsal().direct(zone -> deed.accept(zone.players().getFirst()));
    assertThat(game.failures()).isEmpty();
  }

  /** Makes the hero's backlog as long as it may get. */
  void clog() {
    game.clerk().stall();
    for (int i = 0; i < Books.MOST_PENDING; i++) {
      direct(player -> player.afterCommit("clog"));
    }
  }

  /** Leaves only the report to the elder. */
  void tanPelts() {
    grant("pelt", 3);
    game.run(
        (_, player) -> {
          player.startQuest("pelts");
          player.advanceQuest("pelts", "tan");
          player.advanceQuest("pelts", "tan");
        });
  }

  Action.Builder report() {
    return Action.newBuilder().setInteract(Interact.newBuilder().setNpc(game.npc("elder").id()));
  }

  /** The hero's story, as the database has it. */
  Stored journal() {
    return game.hero().stored().state().table("story");
  }

  long completions(String quest) {
    return journal().table("completed").integer(quest, 0);
  }

  List<String> updates() {
    return game.heard(Envelope::hasQuestUpdate, each -> QuestTests.describe(each.getQuestUpdate()));
  }
}
