package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.npc.spatial.Grid;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which NPCs there are, which of them are awake, and who is where. */
final class Roster {
  /** One that has been woken stays awake for this long, whether or not a player is near. */
  private static final int WAKEFUL_TICKS = 2 * TICKS_PER_SECOND;

  final Grid players;
  final Grid wakers;
  final Grid sleepers;

  private final transient Stage stage;
  private final transient Map<String, Nature> natures = new HashMap<>();
  private final Slots<Npc> npcs = new Slots<>();
  private final BitSet present = new BitSet();
  private final BitSet awake = new BitSet();

  /** All that have waypoints ahead, and some that have just stopped. */
  private final BitSet walking = new BitSet();

  private int size;

  Roster(Stage stage) {
    this.stage = stage;
    // Each is sized for its usual query: sight, elbow room, and the distance at which NPCs wake.
    players = new Grid(stage, 16_000);
    wakers = new Grid(stage, 8_000);
    sleepers = new Grid(stage, 64_000);
  }

  /** One whose kind has gone from the rules keeps its old nature for its last tick. */
  void rewire(Combat combat) {
    natures.clear();
    stage
        .rules()
        .npcs()
        .forEach((id, kind) -> natures.put(id, Nature.of(kind, stage.game(), combat)));
    for (int id = present.nextSetBit(0); id >= 0; id = present.nextSetBit(id + 1)) {
      Actor actor = Objects.requireNonNull(stage.actor(id));
      Npc npc = of(actor);
      npc.actor = actor;
      npc.nature = natures.getOrDefault(actor.kind(), npc.nature);
    }
  }

  @Nullable Nature nature(String kind) {
    return natures.get(kind);
  }

  /** An NPC starts asleep. */
  void add(Actor actor) {
    if (actor.isPlayer()) {
      players.file(actor);
    } else {
      npcs.put(actor, new Npc(actor, Objects.requireNonNull(nature(actor.kind()))));
      present.set(actor.id());
      sleepers.file(actor);
      size++;
    }
  }

  void remove(Actor actor) {
    gridOf(actor).remove(actor);
    if (!actor.isPlayer()) {
      npcs.remove(actor);
      present.clear(actor.id());
      awake.clear(actor.id());
      size--;
    }
  }

  void refile(Actor actor) {
    gridOf(actor).file(actor);
  }

  /** Null for a player. */
  @Nullable Npc get(int entityId) {
    return npcs.get(entityId);
  }

  Npc of(Actor npc) {
    return npcs.of(npc);
  }

  /** A copy, in order of id. */
  List<Npc> all() {
    return present.stream().mapToObj(npcs::get).filter(Objects::nonNull).toList();
  }

  /** The living and the dead. */
  int size() {
    return size;
  }

  int awakeCount() {
    return awake.cardinality();
  }

  /** Those whose turn it is, in order of id. The action may wake NPCs, and put them to sleep. */
  void forEachAwake(Beat beat, Consumer<Npc> action) {
    for (int id = beat.firstId(); id < awake.length(); id += Beat.TICKS) {
      if (awake.get(id)) {
        action.accept(Objects.requireNonNull(npcs.get(id)));
      }
    }
  }

  /** Must follow whatever gives an NPC waypoints. */
  void setOut(Npc npc) {
    walking.set(npc.actor.id());
  }

  /** Those that are awake and have waypoints ahead, in order of id. */
  void forEachWalking(Consumer<Npc> action) {
    for (int id = walking.nextSetBit(0); id >= 0; id = walking.nextSetBit(id + 1)) {
      Npc npc = npcs.get(id);
      if (npc == null || !npc.route.isWalking()) {
        walking.clear(id);
      } else if (awake.get(id)) {
        action.accept(npc);
      }
    }
  }

  boolean isAwake(Npc npc) {
    return awake.get(npc.actor.id());
  }

  void wake(Npc npc) {
    npc.awakeUntilTick = stage.now() + WAKEFUL_TICKS;
    setAwake(npc.actor, true);
  }

  void sleep(Npc npc) {
    setAwake(npc.actor, false);
  }

  private void setAwake(Actor npc, boolean nowAwake) {
    if (awake.get(npc.id()) != nowAwake) {
      gridOf(npc).remove(npc);
      awake.set(npc.id(), nowAwake);
      refile(npc);
    }
  }

  private Grid gridOf(Actor actor) {
    return actor.isPlayer() ? players : awake.get(actor.id()) ? wakers : sleepers;
  }
}
