package dev.throng.client.play;

import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * <b>Unstable.</b> Whoever is told of one kind of event. The latest few are kept until there is
 * someone, since a game may greet its player before the program has had time to listen. The
 * client's lock guards it.
 */
public final class Audience<T> {
  /** For events that add up, so that each matters. */
  static final int KEPT_UNHEARD = 64;

  private static final System.Logger LOG = System.getLogger(Audience.class.getName());

  private final ArrayDeque<T> unheard = new ArrayDeque<>(0);
  private final int mostKept;
  private @Nullable Consumer<T> action;

  public Audience(int mostKept) {
    this.mostKept = mostKept;
  }

  public void set(Consumer<T> newAction) {
    action = newAction;
    while (!unheard.isEmpty()) {
      tell(unheard.removeFirst());
    }
  }

  public boolean isPresent() {
    return action != null;
  }

  public void tell(T event) {
    if (action == null) {
      unheard.addLast(event);
      if (unheard.size() > mostKept) {
        unheard.removeFirst();
      }
      return;
    }
    try {
      action.accept(event);
    } catch (RuntimeException e) {
      LOG.log(Level.ERROR, "A game listener threw", e);
    }
  }
}
