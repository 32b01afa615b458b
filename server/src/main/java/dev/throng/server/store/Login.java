package dev.throng.server.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An account's one login.
 *
 * @param id the same from the password to the logout, through every refresh
 * @param rotation null until the first refresh
 */
public record Login(
    long accountId, String id, Token access, Token refresh, @Nullable Rotation rotation) {

  /** What is kept of a token. */
  public record Token(String digest, Instant expiresAt) {}

  /**
   * The latest refresh.
   *
   * @param salt with the earlier refresh token, gives the present tokens again
   * @param delivered whether the present access token has been used, which proves that it arrived
   */
  public record Rotation(
      Instant at, String salt, Token earlierAccess, String earlierRefresh, boolean delivered) {}
}
