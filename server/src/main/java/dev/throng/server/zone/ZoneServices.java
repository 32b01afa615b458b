package dev.throng.server.zone;

import dev.throng.engine.Game;
import java.time.InstantSource;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What zones are given by the rest of the process.
 *
 * @param paths is asked once for each map, and its result gives each zone of that map a path finder
 * @param recorders gives each new zone a recorder of its own
 */
public record ZoneServices(
    Seats seats,
    CharacterStore characters,
    ZoneStore zones,
    Reach reach,
    Function<Game, Supplier<Paths>> paths,
    ScriptLoader scripts,
    InstantSource wallClock,
    Function<ZoneId, Recorder> recorders) {}
