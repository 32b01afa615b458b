package dev.throng.server.reach;

import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.RealmCopy;
import dev.throng.engine.remote.Reply;
import java.util.List;
import java.util.Optional;

/**
 * Where one realm's variables, leaderboards and schedules last. Calls block, throw {@link Away}
 * while the database cannot be reached, and but for {@link #read} come from one thread.
 */
public interface RealmStore {
  /** The variables as they are now. It also clears out some scores of past seasons. */
  RealmCopy refresh();

  /**
   * Does all of these in order, in one transaction. After {@link Away}, {@link #settle} is next.
   */
  Applied apply(List<Ask.OfStore> asks);

  /** What the last {@link #apply} did, if it was committed after all. If not, it never will be. */
  Optional<Applied> settle();

  Reply.Board read(Ask.Read read);

  /** A reply for each ask, and the variables as they left them. */
  record Applied(List<Reply> replies, RealmCopy copy) {}

  /** The same call may well succeed later. */
  final class Away extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Away(String message, Throwable cause) {
      super(message, cause);
    }
  }
}
