package dev.throng.server.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.throng.engine.Sources;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Names a version of a game by its files, so that nodes can tell whether they run the same. */
public final class ContentVersion {
  private static final int BYTES = 6;

  /**
   * By identity. A zone that moves asks while it is frozen, and the files may be many megabytes.
   */
  private static final LoadingCache<Sources, String> KNOWN =
      Caffeine.newBuilder().weakKeys().executor(Runnable::run).build(ContentVersion::hash);

  private ContentVersion() {}

  public static String of(Sources sources) {
    return KNOWN.get(sources);
  }

  private static String hash(Sources sources) {
    MessageDigest digest = sha256();
    sources
        .files()
        .forEach(
            (path, bytes) -> {
              digest.update((path + "\0" + bytes.size() + "\0").getBytes(UTF_8));
              digest.update(bytes.asReadOnlyByteBuffer());
            });
    return HexFormat.of().formatHex(digest.digest(), 0, BYTES);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
