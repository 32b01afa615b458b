package dev.throng.engine.goods;

/**
 * A piece of mail, which is the holder of its attachments.
 *
 * @param version it rises with every change but reading
 * @param sender 0 if the game wrote it
 * @param expiresAtMs 0 for never
 * @param returned whether it has come back, in which case sender and recipient have changed places
 */
public record Letter(
    long id,
    int version,
    long recipient,
    long sender,
    String senderName,
    String subject,
    String body,
    long sentAtMs,
    long expiresAtMs,
    boolean read,
    boolean returned,
    Holding attachments) {
  public static final int MOST_STACKS = 8;
  public static final int LONGEST_SUBJECT = 80;
  public static final int LONGEST_BODY = 1_000;

  /** A mailbox with this many takes no more from players. */
  public static final int MAILBOX = 100;
}
