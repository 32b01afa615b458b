package dev.throng.server.move;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Output;
import dev.throng.engine.world.World;
import dev.throng.server.replication.Publisher;
import dev.throng.server.zone.Handoff;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Moves an empty world from a node to itself. The first move would otherwise load all of that code:
 * on the source while the zone is frozen, and on the target out of the time that a drain has.
 */
final class Primer {
  private Primer() {}

  static void run(Game game) {
    Terms.of(game);
    var world = new World(game, Hooks.of(game.withScripts(List::of)), 0);
    var publisher = new Publisher(new SimpleMeterRegistry());
    var outputs = new ArrayList<Output>();
    world.tick(1, List.of(), outputs);
    publisher.publish(world, outputs);
    Handover handover =
        Handover.of(
            0,
            new Handoff.Still(world.checkpoint(), world.loadedChunks(), game.sources()),
            new Handoff.Leftovers(List.of(), List.of()),
            publisher.image(),
            List.of(),
            0);
    new Restorer(game, Map.of()).rehearse(Format.read(Format.write(handover)));
  }
}
