package dev.throng.content;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.content.document.FileNames.fold;
import static dev.throng.content.document.FileNames.nameOf;
import static dev.throng.engine.schema.Units.millimetres;

import dev.throng.content.document.Binder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Findings;
import dev.throng.content.document.Node;
import dev.throng.content.document.Place;
import dev.throng.content.map.Atlas;
import dev.throng.content.map.MapFile;
import dev.throng.content.map.MapReader;
import dev.throng.content.map.Reading;
import dev.throng.content.rules.RulesReader;
import dev.throng.engine.ClientVersion;
import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.schema.Spelling;
import dev.throng.protocol.movement.MovementRules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads a game folder. Every map is checked, and the faults of all files are thrown together. */
public final class GameFolder {
  static final String MAPS = "maps";

  private final List<Fault> faults = new ArrayList<>();

  /** By their folded names. */
  private final Map<String, Path> mapFolders = new LinkedHashMap<>();

  /** Of every map. */
  private final Set<String> triggers = new TreeSet<>();

  private boolean allMapsLegible = true;

  private GameFolder() {}

  /** Reads the game in a folder, given the folder or its {@code game.yaml}. */
  public static Game read(Path folder) throws DocumentException {
    return read(folder, null);
  }

  /** The same, with another of its maps as the start map unless that is null. */
  public static Game read(Path folder, @Nullable String startMap) throws DocumentException {
    return new GameFolder().game(fileOf(folder), startMap);
  }

  /** The {@code game.yaml} that is read for a folder, or the file itself if it is given. */
  public static Path fileOf(Path folder) throws DocumentException {
    Path given = FileNames.existing(folder);
    if (!Files.exists(given)) {
      throw new DocumentException(new Place.InFile(given, 0), "there is no such game folder");
    }
    return Files.isDirectory(given) ? GameFile.FORMAT.requireIn(given) : given;
  }

  private Game game(Path path, @Nullable String startMap) throws DocumentException {
    findMaps(path.resolveSibling(""));
    GameFile file = gameFile(path, startMap == null);
    if (startMap != null && !mapFolders.containsKey(fold(startMap))) {
      faults.add(new Fault(new Place.InFile(path, 0), "the map to run " + dangling(startMap)));
    }
    String start = startMap != null ? startMap : file.startMap();
    MovementRules rules = file.movement().toRules();
    RulesReader rulebook = RulesReader.read(path.resolveSibling(""));
    List<GameMap> maps = maps(start, rules, rulebook);
    if (maps.isEmpty()) {
      maps.add(MapReader.usual());
    }
    if (allMapsLegible) {
      rulebook.checkTriggers(triggers);
      rulebook.checkMaps(maps);
    }
    faults.addAll(rulebook.faults());
    if (!faults.isEmpty()) {
      throw new DocumentException(faults);
    }
    return new Game(file.name(), rules, millimetres(file.viewDistance()), maps.getFirst())
        .withMaps(maps)
        .withOldestClient(ClientVersion.parse(file.minClientVersion()).orElseThrow())
        .withRules(rulebook.rules());
  }

  private GameFile gameFile(Path path, boolean needsStartMap) {
    Node.Mapping root;
    try {
      root = GameFile.FORMAT.parse(path);
    } catch (DocumentException e) {
      faults.addAll(e.faults());
      return GameFile.DEFAULT;
    }
    Findings findings = new Findings(root.place());
    GameFile file = Binder.salvage(root, GameFile.class, findings).orElse(GameFile.DEFAULT);
    String start = file.startMap();
    if (start != null && !mapFolders.containsKey(fold(start))) {
      findings.blame(file, "startMap", dangling(start));
    } else if (start == null && needsStartMap && mapFolders.size() > 1) {
      findings.blame(file, "startMap", "is missing; name one of " + String.join(", ", mapNames()));
    }
    faults.addAll(findings.faults());
    return file;
  }

  private void findMaps(Path game) throws DocumentException {
    List<Path> entries = FileNames.listAuthored(game);
    for (Path maps : entries) {
      if (fold(nameOf(maps)).equals(MAPS)) {
        try {
          for (Path entry : FileNames.listAuthored(maps)) {
            if (Files.isDirectory(entry)) {
              addMap(entry);
            } else {
              StrayMaps.inMaps(entry).ifPresent(faults::add);
            }
          }
        } catch (DocumentException e) {
          faults.addAll(e.faults());
        }
      }
    }
    entries.forEach(entry -> StrayMaps.inGame(entry, !mapFolders.isEmpty()).ifPresent(faults::add));
  }

  private void addMap(Path folder) {
    Path twin = mapFolders.putIfAbsent(fold(nameOf(folder)), folder);
    if (twin != null) {
      faults.add(
          new Fault(
              new Place.InFile(folder, 0),
              "Windows or macOS would take this map for %s; rename one of them".formatted(twin)));
    }
  }

  /** The start map first. */
  private List<GameMap> maps(@Nullable String start, MovementRules rules, RulesReader rulebook) {
    Map<String, List<Fault>> faultsByMap = new LinkedHashMap<>();
    List<Reading> readings = new ArrayList<>();
    for (Path folder : mapFolders.values()) {
      try {
        readings.add(map(folder, rules, rulebook));
        faultsByMap.put(fold(nameOf(folder)), List.of());
      } catch (DocumentException e) {
        faultsByMap.put(fold(nameOf(folder)), e.faults());
        allMapsLegible = false;
      }
    }
    var atlas =
        new Atlas(
            readings,
            name ->
                mapFolders.containsKey(fold(name))
                    ? Optional.empty()
                    : Optional.of(dangling(name)));
    List<GameMap> maps = new ArrayList<>();
    for (Reading reading : readings) {
      boolean first =
          start == null ? mapFolders.size() == 1 : fold(start).equals(fold(reading.map().name()));
      if (first) {
        Atlas.checkStart(reading);
      }
      maps.add(first ? 0 : maps.size(), atlas.link(reading));
      faultsByMap.put(fold(reading.map().name()), reading.faults());
    }
    faultsByMap.values().forEach(faults::addAll);
    return maps;
  }

  private Reading map(Path folder, MovementRules rules, RulesReader rulebook)
      throws DocumentException {
    Reading reading =
        MapReader.readInGame(MapFile.FORMAT.requireIn(folder), rules, rulebook::npcProblem);
    allMapsLegible &= reading.legible();
    reading.map().triggers().forEach(trigger -> triggers.add(trigger.name()));
    reading.checkCondition(rulebook::checkCondition);
    return reading;
  }

  private String dangling(String name) {
    return "is %s, but maps has no such folder%s"
        .formatted(
            quote(name),
            mapFolders.isEmpty()
                ? "; a map is a folder in maps with a map.yaml"
                : Spelling.suggest(name, mapNames()));
  }

  private List<String> mapNames() {
    return mapFolders.values().stream().map(FileNames::nameOf).toList();
  }
}
