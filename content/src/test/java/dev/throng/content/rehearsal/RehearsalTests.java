package dev.throng.content.rehearsal;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Identity;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTests {
  private static final String RULES =
      """
      attributes:
        might: {name: Might, base: 3}
      abilities:
        jab: {name: Jab, cooldown: 2s, onHit: {damage: 5}}
      classes:
        monk: {name: Monk, abilities: [jab], attributes: {might: {base: 4, perLevel: 1}}}
      """;

  @TempDir Path folder;

  @Test
  void aPlayerRunsLeavesAndComesBackWhereItStopped() {
    try (Rehearsal rehearsal = TestGame.withRules(RULES).rehearseIn(folder)) {
      Performer monk = rehearsal.join(Identity.of("Monk", "monk"), at(0, 0), 1);
      monk.runTo(at(10, 5));
      monk.leave();
      monk.enter();
      assertThat(monk.actor().position().horizontalDistanceMm(at(10, 5))).isLessThan(100);
      assertThat(rehearsal.world().describe(monk.actor()).getKind()).isEqualTo("monk");
    }
  }
}
