package dev.throng.cli.replay;

import dev.throng.engine.Actor;
import dev.throng.engine.schema.Units;
import dev.throng.engine.state.StatePrinter;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.Position;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Prints who is in a world. */
final class Census {
  private Census() {}

  /** A line for each entity. */
  static void list(World world, PrintWriter out) {
    out.printf(
        "Tick %d%n%6s  %-24s %-16s %6s  %s%n",
        world.now(), "id", "name", "kind", "health", "place");
    for (Actor actor : everyone(world)) {
      Position at = actor.position();
      out.printf(
          "%6d  %-24s %-16s %5d%%  %s, %s, %s%n",
          actor.id(),
          plain(actor.name()),
          plain(actor.kind()),
          Math.ceilDiv(100 * actor.health(), Actor.WHOLE),
          Units.metres(at.x()),
          Units.metres(at.y()),
          Units.metres(at.z()));
    }
  }

  /** All the state of those with an id, a name or a kind. Says whether there were any. */
  static boolean print(World world, String who, PrintWriter out) {
    List<Actor> found =
        everyone(world).stream()
            .filter(
                actor ->
                    who.equals(Integer.toString(actor.id()))
                        || who.equalsIgnoreCase(actor.name())
                        || who.equalsIgnoreCase(actor.kind()))
            .toList();
    for (Actor actor : found) {
      out.printf(
          "Tick %d, entity %d: %s%n",
          world.now(), actor.id(), StatePrinter.print(world.inspect(actor)));
    }
    return !found.isEmpty();
  }

  /** Without what a terminal would obey. */
  static String plain(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  private static List<Actor> everyone(World world) {
    return IntStream.range(0, world.idLimit())
        .mapToObj(world::actor)
        .filter(Objects::nonNull)
        .toList();
  }
}
