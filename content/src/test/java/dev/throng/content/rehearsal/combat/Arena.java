package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;

import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.message.Respawn;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * Level ground on which players may attack each other, with a wall from (-5, 20) to (5, 20).
 * Everyone joins facing along +Z.
 */
abstract class Arena {
  static final String MAP =
      """
      pvp: everyone
      respawn: shrine
      spawns:
        - {name: start, x: 0, z: -50, radius: 0}
        - {name: shrine, x: 300, z: 300, radius: 0}
      objects:
        - {name: wall, kind: wall, x: 0, z: 20, width: 10, height: 4, depth: 0.2}
      """;

  @TempDir Path folder;
  Rehearsal rehearsal;
  final List<Output> outputs = new ArrayList<>();

  @AfterEach
  void close() {
    if (rehearsal != null) {
      rehearsal.close();
    }
  }

  void start(String rules) {
    start(TestGame.withRules(rules).onMap(MAP));
  }

  void start(TestGame game) {
    rehearsal = game.rehearseIn(folder);
    rehearsal.listen(outputs::add);
  }

  void reload(String rules) {
    rehearsal.reload(TestGame.withRules(rules).onMap(MAP).readIn(folder));
  }

  Performer hero(double x, double z) {
    return join("hero", x, z);
  }

  Performer join(String kind, double x, double z) {
    return rehearsal.join(Identity.of("Player", kind), at(x, z), 1);
  }

  static Attack.Builder attack(String ability) {
    return Attack.newBuilder().setAbility(ability);
  }

  static Attack.Builder attack(String ability, Position point) {
    return attack(ability)
        .setPoint(Location.newBuilder().setX(point.x()).setY(point.y()).setZ(point.z()));
  }

  static Verdict use(Performer user, Attack.Builder attack) {
    return user.act(Action.newBuilder().setAttack(attack)).getVerdict();
  }

  static Verdict use(Performer user, String ability) {
    return use(user, attack(ability));
  }

  static Verdict use(Performer user, String ability, Performer target) {
    return use(user, attack(ability).setTarget(target.actor().id()));
  }

  static Verdict use(Performer user, String ability, Position point) {
    return use(user, attack(ability, point));
  }

  static Verdict respawn(Performer player) {
    return player.act(Action.newBuilder().setRespawn(Respawn.getDefaultInstance())).getVerdict();
  }

  /** A point at the height from which shots start. */
  static Position chestAt(double x, double z) {
    return new Position(at(x, z).x(), 1_350, at(x, z).z());
  }

  long now() {
    return rehearsal.world().now();
  }

  void ticks(int count) {
    for (int i = 0; i < count; i++) {
      rehearsal.tick();
    }
  }

  Status status(Performer player) {
    return rehearsal.world().status(player.actor());
  }

  Status.Pool pool(Performer player, String resource) {
    return status(player).getPoolsList().stream()
        .filter(pool -> pool.getResource().equals(resource))
        .findFirst()
        .orElseThrow();
  }

  int health(Performer player) {
    return pool(player, "health").getPoints();
  }

  List<Integer> health(Performer... players) {
    return Stream.of(players).map(this::health).toList();
  }

  List<String> effects(Performer player) {
    return status(player).getEffectsList().stream().map(Status.Effect::getId).toList();
  }

  static List<Cue> cues(Performer player, Cue.Kind kind) {
    return player.heard().stream().map(Envelope::getCue).filter(c -> c.getKind() == kind).toList();
  }

  static Envelope last(Performer player, Predicate<Envelope> which) {
    return player.heard().stream().filter(which).toList().getLast();
  }

  /** Comes back with this as combat's share of what is stored. */
  static void enterWith(Performer player, Map<String, ?> combat) {
    Input.Join was = player.stored();
    player.heard().clear();
    player.enter(
        new Input.Join(
            was.characterId(),
            was.identity(),
            was.position(),
            was.facing(),
            was.level(),
            Stored.of(Map.of("combat", combat))));
  }
}
