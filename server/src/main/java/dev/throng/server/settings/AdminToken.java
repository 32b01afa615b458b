package dev.throng.server.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The secret that the admin API asks for. */
public final class AdminToken {
  /** The file in the data folder that holds the token when no setting does. */
  public static final String FILE_NAME = "admin-token";

  static final String EXPECTED = "must be 16 to 512 ASCII characters with no spaces";

  private AdminToken() {}

  /** The token in the settings, or else the one in the data folder, made on first use. */
  public static String of(Settings settings) throws IOException {
    if (settings.adminToken() != null) {
      return settings.adminToken();
    }
    Path file = settings.data().resolve(FILE_NAME);
    String token = SecretFile.readOrCreate(file);
    if (!isWellFormed(token)) {
      throw new IOException(file + " " + EXPECTED + "; delete it to get a new token");
    }
    return token;
  }

  /** The same for a command that calls a running node, which must not make a token of its own. */
  public static String existing(Settings settings) throws IOException {
    Path file = settings.data().resolve(FILE_NAME);
    if (settings.adminToken() == null && !Files.exists(file)) {
      throw new IOException(
          "there is no %s; pass the server's --data or --config, or set THRONG_ADMIN_TOKEN"
              .formatted(file));
    }
    return of(settings);
  }

  static boolean isWellFormed(String token) {
    return token.matches("\\p{Graph}{16,512}");
  }
}
