package dev.throng.content.importer;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Place;
import dev.throng.content.level.Level;
import dev.throng.content.level.LevelFile;
import java.io.IOException;
import java.nio.file.Path;

/** Reads a level from a file. */
public final class Importer {
  private Importer() {}

  /** Reads a file that a map names: a baked level, or a mesh or scene that needs no options. */
  public static Level load(Path file) throws DocumentException {
    try {
      return LevelFile.read(file);
    } catch (IOException e) {
      throw new DocumentException(new Place.InFile(file, 0), "the file cannot be read: " + e);
    }
  }
}
