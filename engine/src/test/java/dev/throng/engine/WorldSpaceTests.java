package dev.throng.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldSpaceTests {
  private static final Position ORIGIN = new Position(0, 0, 0);

  private final World world =
      new World(
          new Game(
              "T",
              MovementRules.DEFAULT,
              10_000,
              GameMap.bare("t", 100_000, new Spawn("start", ORIGIN, 0, 0))));

  @Test
  void spaceFollowsThoseWhoJoinMoveAndLeave() {
    tick(
        IntStream.range(0, 20)
            .mapToObj(i -> new Input.Join(i, "", new Position(0, 0, 2_000 * i), 0))
            .toArray(Input[]::new));
    assertThat(world.space().entitiesIn(ORIGIN, 2_000)).containsExactly(1, 2);

    for (int number = 1; number <= 60; number++) {
      tick(new Input.Steps(1, number, new int[] {Step.of(127, 0, 64, true, false)}));
    }
    tick(new Input.Leave(2));

    assertThat(world.space().entitiesIn(ORIGIN, 2_000)).isEmpty();
    assertThat(world.space().entitiesIn(new Position(10_000, 0, 0), 500)).containsExactly(1);
  }

  private void tick(Input... inputs) {
    world.tick(world.now() + 1, List.of(inputs), new ArrayList<>());
  }
}
