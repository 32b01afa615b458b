package dev.throng.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.ObjectChange;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.map.Trigger;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReloadedMapTests {
  private static final Position ORIGIN = new Position(0, 0, 0);
  private static final MapObject GATE = object("gate", 5_000, false);
  private static final MapObject CRATE = object("crate", 9_000, false);

  private final Map<String, ObjectChange> rows = new TreeMap<>();
  private final List<Output> outputs = new ArrayList<>();
  private World world = new World(game(List.of(GATE, CRATE), List.of()));

  @Test
  void rollingBackBringsObjectsBackAsPlayLeftThem() {
    edit(new ObjectEdit.SetOpen("gate", true));
    edit(new ObjectEdit.Remove("crate"));

    reload(List.of(), List.of());
    assertThat(world.objects().all()).isEmpty();
    reload(List.of(GATE, CRATE), List.of());

    assertThat(world.objects().all()).containsExactly(GATE.withOpen(true));
  }

  @Test
  void whatTheMapAddsToAFullChunkTakesThePlaceOfWhatWasPlaced() {
    for (int i = 2; i < MapObject.MAX_IN_CHUNK; i++) {
      edit(new ObjectEdit.Place(object("box %02d".formatted(i), 7_000, false)));
    }
    MapObject well = object("well", 8_000, false);

    reload(List.of(GATE, CRATE, well), List.of());
    reload(List.of(GATE, CRATE, well), List.of());

    assertThat(world.objects().all()).hasSize(MapObject.MAX_IN_CHUNK).contains(well);
    assertThat(outputs)
        .filteredOn(Output.NotRestored.class::isInstance)
        .containsExactly(new Output.NotRestored("box 63", Outcome.CHUNK_FULL));
  }

  @Test
  void afterAnyEditsAndReloadsTheObjectsAreThoseOfARestart() {
    var random = new SplittableRandom(1);
    for (int step = 0; step < 500; step++) {
      MapObject some = anyObject("abc".substring(step % 3, step % 3 + 1), random);
      switch (random.nextInt(5)) {
        case 0 -> edit(new ObjectEdit.Place(some));
        case 1 -> edit(new ObjectEdit.Remove(some.name()));
        case 2 -> edit(new ObjectEdit.SetOpen(some.name(), some.open()));
        default ->
            reload(
                Stream.of("a", "b", "c")
                    .filter(_ -> random.nextBoolean())
                    .map(name -> anyObject(name, random))
                    .toList(),
                List.of());
      }

      var restarted = new World(world.game());
      restarted.tick(1, List.of(new Input.Restore(List.copyOf(rows.values()))), new ArrayList<>());
      assertThat(world.objects().all()).as("step %d", step).isEqualTo(restarted.objects().all());
    }
  }

  @Test
  void someoneInTheOnlyTriggerLeavesItWhenItIsTakenAway() {
    var glade = new Trigger("glade", new Box(0, 0, 0, 0, 9_000, 3_000, 9_000), List.of());
    reload(List.of(), List.of(glade));
    tick(new Input.Join(1, "player", ORIGIN, 0));
    assertThat(world.actor(1).isInside("glade")).isTrue();

    reload(List.of(), List.of());
    tick(new Input.Steps(1, 1, new int[] {Step.of(127, 0, 64, true, false)}));

    assertThat(world.actor(1).isInside("glade")).isFalse();
  }

  private void edit(ObjectEdit edit) {
    tick(new Input.Edit(0, edit));
  }

  private void reload(List<MapObject> objects, List<Trigger> triggers) {
    Game next = game(objects, triggers);
    tick(new Input.Reload(0, next, Hooks.of(next)));
  }

  /** Stores what it is told to, and goes on from a checkpoint. */
  private void tick(Input input) {
    var latest = new ArrayList<Output>();
    world.tick(world.now() + 1, List.of(input), latest);
    for (Output output : latest) {
      if (output instanceof Output.SaveObject(ObjectChange change)) {
        rows.compute(
            change.name(), (_, _) -> change instanceof ObjectChange.Reverted ? null : change);
      }
    }
    outputs.addAll(latest);
    world = World.restore(world.game(), Hooks.of(world.game()), world.checkpoint());
  }

  private static MapObject anyObject(String name, SplittableRandom random) {
    return object(name, random.nextBoolean() ? 5_000 : 9_000, random.nextBoolean());
  }

  private static MapObject object(String name, int xMm, boolean open) {
    return new MapObject(name, "thing", new Box(xMm, 0, 9_000, 0, 500, 500, 500), open);
  }

  private static Game game(List<MapObject> objects, List<Trigger> triggers) {
    GameMap bare = GameMap.bare("t", 100_000, new Spawn("start", ORIGIN, 0, 0));
    return new Game(
        "T",
        MovementRules.DEFAULT,
        10_000,
        new GameMap(
            "t",
            bare.layout(),
            bare.chunks(),
            bare.limits(),
            List.of(),
            List.of(),
            bare.spawns(),
            triggers,
            objects));
  }
}
