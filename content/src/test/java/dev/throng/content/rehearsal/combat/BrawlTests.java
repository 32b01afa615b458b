package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Actor;
import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.CancelCast;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Respawn;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.terrain.ChunkKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Players do anything at all to each other, through stalls, relogs and reloads. */
class BrawlTests {
  private static final int PLAYERS = 10;
  private static final int TICKS = 1_500;

  private static final String RULES =
      """
      combat:
        {globalCooldown: 300ms, timeout: 2s, linger: 1s, respawnDelay: 500ms, autoRespawn: true,
         spread: 20, armour: mail, critical: luck}
      attributes:
        mail: {name: Mail, base: 20}
        luck: {name: Luck, base: 20}
      resources:
        health: {name: Health, max: {base: 40, per: {mail: 1}}, regen: 7.5}
        mana: {name: Mana, max: 30, regen: 6, regenInCombat: 3.3}
      effects:
        rot: {name: Rot, harmful: true, duration: 2s, period: 200ms, maxStacks: 3, onTick: {damage: 1}}
        stun: {name: Stun, harmful: true, duration: 400ms, stun: true, endsOnDamage: true}
        root: {name: Root, harmful: true, duration: 1s, root: true, attributes: {mail: -30}}
        ward: {name: Ward, duration: 3s, shield: 10, speed: 130, look: glow, survivesDeath: true}
        cloak: {name: Cloak, duration: 2s, stealth: true, endsOnAttack: true, attributes: {luck: 50}}
        flux: {name: Flux, duration: 1s, period: 500ms, onTick: {remove: [flux, rot], apply: [ward]}}
      abilities:
        jab: {name: Jab, range: 6, arc: 360, onHit: {damage: 15, apply: [rot], interrupt: true}}
        bolt:
          {name: Bolt, range: 20, arc: 360, castTime: 300ms, fragile: true, cost: {mana: 9},
           projectile: {speed: 12}, onHit: {damage: 30, apply: [stun]}}
        shot: {name: Shot, aim: direction, range: 20, arc: 360, onHit: {damage: 20, knockback: -3}}
        rocket:
          {name: Rocket, aim: direction, range: 12, arc: 360, cooldown: 1s, projectile: {radius: 1},
           area: {radius: 3}, affects: everyone, onHit: {damage: 15, knockback: 2}}
        frost:
          {name: Frost, aim: ground, range: 15, arc: 360, castTime: 200ms, mobile: true,
           area: {maxTargets: 2}, onHit: {damage: 5, apply: [root]}}
        sweep: {name: Sweep, aim: self, area: {shape: cone}, onHit: {damage: 10}, onUse: {dash: 2}}
        mend: {name: Mend, aim: self, cost: {health: 5}, onHit: {heal: 10, apply: [flux]}}
        cloak: {name: Cloak, aim: self, offGlobalCooldown: true, cooldown: 4s, onHit: {apply: [cloak]}}
      classes:
        hero: {name: Hero, abilities: [jab, bolt, shot, rocket, frost, sweep, mend, cloak]}
      """;

  /** The same ids, aimed in other ways, and with the most that a file may give. */
  private static final String WILD_RULES =
      """
      combat:
        {globalCooldown: 0s, timeout: 0s, linger: 0s, respawnDelay: 0s, autoRespawn: true,
         spread: 100, armour: mail, critical: luck, criticalMultiplier: 100}
      attributes:
        mail: {name: Mail, base: -1000000000}
        luck: {name: Luck, base: 1000000000}
      resources:
        health: {name: Health, max: 1000000000, regen: -1000000000, regenInCombat: 1000000000}
      effects:
        rot:
          {name: Rot, duration: 1s, period: 100ms, maxStacks: 1000, speed: 500, shield: {per: {luck: 9}},
           attributes: {luck: 1000000000}, onTick: {apply: [rot, ward], knockback: -30}}
        ward: {name: Ward, duration: 1ms, speed: 500, stealth: true}
      abilities:
        jab: {name: Jab, range: 200, arc: 360, castTime: 1ms, onHit: {apply: [rot], dash: 30}}
        bolt:
          {name: Bolt, aim: direction, range: 200, arc: 360, projectile: {speed: 300, radius: 5},
           area: {shape: line, radius: 100, width: 100, maxTargets: 1000}, onHit: {knockback: 30}}
        shot: {name: Shot, aim: ground, range: 200, area: {shape: cone, radius: 100, angle: 360}}
        rocket: {name: Rocket, aim: self, affects: everyone, onHit: {damage: {per: {luck: 9}}}}
        frost: {name: Frost, range: 0.001, projectile: {speed: 1, radius: 0}, area: {radius: 0.1}}
      classes:
        hero: {name: Hero, abilities: [jab, bolt, shot, rocket, frost]}
      """;

