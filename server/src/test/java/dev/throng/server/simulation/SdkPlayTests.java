package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.throng.client.core.view.Entity;
import dev.throng.client.play.Cue;
import dev.throng.client.play.Desk;
import dev.throng.client.play.Sheet;
import dev.throng.client.play.Status;
import dev.throng.client.play.Story;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java SDK's own types, against the real rules. */
class SdkPlayTests {
  private static Arena arena;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    arena = new Arena(folder);
  }

  @Test
  void castShowsInSheetStatusCooldownAndCues() {
    var realm = arena.open(1);
    Player mage = realm.join("mage", at(0, 0));
    Player victim = realm.join("victim", at(10, 0));
    var cues = new ArrayList<Cue>();
    mage.combat.onCue(cues::add);
    realm.run(0.5);
    assertThat(mage.combat.sheet().orElseThrow().abilities().getLast())
        .isEqualTo(
            new Sheet.Ability(
                "meteor",
                "Meteor",
                "",
                1,
                Sheet.Aim.GROUND,
                false,
                30,
                Map.of("mana", 20),
                Duration.ofSeconds(2),
                Duration.ofSeconds(10),
                false,
                4,
                0,
                0));

    var _ = mage.combat.use("meteor", 10.5, 0, 0);
    realm.run(1);
    Status.Cast cast = mage.combat.status().orElseThrow().cast();
    assertThat(cast.length()).hasSeconds(2);
    assertThat(cast.left().toMillis()).isBetween(1_000L, 1_100L);

    realm.run(2);
    var tooSoon = mage.combat.use("meteor", 10, 0, 0);
    realm.run(0.2);
    assertThat(tooSoon.getNow(null).code()).isEqualTo("NOT_READY");
    assertThat(mage.combat.readyIn("meteor").toMillis()).isBetween(8_800L, 9_000L);
    assertThat(mage.combat.readyIn("jab")).isZero();
    assertThat(mage.combat.status().orElseThrow().pools())
        .containsEntry("mana", new Status.Pool(30, 50));
    assertThat(cues)
        .map(Cue::kind)
        .containsExactly(Cue.Kind.CAST_STARTED, Cue.Kind.USED, Cue.Kind.DAMAGED);
    assertThat(cues.get(1)).matches(it -> it.radius() == 4 && it.point().x() == 10.5);
    assertThat(cues.getLast())
        .matches(
            it ->
                it.target() == victim.entityId()
                    && it.amount() == 100
                    && it.school().equals("fire"));
  }

  @Test
  void playerKnowsWhileItIsInStealth() {
    var realm = arena.open(4);
    Player rogue = realm.join("rogue", at(0, 0));
    var _ = rogue.combat.use("vanish");
    realm.run(1);
    assertThat(rogue.combat.status().orElseThrow().hidden()).isTrue();
    realm.run(10);
    assertThat(rogue.combat.status().orElseThrow().hidden()).isFalse();
  }

  @Test
  void questRunsFromTalkToLevel() {
    var realm = arena.open(2);
    Player hero = realm.join("hero", at(1_000, 0));
    realm.run(2);
    Entity elder = hero.view().entities().iterator().next();
    assertThat(Desk.describe(elder.descriptor()))
        .matches(it -> it.npc() && it.talks() && it.name().equals("Elder"));

    var _ = hero.story.interact(elder.id());
    realm.run(0.2);
    Story.Talk talk = hero.story.talk().orElseThrow();
    assertThat(talk.choices()).containsExactly("Gladly.", "Later.");
    var _ = hero.story.choose(talk, 0);
    realm.run(0.2);
    assertThat(hero.story.talk()).isEmpty();
    assertThat(hero.story.quests()).map(Story.Quest::text).containsExactly("Pick a herb");

    assertThat(hero.story.usables()).map(Story.Usable::kind).containsExactly("herb");
    var _ = hero.story.interact("thyme");
    realm.run(0.5);
    assertThat(hero.story.using().orElseThrow().object()).isEqualTo("thyme");
    realm.run(2);

    var states = new ArrayList<Story.Quest.State>();
    hero.story.onQuest(quest -> states.add(quest.state()));
    assertThat(states).startsWith(Story.Quest.State.ACTIVE).endsWith(Story.Quest.State.COMPLETED);
    assertThat(hero.story.quests()).isEmpty();
    assertThat(hero.story.using()).isEmpty();
    assertThat(hero.combat.growth().orElseThrow().level()).isEqualTo(2);
    assertThat(hero.core.knowledge().descriptor().orElseThrow().getLevel()).isEqualTo(2);
  }

  @Test
  void mistakesOfTheProgramCostItNoConnection() {
    var realm = arena.open(3);
    Player player = realm.join("player", at(0, 0));
    player.story.onNotice(
        _ -> {
          throw new IllegalStateException("a planted fault");
        });
    var tooLong = player.story.send(Arena.ECHO, Map.of("text", "x".repeat(70_000)));
    var many = IntStream.range(0, 1_000).mapToObj(_ -> player.combat.cancelCast()).toList();
    realm.run(2);

    assertThat(tooLong.getNow(null).code()).isEqualTo("INVALID");
    assertThat(many).allMatch(CompletableFuture::isDone);
    assertThat(many.getLast().join().code()).isEqualTo("TOO_OFTEN");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> player.story.send(Arena.ECHO, Map.of("text", List.of())))
        .withMessageContaining("text");
    assertThat(player.isPlaying()).isTrue();
  }
}
