package dev.throng.scripting.binding;

/**
 * A script.
 *
 * @param path from the game's folder, with forward slashes, as errors name it
 * @param text with no byte order mark, and with line feeds between its lines
 */
public record Source(String path, String text) {
  /** The path with neither {@code scripts/} nor the extension. */
  public String name() {
    return path.substring(path.indexOf('/') + 1, path.lastIndexOf('.'));
  }
}
