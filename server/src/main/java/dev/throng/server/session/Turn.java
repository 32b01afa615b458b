package dev.throng.server.session;

import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Viewer;
import org.jspecify.annotations.Nullable;

/** One session's snapshot, from when it is found due until it is sent. Each is used many times. */
@SuppressWarnings("NullAway") // Its fields are null only between two uses.
final class Turn {
  /** What a {@link Sender} leaves to the network thread. */
  enum Rest {
    NOTHING,
    /** Chunks, or a farewell for lost mail. */
    AFTERMATH,
    /** The whole snapshot, which must take the stream. */
    STREAM,
    NEW_KEYS,
    FAULT
  }

  Round round;
  Session session;

  /** Where the session is in its round's audience. */
  int place;

  /** Whether it is out of turn, for an answer. */
  boolean early;

  Rest rest = Rest.NOTHING;
  @Nullable RuntimeException fault;

  /** Lets go of the session, which would otherwise keep its zone in memory after its end. */
  void clear() {
    round = null;
    session = null;
    fault = null;
  }

  Frame frame() {
    return round.frame();
  }

  Viewer viewer() {
    return session.arrival().viewer();
  }
}
