package dev.throng.server.social;

import dev.throng.engine.remote.Bulletin;
import dev.throng.protocol.message.Action;
import dev.throng.server.zone.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * One side of social life, such as guilds. Its truth is in the database: an action changes that,
 * and then has whoever it concerns {@link Society#reread}, on every node. So a client is told of
 * state in one way only, and a notice that is lost is made good by the next sweep.
 */
public interface Feature {
  /** What {@link #read} gives if the feature stores nothing. */
  Runnable NOTHING = () -> {};

  /** What other nodes know it by. */
  String name();

  /** The kinds of action that are its own, and never reach a zone. */
  default Set<Action.ActionCase> actions() {
    return Set.of();
  }

  /** A guest's actions come one at a time, once it has settled. The answer must come in seconds. */
  default CompletableFuture<Answer> act(Guest guest, Action action) {
    throw new UnsupportedOperationException(name() + " takes no actions");
  }

  /** Checks an action that is bound for the guest's zone. The guest may not have settled. */
  default Checked<Action> screen(Guest guest, Action action) {
    return new Checked.Passed<>(action);
  }

  default List<Verb> verbs() {
    return List.of();
  }

  /**
   * Reads what is stored of some guests: as they come, on a change, and about once a minute. Unlike
   * the rest it runs on another thread, one read at a time, and may block.
   *
   * @return what then takes it in, on the network thread. That must pass over those who have left,
   *     and send a guest only what is news.
   */
  default Runnable read(List<Guest> guests) {
    return NOTHING;
  }

  /** No feature has read it yet. */
  default void arrived(Guest guest) {}

  /** Every feature has read the guest, so its {@link Standing} is known. */
  default void settled(Guest guest) {}

  /** The standing of a guest who has settled has changed. */
  default void restated(Guest guest) {}

  /** It may never have been read. */
  default void left(Guest guest) {}

  /** The {@link Census} has news of a character, on any node. */
  default void sighted(long characterId) {}

  /** A zone of this node has posted something, which may be for another feature. */
  default void hear(ZoneId from, Bulletin bulletin) {}

  /** The game has been reloaded. */
  default void reloaded() {}

  /** Comes about four times a second. */
  default void tick(long nowMs) {}
}
