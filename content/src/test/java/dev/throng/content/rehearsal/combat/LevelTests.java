package dev.throng.content.rehearsal.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Growth;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelTests {
  private static final String RULES =
      """
      levels: {experience: [100, 200, 400]}
      resources:
        health: {name: Health, max: {base: 100, perLevel: 10}}
      classes:
        hero: {name: Hero}
      """;

  @TempDir Path folder;
  private Ring ring;
  private Actor hero;

  @BeforeEach
  void enter() {
    ring = new Ring(TestGame.withRules(RULES).readIn(folder));
    hero = ring.player("hero", 0, 0);
    ring.outputs.clear();
  }

  @Test
  void experienceShortOfALevelIsToldAtOnce() {
    ring.combat.giveExperience(hero, 99);

    assertThat(growths()).containsExactly(growth(1, 99, 100));
    assertThat(ring.combat.save(hero)).isEqualTo(Map.of("version", 1, "experience", 99L));
  }

  @Test
  void severalLevelsComeAtOnceAndMakeTheirOwnerWhole() {
    ring.combat.damage(hero, 50, null);
    ring.drain();

    ring.combat.giveExperience(hero, 350);

    assertThat(ring.drain())
        .containsExactly(new Happening.LevelledUp(hero, 2), new Happening.LevelledUp(hero, 3));
    assertThat(ring.health(hero)).isEqualTo(120);
  }

  @Test
  void aLevelIsToldOnlyOnceItIsStoredAndNoLaterNewsOvertakesIt() {
    ring.combat.giveExperience(hero, 130);
    ring.ticks(5);
    ring.combat.giveExperience(hero, 10);
    ring.ticks(5);

    Output.Save save = only(Output.Save.class).filter(s -> s.commit() != 0).findAny().orElseThrow();
    assertThat(save.level()).isEqualTo(2);
    assertThat(told()).noneMatch(message -> message.hasGrowth() || message.hasCue());

    ring.apply(new Input.Committed(save.characterId(), save.commit()));
    assertThat(growths()).containsExactly(growth(2, 30, 200), growth(2, 40, 200));
    assertThat(told().filter(Envelope::hasCue).map(Envelope::getCue))
        .extracting(Cue::getKind, Cue::getAmount)
        .containsExactly(tuple(Cue.Kind.LEVELLED_UP, 2));
  }

  @Test
  void theLastLevelTakesNoMore() {
    ring.combat.giveExperience(hero, 50);
    ring.combat.giveExperience(hero, Long.MAX_VALUE);
    ring.combat.giveExperience(hero, Long.MAX_VALUE);
    ring.ticks(1);
    ring.apply(new Input.Committed(only(Output.Save.class).toList().getLast().characterId(), 1));

    assertThat(growths()).containsExactly(growth(1, 50, 100), growth(4, 0, 0));
  }

  @Test
  void experienceIsNeverTakenAwayAndRaisesNobodyFromTheDead() {
    ring.combat.damage(hero, 100, null);

    ring.combat.giveExperience(hero, Long.MIN_VALUE);
    ring.combat.giveExperience(hero, 100);

    assertThat(hero.level()).isEqualTo(2);
    assertThat(hero.isAlive()).isFalse();
  }

  private <T> Stream<T> only(Class<T> type) {
    return ring.outputs.stream().filter(type::isInstance).map(type::cast);
  }

  private Stream<Envelope> told() {
    return only(Output.Tell.class).map(Output.Tell::message);
  }

  private List<Growth> growths() {
    return told().filter(Envelope::hasGrowth).map(Envelope::getGrowth).toList();
  }

  private static Growth growth(int level, long experience, long needed) {
    return Growth.newBuilder().setLevel(level).setExperience(experience).setNeeded(needed).build();
  }
}
