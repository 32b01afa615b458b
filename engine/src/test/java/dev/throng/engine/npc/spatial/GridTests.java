package dev.throng.engine.npc.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Actor;
import dev.throng.engine.Backstage;
import dev.throng.engine.Game;
import dev.throng.engine.Stage;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.rules.NpcKind;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridTests {
  private static final Position ORIGIN = new Position(0, 0, 0);

  private final SplittableRandom random = new SplittableRandom(7);
  private final Stage stage =
      new Backstage(
              new Game(
                  "T",
                  MovementRules.DEFAULT,
                  10_000,
                  GameMap.bare("t", 1_000_000, new Spawn("start", ORIGIN, 0, 0))),
              0)
          .stage();

  /** From a crush in a few squares to a map that wraps round the table many times. */
  @ParameterizedTest
  @ValueSource(ints = {10_000, 100_000, 1_000_000})
  void findsEachWhoIsNearOnceAsTheyComeMoveAndGo(int reachMm) {
    var grid = new Grid(stage, 8_000);
    List<Actor> actors = new ArrayList<>();
    Set<Actor> filed = new LinkedHashSet<>();
    for (int turn = 0; turn < 1_500; turn++) {
      if (turn % 5 == 0) {
        actors.add(stage.addNpc(NpcKind.DEFAULT, ORIGIN, 0).orElseThrow());
      }
      Actor actor = actors.get(random.nextInt(actors.size()));
      if (random.nextInt(4) == 0) {
        grid.remove(actor);
        filed.remove(actor);
      } else {
        stage.place(actor, somewhere(reachMm), 0);
        grid.file(actor);
        filed.add(actor);
      }

      Position centre = somewhere(reachMm);
      int radiusMm = random.nextInt(reachMm);
      List<Integer> near =
          filed.stream()
              .filter(each -> Geometry.flatMm(each.position(), centre) <= radiusMm)
              .map(Actor::id)
              .sorted()
              .toList();
      assertThat(grid.near(centre, radiusMm, 1_000, _ -> true).stream().map(Actor::id).sorted())
          .isEqualTo(near);
      assertThat(grid.near(centre, radiusMm, 3, _ -> true)).hasSize(Math.min(3, near.size()));
    }
  }

  private Position somewhere(int reachMm) {
    return new Position(random.nextInt(-reachMm, reachMm), 0, random.nextInt(-reachMm, reachMm));
  }
}
