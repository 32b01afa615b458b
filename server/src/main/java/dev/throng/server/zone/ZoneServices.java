package dev.throng.server.zone;

import java.time.InstantSource;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What zones are given by the rest of the process.
 *
 * @param paths gives each new zone a path finder of its own
 * @param recorders gives each new zone, by its realm, a recorder of its own
 */
public record ZoneServices(
    CharacterStore characters,
    ZoneStore zones,
    Supplier<Paths> paths,
    ScriptLoader scripts,
    InstantSource wallClock,
    Function<String, Recorder> recorders) {
  /** For zones that are not recorded. */
  public ZoneServices(
      CharacterStore characters,
      ZoneStore zones,
      Supplier<Paths> paths,
      ScriptLoader scripts,
      InstantSource wallClock) {
    this(characters, zones, paths, scripts, wallClock, _ -> Recorder.NONE);
  }
}
