package dev.throng.client.social;

import dev.throng.client.play.Audience;
import dev.throng.client.play.Desk;
import java.util.function.Consumer;

/** A value that the server replaces, and whoever is told when it differs from the last. */
final class Shown<T> {
  private final Desk desk;
  private final Audience<T> audience = new Audience<>(1);
  private volatile T value;

  Shown(Desk desk, T blank) {
    this.desk = desk;
    value = blank;
  }

  T get() {
    return value;
  }

  /** It needs the lock. */
  void set(T next) {
    if (!next.equals(value)) {
      value = next;
      audience.tell(next);
    }
  }

  void onChange(Consumer<T> action) {
    desk.locked(() -> audience.set(action));
  }
}
