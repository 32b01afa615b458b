package dev.throng.content.map;

import dev.throng.content.document.Fault;
import dev.throng.content.document.Findings;
import dev.throng.content.level.Extent;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.rules.Condition;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * What came of reading a map.
 *
 * @param map as much of it as could be made; fit to play only if there are no faults
 * @param triangleCount of its levels, as their sources had them
 * @param portals the names of the triggers that are portals, even if they lead nowhere yet
 * @param legible whether every key and level was understood, so that the map has the shape that its
 *     author meant, even if it has faults
 */
public record Reading(
    GameMap map,
    long triangleCount,
    Extent bounds,
    boolean procedural,
    Set<String> portals,
    Frontier frontier,
    boolean legible) {

  /** All that have been found so far, by the map's own checks and by the game's. */
  public List<Fault> faults() {
    return frontier.findings.faults();
  }

  /** Has a check of the game's look at the condition for entering, and report to the map. */
  public void checkCondition(BiConsumer<Condition, Findings> check) {
    check.accept(frontier.file.requires(), frontier.findings);
  }
}
