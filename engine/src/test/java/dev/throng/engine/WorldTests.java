package dev.throng.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldTests {
  private static final Position ORIGIN = new Position(0, 0, 0);
  private static final int RUN_EAST = Step.of(127, 0, 64, true, false);

  private final World world =
      new World(
          new Game(
              "T",
              MovementRules.DEFAULT,
              10_000,
              GameMap.bare("t", 10_000, new Spawn("start", ORIGIN, 0, 50_000))));

  @Test
  void anIdRestsBeforeItIsUsedAgain() {
    assertThat(join(1)).isEqualTo(1);
    tick(new Input.Leave(1));
    long leftAt = world.now();

    world.tick(leftAt + EntityIds.REST_TICKS - 2, List.of(), new ArrayList<>());
    assertThat(join(2)).isEqualTo(2);
    assertThat(join(3)).isEqualTo(1);
  }

  @Test
  void withEveryIdTakenThereIsNoRoom() {
    List<Output> outputs =
        tick(
            IntStream.range(0, 65_536)
                .mapToObj(i -> new Input.Join(i, "", ORIGIN, 0))
                .toArray(Input[]::new));
    assertThat(outputs)
        .filteredOn(Output.NoRoom.class::isInstance)
        .containsExactly(new Output.NoRoom(65_535));
  }

  @Test
  void newCharactersSpreadOutButStayOnTheMap() {
    List<Position> places =
        IntStream.range(0, 200)
            .mapToObj(id -> world.actor(join(id, null)).body().position())
            .toList();
    assertThat(places).allMatch(at -> Math.abs(at.x()) <= 10_000 && Math.abs(at.z()) <= 10_000);
    assertThat(places.stream().distinct()).hasSizeGreaterThan(5);
  }

  @Test
  void inputsForSomeoneWhoHasLeftDoNothing() {
    int id = join(1);
    tick(new Input.Leave(id));
    assertThat(
            tick(
                new Input.Steps(id, 1, new int[] {RUN_EAST}),
                new Input.Leave(id),
                new Input.Hide(9_999, true)))
        .isEmpty();
  }

  @Test
  void savesGoInBatchesOfAHundredSpreadOverTheCycle() {
    tick(
        IntStream.range(0, 2_499)
            .mapToObj(i -> new Input.Join(i, "", ORIGIN, 0))
            .toArray(Input[]::new));
    int saved = 0;
    for (int i = 0; i < Saves.CYCLE_TICKS; i += 3) {
      int inThreeTicks = tick().size() + tick().size() + tick().size();
      assertThat(inThreeTicks).isIn(0, 99, 100);
      saved += inThreeTicks;
    }
    assertThat(saved).isEqualTo(2_499);
  }

  @Test
  void aStallSkipsNobodysSave() {
    int id = join(7);
    tick(new Input.Steps(id, 1, new int[] {RUN_EAST}));
    var outputs = new ArrayList<Output>();
    world.tick(world.now() + 3 * Saves.CYCLE_TICKS + 1, List.of(), outputs);
    assertThat(outputs)
        .containsExactly(new Output.Save(7, new Position(166, 0, 0), 64, 1, Stored.EMPTY, 0, 0));
  }

  @Test
  void aStandingQueueOfStepsIsDrained() {
    int id = join(1);
    tick(new Input.Steps(id, 4, new int[] {RUN_EAST, RUN_EAST, RUN_EAST, RUN_EAST}));
    for (int number = 5; number <= 60; number++) {
      tick(new Input.Steps(id, number, new int[] {RUN_EAST}));
    }
    assertThat(world.actor(id).ack()).isEqualTo(60);
  }

  @Test
  void anActionDoesNotWaitForStepsThatCameWithIt() {
    int id = join(1);
    var action = Action.newBuilder().setNumber(1).setStep(3).build();
    List<Output> outputs =
        tick(
            new Input.Steps(id, 3, new int[] {RUN_EAST, RUN_EAST, RUN_EAST}),
            new Input.Act(id, action));
    assertThat(world.actor(id).ack()).isEqualTo(3);
    assertThat(outputs).singleElement().isInstanceOf(Output.Tell.class);
  }

  @Test
  void aJumpCannotBeDrawnOutByWithholdingSteps() {
    int id = join(1);
    tick(new Input.Steps(id, 1, new int[] {Step.of(0, 0, 0, false, true)}));
    int ticksAloft = 0;
    for (int number = 2; world.actor(id).body().y() > 0; number++) {
      tick(new Input.Steps(id, number, new int[] {Step.idle(0)}));
      IntStream.range(0, 19).forEach(_ -> tick());
      ticksAloft += 20;
    }
    assertThat(ticksAloft).isLessThanOrEqualTo(60);
  }

  private int join(long characterId) {
    return join(characterId, ORIGIN);
  }

  private int join(long characterId, Position at) {
    return ((Output.Joined) tick(new Input.Join(characterId, "", at, 0)).getFirst()).entityId();
  }

  private List<Output> tick(Input... inputs) {
    var outputs = new ArrayList<Output>();
    world.tick(world.now() + 1, List.of(inputs), outputs);
    return outputs;
  }
}
