package dev.throng.content.document;

import java.nio.file.Path;

/** Where a value was written. Its {@code toString} is what an error message starts with. */
public sealed interface Place {
  /** A line of a file, counted from 1; 0 stands for the whole file. */
  record InFile(Path file, int line) implements Place {
    @Override
    public String toString() {
      return line == 0 ? file.toString() : file + ":" + line;
    }
  }

  /** A source without lines, such as a flag or an environment variable. */
  record Named(String name) implements Place {
    @Override
    public String toString() {
      return name;
    }
  }
}
