package dev.throng.content;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.level.Heightfield;
import dev.throng.content.level.Level;
import dev.throng.content.level.LevelFile;
import dev.throng.content.level.Triangles;
import dev.throng.engine.map.GameMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A game folder that a test writes. */
record TestFolder(Path root) {
  static final Path HOME = Path.of(System.getProperty("throng.home"));
  static final String GAME = "version: 1\nname: Test\n";

  /** A floor of 40 m at height 0, facing up. */
  static final String FLOOR = "v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf -4 -3 -2 -1\n";

  /** A closed box in OBJ, from one corner to the other. */
  static String box(String name, double x, double y, double z, double toX, double toY, double toZ) {
    var text = new StringBuilder("o " + name + "\n");
    for (int corner = 0; corner < 8; corner++) {
      text.append(
          "v %s %s %s\n"
              .formatted(
                  (corner & 1) == 0 ? x : toX, corner < 4 ? y : toY, (corner & 2) == 0 ? z : toZ));
    }
    return text
        + "f -8 -7 -5 -6\nf -4 -2 -1 -3\nf -8 -4 -3 -7\nf -6 -5 -1 -2\nf -8 -6 -2 -4\nf -7 -3 -1 -5\n";
  }

  Path write(String path, String text) throws IOException {
    Path file = root.resolve(path);
    Files.createDirectories(file.resolveSibling(""));
    return Files.writeString(file, text);
  }

  /** Writes a game whose only map has these keys after its version, so from line 2 on. */
  TestFolder withMap(String keys) throws IOException {
    write("game.yaml", GAME);
    write("maps/a/map.yaml", "version: 1\n" + keys);
    return this;
  }

  TestFolder withLevel(String name, String obj) throws IOException {
    write("maps/a/" + name, obj);
    return this;
  }

  /** Bakes a square heightmap of one height, with its corner at the origin. */
  TestFolder withHeightmap(String name, int lines, int spacingMm, int heightMm) throws IOException {
    var axis = new Heightfield.Axis(0, spacingMm, lines);
    int[] heights = new int[lines * lines];
    Arrays.fill(heights, heightMm);
    var field = new Heightfield(axis, axis, Heightfield.Diagonal.MAIN, heights);
    LevelFile.write(
        new Level(Optional.of(field), Triangles.NONE, List.of()),
        Files.newOutputStream(write("maps/a/" + name, "")),
        _ -> {});
    return this;
  }

  GameMap map() throws DocumentException {
    return GameFolder.read(root).map();
  }

  /** With the folder left off each path. */
  List<String> faults() {
    try {
      GameFolder.read(root);
      return List.of();
    } catch (DocumentException e) {
      return e.faults().stream()
          .map(Fault::toString)
          .map(each -> each.replace(root + "/", ""))
          .toList();
    }
  }
}
