package dev.throng.content.rehearsal.npc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Actor;
import dev.throng.engine.Identity;
import dev.throng.engine.Output;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.movement.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A rehearsal with NPCs in it, which a test directs and watches through the game API. */
final class Hunt implements AutoCloseable {
  /** A test's own rules go on from the last line, so they start with more kinds of NPC. */
  private static final String RULES =
      """
      combat: {globalCooldown: 500ms}
      levels: {experience: [1000000]}
      resources:
        mana: {name: Mana, max: 20}
      factions:
        folk: {name: Folk}
        beasts: {name: Beasts, enemies: [folk]}
      classes:
        hero: {name: Hero, faction: folk, resources: {health: 100000}, abilities: [goad, quake]}
      effects:
        stunned: {name: Stunned, harmful: true, duration: 3s, stun: true}
        rooted: {name: Rooted, harmful: true, duration: 8s, root: true}
        slowed: {name: Slowed, harmful: true, duration: 60s, speed: 50}
        veiled: {name: Veiled, duration: 60s, stealth: true}
        fierce: {name: Fierce, duration: 60s}
      abilities:
        bite: {name: Bite, cooldown: 1s, onHit: {damage: 5}}
        goad: {name: Goad, range: 60, arc: 360, onHit: {taunt: true}}
        quake: {name: Quake, aim: self, affects: everyone, area: {radius: 3}, onHit: {damage: 60}}
        spit: {name: Spit, range: 12, cooldown: 30s, onHit: {damage: 1}}
        bolt: {name: Bolt, range: 15, castTime: 1s, cost: {mana: 5}, onHit: {damage: 3}}
        shoot: {name: Shoot, range: 15, cooldown: 2s, onHit: {damage: 2}}
        web: {name: Web, range: 12, onHit: {apply: [slowed]}}
        howl: {name: Howl, aim: self, onUse: {apply: [fierce]}}
        mend: {name: Mend, affects: friends, range: 20, onHit: {heal: 50}}
      npcs:
        wolf: {name: Wolf, faction: beasts, abilities: [bite], experience: 7}
        boar: {name: Boar, abilities: [bite], experience: 3}
      """;

  private static final String CUE = "cue";

  final Rehearsal rehearsal;

  /** Every event since the start, as lines such as "wolf used bite". */
  final List<String> log = new ArrayList<>();

  final List<Output.FindPath> searches = new ArrayList<>();

  private final Path folder;
  private final List<Consumer<Zone>> cues = new ArrayList<>();
  private final Map<Long, String> states = new HashMap<>();
  private final List<String> failures = new ArrayList<>();

  /** What a hunt is played on, and by what rules. */
  record Script(String map, String npcs, Plugin plugin, int rebuildTicks) {
    Script withNpcs(String yaml) {
      return new Script(map, yaml, plugin, rebuildTicks);
    }

    Script scriptedBy(Plugin code) {
      return new Script(map, npcs, code, rebuildTicks);
    }

    Script rebuiltEvery(int ticks) {
      return new Script(map, npcs, plugin, ticks);
    }

    Hunt in(Path folder) {
      return new Hunt(this, folder);
    }
  }

  private Hunt(Script script, Path folder) {
    this.folder = folder;
    rehearsal = game(script).rehearseIn(folder);
    rehearsal.listen(
        output -> {
          switch (output) {
            case Output.FindPath search -> searches.add(search);
            case Output.ScriptFailed(String message) -> failures.add(message);
            default -> {}
          }
        });
    rehearsal.tick();
  }

  static Script on(String mapYaml) {
    return new Script(mapYaml, "", _ -> {}, 7);
  }

  static Position at(double x, double y, double z) {
    return new Position(Units.millimetres(x), Units.millimetres(y), Units.millimetres(z));
  }

  static double metres(Position a, Position b) {
    return a.horizontalDistanceMm(b) / 1_000;
  }

  /** The least distance between any two. */
  static double closest(List<Actor> actors) {
    double least = Double.MAX_VALUE;
    for (int i = 0; i < actors.size(); i++) {
      for (int j = 0; j < i; j++) {
        least = Math.min(least, metres(actors.get(i).position(), actors.get(j).position()));
      }
    }
    return least;
  }

