package dev.throng.content.rehearsal.combat;

import static dev.throng.content.rehearsal.TestGame.at;

import dev.throng.engine.Actor;
import dev.throng.engine.Backstage;
import dev.throng.engine.Game;
import dev.throng.engine.Happening;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.combat.Combat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** Combat with no other part, to call as NPCs and scripts do, and to hear what it posts. */
final class Ring implements Part {
  final Stage stage;
  final Combat combat;
  private final List<Happening> heard = new ArrayList<>();
  final List<Output> outputs = new ArrayList<>();
  private final Backstage back;

  /** The map must be bare. It is in the middle of a tick from then on. */
  Ring(Game game) {
    back = new Backstage(game, 1);
    stage = back.stage();
    combat = new Combat(stage);
    back.cast(List.of(combat, this));
    back.beginTick(1, outputs);
  }

  @Override
  public String name() {
    return "ring";
  }

  @Override
  public void hear(Happening happening) {
    heard.add(happening);
  }

  Actor npc(String kind, double x, double z) {
    return stage.addNpc(stage.rules().npcs().get(kind), at(x, z), 0).orElseThrow();
  }

  Actor player(String kind, double x, double z) {
    long characterId = stage.idLimit();
    back.apply(new Input.Join(characterId, Identity.of("P", kind), at(x, z), 0, 1, Stored.EMPTY));
    back.landArrivals();
    return ((Happening.Joined) drain().getLast()).player();
  }

  void apply(Input.Basic input) {
    back.apply(input);
  }

  void ticks(int count) {
    for (int i = 0; i < count; i++) {
      skip(1);
    }
  }

  /** Ends this tick, and starts one that is so much later. */
  void skip(int ticks) {
    back.endTick();
    back.beginTick(stage.now() + ticks, outputs);
    back.landArrivals();
    back.move();
    combat.resolve();
  }

  /** What has been posted since the last call. */
  List<Happening> drain() {
    back.settle();
    List<Happening> all = List.copyOf(heard);
    heard.clear();
    return all;
  }

  int health(Actor actor) {
    return combat.points(actor, "health");
  }

  long counted(String tally) {
    var counts = new HashMap<String, Long>();
    stage.tallies().drainCounts(counts::put);
    return counts.getOrDefault(tally, 0L);
  }

  long level(String gauge) {
    var levels = new HashMap<String, Long>();
    stage.tallies().readLevels(levels::put);
    return levels.get(gauge);
  }
}
