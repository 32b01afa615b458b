package dev.throng.content.rehearsal;

import dev.throng.api.Plugin;
import dev.throng.content.GameFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.engine.map.Population;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.movement.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Makes a game from YAML, and rehearses it in a world that is rebuilt from a checkpoint all the
 * time.
 */
public final class TestGame {
  private static final int REBUILD_TICKS = 3;

  private String rules = "";
  private String map = "";
  private final Map<String, String> otherMaps = new TreeMap<>();
  private Population population;
  private Plugin plugin;
  private int rebuildTicks = REBUILD_TICKS;

  public static TestGame withRules(String yaml) {
    var game = new TestGame();
    game.rules = yaml;
    return game;
  }

  public static Position at(double xMetres, double zMetres) {
    return new Position(Units.millimetres(xMetres), 0, Units.millimetres(zMetres));
  }

  /** The keys of a map.yaml but for its version. Without them the map is level and bare. */
  public TestGame onMap(String yaml) {
    map = yaml;
    return this;
  }

  /** Adds a map beside the start map, which is called "test". */
  public TestGame withMap(String name, String yaml) {
    otherMaps.put(name, yaml);
    return this;
  }

  public TestGame populatedBy(Population those) {
    population = those;
    return this;
  }

  public TestGame scriptedBy(Plugin code) {
    plugin = code;
    return this;
  }

  /** For a test that is long or crowded. */
  public TestGame rebuiltEvery(int ticks) {
    rebuildTicks = ticks;
    return this;
  }

  public Game readIn(Path folder) {
    try {
      write(
          folder.resolve("game.yaml"),
          "name: Test\n" + (otherMaps.isEmpty() ? "" : "startMap: test\n"));
      write(folder.resolve("rules/rules.yaml"), rules);
      for (Map.Entry<String, String> other : otherMaps.entrySet()) {
        write(folder.resolve("maps/" + other.getKey() + "/map.yaml"), other.getValue());
      }
      if (!map.isEmpty() || !otherMaps.isEmpty()) {
        write(folder.resolve("maps/test/map.yaml"), map);
      }
      Game game = GameFolder.read(folder);
      game = population == null ? game : game.withMap(game.map().withPopulation(population));
      return plugin == null ? game : game.withScripts(() -> List.of(plugin));
    } catch (IOException | DocumentException e) {
      throw new AssertionError(e);
    }
  }

  /** An actor that a test keeps goes stale at each rebuild, so keep its id. */
  public Rehearsal rehearseIn(Path folder) {
    var rehearsal = new Rehearsal(readIn(folder), 1);
    rehearsal.afterEachTick(
        () -> {
          if (rehearsal.world().now() % rebuildTicks == 0) {
            rehearsal.rebuild();
          }
        });
    return rehearsal;
  }

  private static void write(Path file, String yaml) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "version: 1\n" + yaml);
  }
}