  /** Writes bridge.obj: a deck 3 m up and 4 m wide, from X = -10 to 10, with a ramp to X = -20. */
  static void buildBridge(Path folder) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("maps/test")).resolve("bridge.obj"),
        """
        v -20 0 -2
        v -20 0 2
        v -10 3 2
        v -10 3 -2
        v 10 3 2
        v 10 3 -2
        f 1 2 3 4
        f 4 3 5 6
        """);
  }

  Performer hero(String name, Position at) {
    return rehearsal.join(Identity.of(name, "hero"), at, 1);
  }

  Performer hero(double x, double z) {
    return hero("Hero", at(x, 0, z));
  }

  List<Actor> all(String kind) {
    return rehearsal.npcs(kind);
  }

  List<Actor> living(String kind) {
    return all(kind).stream().filter(Actor::isAlive).toList();
  }

  Actor one(String kind) {
    assertThat(all(kind)).hasSize(1);
    return all(kind).getFirst();
  }

  String state(Actor npc) {
    return states.getOrDefault(npc.serial(), "idle");
  }

  String state(String kind) {
    return state(one(kind));
  }

  double metresBetween(String kind, Performer player) {
    return metres(one(kind).position(), player.actor().position());
  }

  /** The name of an NPC's target, or "nobody". */
  String target(String kind) {
    return ask(
        one(kind), npc -> Optional.ofNullable(npc.target()).map(Entity::name).orElse("nobody"));
  }

  long count(String line) {
    return log.stream().filter(line::equals).count();
  }

  long gauge(String name) {
    var levels = new HashMap<String, Long>();
    rehearsal.world().tallies().readLevels(levels::put);
    return levels.getOrDefault(name, 0L);
  }

  /** Runs some script in the next tick. */
  void direct(Consumer<Zone> code) {
    cues.add(code);
    rehearsal.tick();
    assertThat(cues).isEmpty();
    assertThat(failures).isEmpty();
  }

  void direct(Actor actor, Consumer<Entity> code) {
    direct(zone -> code.accept(entity(zone, actor)));
  }

  void direct(Actor actor, Actor other, BiConsumer<Entity, Entity> code) {
    direct(zone -> code.accept(entity(zone, actor), entity(zone, other)));
  }

  <T> T ask(Actor actor, Function<Entity, T> question) {
    var answers = new ArrayList<T>();
    direct(actor, entity -> answers.add(question.apply(entity)));
    return answers.getFirst();
  }

  void hit(Actor npc, Performer by, double amount) {
    direct(npc, by.actor(), (target, source) -> target.damage(amount, source));
  }

  void taunt(Actor npc, Performer by) {
    by.act(
        Action.newBuilder().setAttack(Attack.newBuilder().setAbility("goad").setTarget(npc.id())));
  }

  void run(double seconds) {
    rehearsal.run(duration(seconds));
  }

  /** Runs for a while, with a check after each tick. */
  void watch(double seconds, Runnable check) {
    for (int left = Units.ticks(duration(seconds)); left > 0; left--) {
      rehearsal.tick();
      check.run();
    }
  }

  void await(double seconds, BooleanSupplier done) {
    assertThat(rehearsal.runUntil(done, duration(seconds)))
        .as(() -> "done within %s s, after %s".formatted(seconds, log))
        .isTrue();
  }

  void awaitState(double seconds, String kind, String state) {
    await(seconds, () -> state(kind).equals(state));
  }

  void reload(Script script) {
    rehearsal.reload(game(script).readIn(folder));
  }

  /** Reloads with the rules as a test has changed them. */
  void reload(Script script, UnaryOperator<String> edit) {
    rehearsal.reload(game(script, edit).readIn(folder));
  }

  /** The failures of scripts so far, which would otherwise fail the test. */
  List<String> takeFailures() {
    List<String> taken = List.copyOf(failures);
    failures.clear();
    return taken;
  }

  @Override
  public void close() {
    rehearsal.close();
    assertThat(failures).isEmpty();
  }

  static Entity entity(Zone zone, Actor actor) {
    return Objects.requireNonNull(zone.entity(actor.serial()));
  }

  private static Duration duration(double seconds) {
    return Duration.ofMillis(Math.round(seconds * 1_000));
  }

  private TestGame game(Script script) {
    return game(script, UnaryOperator.identity());
  }

  private TestGame game(Script script, UnaryOperator<String> edit) {
    return TestGame.withRules(edit.apply(RULES + script.npcs().indent(2)))
        .onMap(script.map())
        .rebuiltEvery(script.rebuildTicks())
        .scriptedBy(
            handlers -> {
              listen(handlers);
              script.plugin().register(handlers);
            });
  }

  private void listen(Handlers on) {
    on.on(Event.Started.class, null, (zone, _) -> zone.startTimer(CUE, 0.01));
    on.on(
        Event.Timer.class,
        CUE,
        (zone, _) -> {
          zone.startTimer(CUE, 0.01);
          cues.forEach(cue -> cue.accept(zone));
          cues.clear();
        });
    on.on(
        Event.StateChanged.class,
        null,
        (_, event) -> {
          states.put(event.npc().id(), event.state());
          log.add(event.npc().kind() + " enters " + event.state());
        });
    on.on(Event.Spawned.class, null, (_, event) -> log.add(event.npc().kind() + " spawns"));
    on.on(
        Event.Used.class,
        null,
        (_, event) -> log.add(event.user().kind() + " uses " + event.ability()));
    on.on(
        Event.Defeated.class,
        null,
        (_, event) -> log.add(event.player().name() + " defeats " + event.npc().kind()));
  }
}
