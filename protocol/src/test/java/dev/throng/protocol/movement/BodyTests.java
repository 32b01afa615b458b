package dev.throng.protocol.movement;

import static dev.throng.protocol.movement.MovementRules.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class BodyTests {
  @Test
  void noPushOutrunsTheRules() {
    var ground = new FlatGround(10_000);
    var origin = new Position(0, 0, 0);
    double longest = 0;
    for (int push = 0; push < 1 << 16; push++) {
      var body = new Body();
      body.advance(Step.of(push, push >> 8, 0, true, false), DEFAULT, ground);
      longest = Math.max(longest, body.position().horizontalDistanceMm(origin));
    }
    assertThat(longest).isBetween(166.0, 5_000.0 / 30);
  }

  @Test
  void arbitraryInputStaysOnTheGroundAndUnderTheHighestJump() {
    var random = new Random(5);
    var ground = new FlatGround(600);
    var body = new Body();
    int highest = 0;
    for (int i = 0; i < 20_000; i++) {
      body.advance(random.nextInt(), DEFAULT, ground);
      assertThat(ground.floorAt(body.x(), body.y(), body.z())).isZero();
      assertThat(body.gait().airborne()).isEqualTo(body.y() > 0);
      highest = Math.max(highest, body.y());
    }
    assertThat(highest).isEqualTo(1_430); // 240 + 218 + ... + 20
  }

  @Test
  void stairsAreClimbedAndLedgesNeedJump() {
    WalkMap terraces = (x, _, _) -> x < 1_000 ? 0 : x < 2_000 ? 500 : 1_500;
    var body = new Body();
    for (int i = 0; i < 30; i++) {
      body.advance(Step.of(127, 0, 64, true, false), DEFAULT, terraces);
    }
    assertThat(body.position()).isEqualTo(new Position(1_992, 500, 0));
    for (int i = 0; i < 30; i++) {
      body.advance(Step.of(127, 0, 64, true, i == 0), DEFAULT, terraces);
    }
    assertThat(body.y()).isEqualTo(1_500);
  }
}
