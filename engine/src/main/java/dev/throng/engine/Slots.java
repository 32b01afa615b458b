package dev.throng.engine;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a {@link Part} keeps for each entity. */
public final class Slots<T> {
  private @Nullable Object[] byId = new Object[0];

  @SuppressWarnings("unchecked") // Only put writes the array.
  public @Nullable T get(int entityId) {
    return entityId < byId.length ? (T) byId[entityId] : null;
  }

  /** For an actor that is known to have one. */
  public T of(Actor actor) {
    return Objects.requireNonNull(get(actor.id()));
  }

  public void put(Actor actor, T value) {
    if (actor.id() >= byId.length) {
      byId = Arrays.copyOf(byId, 2 * actor.id());
    }
    byId[actor.id()] = value;
  }

  public void remove(Actor actor) {
    if (actor.id() < byId.length) {
      byId[actor.id()] = null;
    }
  }
}
