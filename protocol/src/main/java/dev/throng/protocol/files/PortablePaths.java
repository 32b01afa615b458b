package dev.throng.protocol.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The paths that a manifest may hold: those that name the same file, inside the player's folder, on
 * Windows, macOS and Linux.
 */
public final class PortablePaths {
  public static final int MAX_PATH_BYTES = 1_024;

  private static final int MAX_NAME_BYTES = 255;
  private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"\\\\|?*\\p{Cc}]");

  /** The second is what a name that is not UTF-8 turns into. */
  private static final Pattern BROKEN = Pattern.compile("[\\p{Cs}\\x{FFFD}]");

  private static final Pattern DEVICE =
      Pattern.compile("(?is)(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³]) *(\\..*)?");
  private static final Pattern SHORT_NAME = Pattern.compile("[^. ]{1,6}~[0-9](\\.[^.]{1,3})?");

  private PortablePaths() {}

  /** Why a path, with {@code /} between its names, is not portable; empty if it is. */
  public static Optional<String> fault(String path) {
    if (path.getBytes(UTF_8).length > MAX_PATH_BYTES) {
      return Optional.of("the path is longer than " + MAX_PATH_BYTES + " bytes");
    }
    for (String name : path.split("/", -1)) {
      Optional<String> fault = faultOfName(name);
      if (fault.isPresent()) {
        return fault;
      }
    }
    return Optional.empty();
  }

  /**
   * Equal for two paths that some disk takes for one, as it ignores case or how accents are coded.
   */
  public static String fold(String path) {
    String oneCase = path.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT);
    return Normalizer.normalize(oneCase, Normalizer.Form.NFD);
  }

  private static Optional<String> faultOfName(String name) {
    if (name.isEmpty() || name.startsWith(".")) {
      return Optional.of("a name is empty or starts with a dot");
    }
    if (BROKEN.matcher(name).find()) {
      return Optional.of("a name is not valid UTF-8");
    }
    if (FORBIDDEN.matcher(name).find()) {
      return Optional.of("Windows allows no control character in a name, nor any of <>:\"\\|?*");
    }
    if (name.endsWith(".") || name.endsWith(" ")) {
      return Optional.of("Windows drops a dot or a space from the end of a name");
    }
    if (DEVICE.matcher(name).matches()) {
      return Optional.of("Windows keeps the name " + name + " for a device");
    }
    if (SHORT_NAME.matcher(name).matches()) {
      return Optional.of("Windows may take " + name + " for the short name of another file");
    }
    if (name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
      return Optional.of("a name is longer than " + MAX_NAME_BYTES + " bytes");
    }
    return Optional.empty();
  }
}
