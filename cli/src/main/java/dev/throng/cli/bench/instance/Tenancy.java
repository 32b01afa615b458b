package dev.throng.cli.bench.instance;

import static dev.throng.cli.bench.report.Figures.round;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.report.Addendum;
import java.util.ArrayList;
import java.util.List;

/**
 * The instances at the end of a run, and what they cost.
 *
 * @param running how many zones the server had beside the start map's
 * @param scripted how many sets of scripts it had beside that zone's
 * @param together how many players were in a dungeon, with as many in view as are in their party
 */
public record Tenancy(
    Dungeons dungeons, int running, int scripted, int together, Memory without, Memory with)
    implements Addendum {
  /** The server's, just after a full collection. */
  public record Memory(double heapMb, double residentMb) {}

  @Override
  public List<String> failures() {
    List<String> why = new ArrayList<>();
    if (running != dungeons.count()) {
      why.add("the server ran " + running + " instances, not " + dungeons.count());
    }
    if (scripted < running) {
      why.add("only " + scripted + " of " + running + " instances had scripts of their own");
    }
    if (together < dungeons.players()) {
      why.add((dungeons.players() - together) + " players were not in a dungeon with their party");
    }
    return why;
  }

  @Override
  public void addTo(JsonObject line) {
    line.addProperty("instances", running);
    line.addProperty(
        "instance_heap_kb", round(1_024 * (with.heapMb - without.heapMb) / running, 0));
    line.addProperty(
        "instance_rss_kb", round(1_024 * (with.residentMb - without.residentMb) / running, 0));
  }
}
