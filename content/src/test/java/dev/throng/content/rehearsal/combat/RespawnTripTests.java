package dev.throng.content.rehearsal.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Actor;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.map.ChunkSource;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Respawn;
import dev.throng.protocol.terrain.ChunkKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A respawn whose ground is slow to come, or never does. */
class RespawnTripTests {
  private static final String MAP =
      """
      size: 4000
      terrain: {seed: 1, maxHeight: 1}
      respawn: shrine
      spawns:
        - {name: start, x: 0, z: 0, radius: 0}
        - {name: shrine, x: 1000, z: 1000, radius: 0}
      """;

  private static final String RULES =
      """
      combat: {respawnDelay: 0s}
      abilities:
        fall: {name: Fall, aim: self, onHit: {damage: 100}}
      classes:
        hero: {name: Hero, abilities: [fall]}
      """;

  @TempDir Path folder;
  private World world;
  private final List<Input> inputs = new ArrayList<>();
  private final List<ChunkKey> wanted = new ArrayList<>();
  private int entityId;
  private int actions;

  @BeforeEach
  void die() {
    world = new World(TestGame.withRules(RULES).onMap(MAP).readIn(folder));
    inputs.add(new Input.Join(1, Identity.of("Hero", "hero"), null, 0, 1, Stored.EMPTY));
    run(10, true);
    act(Action.newBuilder().setAttack(Arena.attack("fall")));
    run(1, true);
    askToRespawn();
  }

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void aPlayerStaysDeadUntilItIsThere() {
    run(60, false);
    assertThat(hero().isAlive()).isFalse();

    run(3, true);
    assertThat(hero().isAlive()).isTrue();
    assertThat(hero().position().x()).isEqualTo(1_000_000);
  }

  @Test
  void aTeleportJustBeforeTheTripDoesNotReviveAnyone() {
    inputs.add(new Input.Teleport(1, entityId, hero().position()));

    run(60, false);

    assertThat(hero().placements()).isEqualTo(1);
    assertThat(hero().isAlive()).isFalse();
  }

  @Test
  void aTripThatFailsLeavesThePlayerDeadAndFreeToAskAgain() {
    run(7 * 30, false);
    run(30, true);
    assertThat(hero().isAlive()).isFalse();

    askToRespawn();
    run(5, true);
    assertThat(hero().isAlive()).isTrue();
  }

  private Actor hero() {
    return world.actor(entityId);
  }

  private void askToRespawn() {
    act(Action.newBuilder().setRespawn(Respawn.getDefaultInstance()));
  }

  private void act(Action.Builder action) {
    inputs.add(new Input.Act(entityId, action.setNumber(++actions).build()));
  }

  private void run(int ticks, boolean groundComes) {
    for (int i = 0; i < ticks; i++) {
      if (groundComes) {
        ChunkSource chunks = world.game().map().chunks();
        wanted.forEach(key -> inputs.add(new Input.ChunkLoaded(key, chunks.make(key))));
        wanted.clear();
      }
      var outputs = new ArrayList<Output>();
      world.tick(world.now() + 1, inputs, outputs);
      inputs.clear();
      for (Output output : outputs) {
        switch (output) {
          case Output.LoadChunk(ChunkKey key) -> wanted.add(key);
          case Output.Joined joined -> entityId = joined.entityId();
          default -> {}
        }
      }
    }
  }
}
