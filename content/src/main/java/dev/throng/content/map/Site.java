package dev.throng.content.map;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Findings;
import dev.throng.content.level.Marker;
import dev.throng.content.map.MapFile.LevelEntry;
import dev.throng.content.terrain.Clearing;
import dev.throng.protocol.terrain.Box;
import org.jspecify.annotations.Nullable;

/**
 * Where a spawn point, trigger, portal or object is, in millimetres, before it is put on the
 * ground.
 *
 * @param entry what map.yaml says of it, or else the level whose marker it is
 * @param y of its bottom, or null for on the ground
 * @param marked whether its height comes from a marker, which artists place by eye
 * @param sound whether this is where its author put it, so that it is worth checking
 */
record Site(
    Record entry,
    String name,
    int x,
    @Nullable Integer y,
    int z,
    int facing,
    Marker.Size size,
    boolean marked,
    boolean sound) {

  Box boxAt(int bottom) {
    return new Box(x, bottom, z, facing, size.x(), size.y(), size.z());
  }

  Clearing clearing() {
    return new Clearing.Rectangle(boxAt(0).bounds());
  }

  /** Reports a problem with where it is, as the rest of a sentence that starts with its name. */
  void blame(Findings findings, String problem) {
    if (sound) {
      blameName(findings, problem);
    }
  }

  /** The same for a problem with its name, which it has wherever it is. */
  void blameName(Findings findings, String problem) {
    if (entry instanceof LevelEntry) {
      findings.blame(entry, "file", "has the marker %s, which %s".formatted(quote(name), problem));
    } else if (entry instanceof MapFile.PatrolPoint) {
      findings.blame(entry, "", problem);
    } else {
      findings.blame(entry, "", "(%s) %s".formatted(quote(name), problem));
    }
  }
}
