package dev.throng.content.map;

import dev.throng.content.document.Fault;
import dev.throng.content.level.Bounds;
import dev.throng.engine.GameMap;
import java.util.List;

/**
 * What came of reading a map.
 *
 * @param map as much of it as could be made; fit to play only if there are no faults
 * @param triangleCount of its levels, as their sources had them
 * @param legible whether every key and level was understood, so that the map has the shape that its
 *     author meant, even if it has faults
 */
public record Reading(
    GameMap map,
    long triangleCount,
    Bounds bounds,
    boolean procedural,
    List<Fault> faults,
    boolean legible) {}
