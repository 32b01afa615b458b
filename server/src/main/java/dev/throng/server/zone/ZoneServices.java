package dev.throng.server.zone;

import java.time.InstantSource;
import java.util.function.Supplier;

/**
 * What zones are given by the rest of the process.
 *
 * @param paths gives each new zone a path finder of its own
 */
public record ZoneServices(
    CharacterStore characters,
    ZoneStore zones,
    Supplier<Paths> paths,
    ScriptLoader scripts,
    InstantSource wallClock) {}
