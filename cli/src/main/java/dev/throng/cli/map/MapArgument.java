package dev.throng.cli.map;

import dev.throng.content.MapFolder;
import dev.throng.content.document.DocumentException;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** The first argument of a command that looks at a map. */
final class MapArgument {
  @Parameters(index = "0", paramLabel = "DIR", description = "A map folder, in a game or not.")
  Path folder = Path.of("");

  MapFolder read() throws DocumentException {
    return MapFolder.read(folder);
  }
}
