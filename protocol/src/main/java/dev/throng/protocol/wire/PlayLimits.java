package dev.throng.protocol.wire;

/** What a client may put in the messages of {@code play.proto}. */
public final class PlayLimits {
  /**
   * Of an {@code Action} as protobuf, with room for the longest letter in four-byte characters and
   * all its attachments. A longer one is {@code INVALID}.
   */
  public static final int MAX_ACTION_BYTES = 8_192;

  /** The entities in a {@code Watch}. */
  public static final int MAX_WATCHED = 8;

  private PlayLimits() {}
}
