package dev.throng.content;

import dev.throng.content.document.Binder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Place;
import dev.throng.content.level.Extent;
import dev.throng.content.map.MapFile;
import dev.throng.content.map.MapReader;
import dev.throng.content.map.Reading;
import dev.throng.engine.map.GameMap;
import dev.throng.protocol.movement.MovementRules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One map, to be looked at even if it cannot be played.
 *
 * @param map has a spawn point even if nobody can stand there
 * @param movement the rules of the game that the folder is in, or else the defaults
 * @param triangleCount of its levels, as their sources had them
 * @param bounds of its ground and levels; for procedural terrain, the heights that it may have
 * @param portals the names of the triggers that are portals, even if they lead nowhere yet
 * @param faults what keeps it from being played, such as a spawn point inside a wall
 */
public record MapFolder(
    GameMap map,
    MovementRules movement,
    long triangleCount,
    Extent bounds,
    boolean procedural,
    Set<String> portals,
    List<Fault> faults) {

  /**
   * Reads a map, given its folder or its {@code map.yaml}.
   *
   * @throws DocumentException if a key or a level cannot be understood
   */
  public static MapFolder read(Path folder) throws DocumentException {
    Path file = mapFile(FileNames.existing(folder));
    MovementRules rules = rulesAround(file);
    Reading reading = MapReader.read(file, rules);
    if (!reading.legible()) {
      throw new DocumentException(reading.faults());
    }
    return new MapFolder(
        reading.map(),
        rules,
        reading.triangleCount(),
        reading.bounds(),
        reading.procedural(),
        reading.portals(),
        reading.faults());
  }

  private static Path mapFile(Path given) throws DocumentException {
    Place place = new Place.InFile(given, 0);
    if (!Files.exists(given)) {
      throw new DocumentException(place, "there is no such map folder");
    }
    if (!Files.isDirectory(given)) {
      if (!FileNames.nameOf(given).matches("(?is).*\\.(ya?ml|json)")) {
        throw new DocumentException(
            place, "this is not a map folder; 'throng map import' makes one from a level's file");
      }
      return given;
    }
    if (MapFile.FORMAT.findIn(given).isEmpty() && GameFile.FORMAT.findIn(given).isPresent()) {
      throw new DocumentException(place, "this is a game; name one of the folders in its maps");
    }
    return MapFile.FORMAT.requireIn(given);
  }

  private static MovementRules rulesAround(Path mapFile) throws DocumentException {
    Path maps = mapFile.toAbsolutePath().normalize().resolveSibling("..").normalize();
    Optional<Path> game =
        FileNames.fold(FileNames.nameOf(maps)).equals(GameFolder.MAPS)
            ? GameFile.FORMAT.findIn(maps.resolve("..").normalize())
            : Optional.empty();
    return game.isEmpty()
        ? MovementRules.DEFAULT
        : Binder.bind(GameFile.FORMAT.parse(game.get()), GameFile.class).movement().toRules();
  }
}
