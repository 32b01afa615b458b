package dev.throng.server.link;

import dev.throng.engine.ClientVersion;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.CharacterStore.Loss;
import dev.throng.server.zone.Presence.Eviction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Everything that the server says as it closes a connection. */
public final class Farewells {
  /** Nothing can be said, as the connection is gone. */
  public static final Disconnect BROKEN = Disconnect.getDefaultInstance();

  public static final Disconnect LEFT = of(Reason.LEFT, "You left the game.");
  public static final Disconnect UNSUPPORTED_VERSION =
      of(
          Reason.UNSUPPORTED_VERSION,
          "This server speaks protocol version " + Frames.VERSION + ", and your client does not.");
  public static final Disconnect BAD_TICKET =
      of(Reason.BAD_TOKEN, "The enter token is unknown, used, expired or another character's.");
  public static final Disconnect NO_SESSION =
      of(Reason.BAD_TOKEN, "There is no such session to resume.");
  public static final Disconnect NO_REALM =
      of(Reason.BAD_TOKEN, "The enter token is for a realm that this server does not run.");
  public static final Disconnect LOGGED_IN_ELSEWHERE =
      of(Reason.LOGGED_IN_ELSEWHERE, "Your account has logged in somewhere else.");
  public static final Disconnect RESUMED_ELSEWHERE =
      of(Reason.LOGGED_IN_ELSEWHERE, "Your session was resumed on another connection.");
  public static final Disconnect CHARACTER_DELETED =
      of(Reason.CHARACTER_DELETED, "Your character has been deleted.");
  public static final Disconnect SLOW_TO_ENTER =
      of(Reason.TIMED_OUT, "Entering the game took too long.");
  public static final Disconnect SILENT =
      of(Reason.TIMED_OUT, "Nothing has arrived from your client.");
  public static final Disconnect TOO_MANY_MESSAGES =
      of(Reason.TOO_MANY_MESSAGES, "Your client sent too many messages.");
  public static final Disconnect TOO_SLOW =
      of(Reason.TOO_SLOW, "Your client is not reading what it is sent.");
  public static final Disconnect KEYS_SPENT =
      of(Reason.KEYS_SPENT, "The connection needs new keys.");

  public static final Disconnect CUT_OFF =
      of(Reason.TIMED_OUT, "The server has lost touch with the others.");
  public static final Disconnect LOGGED_OUT = of(Reason.LOGGED_OUT, "You have logged out.");

  /** Ends this node's copy of a session that has no connection here. */
  public static final Disconnect ON_ANOTHER_NODE =
      of(Reason.MOVED, "Your zone has moved to another server.");

  private final RandomGenerator random;

  public Farewells(RandomGenerator random) {
    this.random = random;
  }

  public static Disconnect of(Eviction why) {
    return switch (why) {
      case LOGGED_IN_ELSEWHERE -> LOGGED_IN_ELSEWHERE;
      case LOGGED_OUT -> LOGGED_OUT;
      case CHARACTER_DELETED -> CHARACTER_DELETED;
    };
  }

  public Disconnect of(Loss why) {
    return switch (why) {
      case FENCED -> LOGGED_IN_ELSEWHERE;
      case UNFIT, UNSOUND -> fault();
    };
  }

  public static Disconnect olderThan(ClientVersion oldest) {
    return of(Reason.UPDATE_REQUIRED, oldest.advice());
  }

  public static Disconnect malformed(String what) {
    return of(Reason.MALFORMED, "Your client broke the protocol: " + what + ".");
  }

  public static Disconnect travelling(Address to, String enterToken) {
    return of(Reason.TRAVELLING, "You are on your way to another zone.").toBuilder()
        .setAddress(to.toMessage())
        .setEnterToken(enterToken)
        .build();
  }

  public static Disconnect moved(Address to) {
    return ON_ANOTHER_NODE.toBuilder().setAddress(to.toMessage()).build();
  }

  public static boolean isMove(@Nullable Disconnect why) {
    return why != null && why.getReason() == Reason.MOVED;
  }

  public Disconnect zoneLost() {
    return retry(Reason.ZONE_LOST, "Your zone is starting again on another server.", 250);
  }

  public Disconnect zoneFull() {
    return retry(Reason.REALM_FULL, "The map that you are on is full.", 2_000);
  }

  public Disconnect noZone() {
    return retry(Reason.ZONE_LOST, "No server can run your zone just now.", 1_000);
  }

  public Disconnect heldElsewhere() {
    return retry(
        Reason.STILL_IN_WORLD, "Your character is still on a server that does not answer.", 250);
  }

  public Disconnect cutOff() {
    return retry(Reason.BUSY, CUT_OFF.getMessage(), 500);
  }

  public Disconnect busy() {
    return retry(Reason.BUSY, "Many players are entering at once.", 500);
  }

  public Disconnect realmFull() {
    return retry(Reason.REALM_FULL, "The realm is full.", 5_000);
  }

  public Disconnect shuttingDown() {
    return retry(Reason.SHUTTING_DOWN, "The server is shutting down.", 2_000);
  }

  public Disconnect fault() {
    return retry(Reason.SERVER_FAULT, "Something went wrong in the server.", 2_000);
  }

  public Disconnect stillInWorld(long leftMs) {
    long seconds = Math.max(1, Math.ceilDiv(leftMs, 1_000));
    String message =
        "Your character left in a fight, and stays in the world for up to " + seconds + " s more.";
    return of(Reason.STILL_IN_WORLD, message).toBuilder()
        .setRetryAfterMs((int) leftMs + 250)
        .build();
  }

  public Disconnect tooManyConnections(long waitMs) {
    return retry(
        Reason.TOO_MANY_CONNECTIONS,
        "Your address has made too many connections.",
        (int) Math.max(waitMs, 1_000));
  }

  /** Spreads the retries, so that those refused together do not come back together. */
  private Disconnect retry(Reason reason, String message, int leastMs) {
    return of(reason, message).toBuilder()
        .setRetryAfterMs(leastMs + random.nextInt(2 * leastMs))
        .build();
  }

  private static Disconnect of(Reason reason, String message) {
    return Disconnect.newBuilder().setReason(reason).setMessage(message).build();
  }
}