  private static final String MAP =
      """
      size: 24
      pvp: everyone
      spawns: [{name: start, x: 0, z: 0, radius: 3}]
      objects: [{name: wall, kind: wall, x: 0, z: 5, width: 6, height: 3}]
      """;

  /** What is known of one character, from outside. */
  private static final class Player {
    Input.Join stored;
    int entityId;
    boolean joining;
    int actions;
    int steps;
    int paceNumber;
    int statusRevision = -1;
    Status status;
  }

  @TempDir Path folder;
  private final List<Player> players = new ArrayList<>();
  private final List<Input> inputs = new ArrayList<>();
  private final Set<Cue.Kind> kindsSeen = EnumSet.noneOf(Cue.Kind.class);
  private SplittableRandom random;
  private World steady;
  private World rebuilt;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("throng.seeds", 3));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void invariantsHoldAndACheckpointChangesNothing(long seed) {
    Game game = TestGame.withRules(RULES).onMap(MAP).readIn(folder);
    String changed = RULES.replace("ward", "aegis").replace("bolt", "dart").replace("mana", "ki");
    Game renamed = TestGame.withRules(changed).onMap(MAP).readIn(folder);
    Game wild = TestGame.withRules(WILD_RULES).onMap(MAP).readIn(folder);
    List<Game> versions = List.of(renamed, game, wild, game, renamed);
    random = new SplittableRandom(seed);
    steady = new World(game, Hooks.of(game), seed);
    rebuilt = new World(game, Hooks.of(game), seed);
    for (long id = 0; id < PLAYERS; id++) {
      players.add(new Player());
      players.getLast().stored =
          new Input.Join(id, Identity.of("Player", "hero"), null, 0, 1, Stored.EMPTY);
    }

    for (int i = 1; i <= TICKS; i++) {
      players.forEach(this::play);
      tick(i % 300 == 0 ? versions.get(i / 300 - 1) : null);
      players.stream().filter(player -> player.entityId != 0).forEach(this::check);
      if (random.nextInt(5) == 0) {
        rebuilt = World.restore(rebuilt.game(), Hooks.of(rebuilt.game()), rebuilt.checkpoint());
      }
    }

    assertThat(rebuilt.checkpoint()).isEqualTo(steady.checkpoint());
    assertThat(kindsSeen)
        .contains(Cue.Kind.CAST_STARTED, Cue.Kind.INTERRUPTED, Cue.Kind.HEALED, Cue.Kind.DIED);
    everyoneLeavesAndNothingIsLeft();
  }

  private void play(Player player) {
    if (player.entityId == 0) {
      if (!player.joining) {
        player.joining = true;
        inputs.add(player.stored);
      }
      return;
    }
    boolean walking = (steady.now() / 40 + player.entityId) % 2 == 0;
    int push = walking ? random.nextInt(-127, 128) : 0;
    int step =
        Step.of(push, walking ? random.nextInt(-127, 128) : 0, random.nextInt(256), true, false);
    int[] steps = {Step.atPace(step, player.paceNumber)};
    inputs.add(new Input.Steps(player.entityId, ++player.steps, steps));
    int roll = random.nextInt(1_000);
    if (roll < 200) {
      inputs.add(new Input.Act(player.entityId, action(player).build()));
    } else if (roll < 203) {
      inputs.add(new Input.Leave(player.entityId));
    } else if (roll < 206) {
      inputs.add(new Input.Teleport(0, player.entityId, anywhere()));
    }
  }

  private Action.Builder action(Player player) {
    Action.Builder action = Action.newBuilder().setNumber(++player.actions).setStep(player.steps);
    List<String> abilities = List.copyOf(steady.game().rules().abilities().keySet());
    return switch (random.nextInt(20)) {
      case 0 -> action.setCancelCast(CancelCast.getDefaultInstance());
      case 1 -> action.setRespawn(Respawn.getDefaultInstance());
      default ->
          action.setAttack(
              Arena.attack(abilities.get(random.nextInt(abilities.size())), anywhere())
                  .setTarget(players.get(random.nextInt(PLAYERS)).entityId)
                  .setViewTick((int) steady.now() - random.nextInt(12)));
    };
  }

  private Position anywhere() {
    return at(random.nextDouble(-8, 8), random.nextDouble(-8, 8));
  }

  private void tick(Game next) {
    long tick = steady.now() + (random.nextInt(100) == 0 ? random.nextInt(2, 40) : 1);
    List<Output> outputs = tick(steady, tick, next);
    assertThat(tick(rebuilt, tick, next)).as("tick %d", tick).isEqualTo(outputs);
    inputs.clear();
    outputs.forEach(this::notice);
  }

  private List<Output> tick(World world, long tick, Game next) {
    var all = new ArrayList<>(inputs);
    if (next != null) {
      all.add(new Input.Reload(0, next, Hooks.of(next)));
    }
    var outputs = new ArrayList<Output>();
    world.tick(tick, all, outputs);
    outputs.removeIf(Output.Retired.class::isInstance);
    return outputs;
  }

  private void notice(Output output) {
    switch (output) {
      case Output.LoadChunk(ChunkKey key) ->
          inputs.add(new Input.ChunkLoaded(key, steady.game().map().chunks().make(key)));
      case Output.Joined joined ->
          players.get((int) joined.characterId()).entityId = joined.entityId();
      case Output.Save save -> {
        Player player = players.get((int) save.characterId());
        player.stored =
            new Input.Join(
                save.characterId(), player.stored.identity(), save.position(), 0, 1, save.state());
      }
      case Output.Left(long characterId) -> {
        var next = new Player();
        next.stored = players.set((int) characterId, next).stored;
      }
      case Output.Show(int _, Envelope cue) -> kindsSeen.add(cue.getCue().getKind());
      case Output.Tell(int entityId, Envelope message) when message.hasPaceChange() ->
          players.stream()
              .filter(player -> player.entityId == entityId)
              .forEach(player -> player.paceNumber = message.getPaceChange().getNumber());
      default -> {}
    }
  }

  private void check(Player player) {
    Actor actor = steady.actor(player.entityId);
    Status status = steady.status(actor);
    List<Effect> effects =
        status.getEffectsList().stream()
            .map(effect -> steady.game().rules().effects().get(effect.getId()))
            .toList();
    boolean dead = status.getPools(0).getPoints() == 0;
    boolean frozen = dead || effects.stream().anyMatch(Effect::stun);
    long now = steady.now();
    Map<String, Boolean> invariants =
        Map.of(
            "a status holds until its revision changes",
            actor.statusRevision() != player.statusRevision || status.equals(player.status),
            "pools are within their bounds",
            status.getPoolsList().stream()
                .allMatch(pool -> pool.getPoints() >= 0 && pool.getPoints() <= pool.getMax()),
            "others see who is dead",
            actor.isAlive() != dead,
            "the dead are at peace",
            !dead || (!status.getInCombat() && effects.stream().allMatch(Effect::survivesDeath)),
            "the dead come back",
            !dead || status.getRespawnTick() > now - 120,
            "the pace follows the effects",
            actor.pace().frozen() == frozen
                && actor.pace().halts() == (frozen || effects.stream().anyMatch(Effect::root)),
            "hiding follows the effects",
            actor.hidden() == effects.stream().anyMatch(Effect::stealth),
            "no cast is overdue, or made by someone helpless",
            !status.hasCast() || (!frozen && status.getCast().getEndTick() > now),
            "no effect is overdue",
            status.getEffectsList().stream().allMatch(effect -> effect.getEndTick() >= now));
    assertThat(invariants).as("tick %d: %s", now, status).doesNotContainValue(false);
    player.status = status;
    player.statusRevision = actor.statusRevision();
  }

  private void everyoneLeavesAndNothingIsLeft() {
    for (int i = 0; i < 90; i++) {
      players.forEach(player -> inputs.add(new Input.Leave(player.entityId)));
      tick(null);
    }
    var levels = new HashMap<String, Long>();
    steady.tallies().readLevels(levels::put);
    assertThat(levels)
        .containsAllEntriesOf(
            Map.of("fighters.busy", 0L, "projectiles", 0L, "players.lingering", 0L));
  }
}
