package dev.throng.engine.map;

import dev.throng.protocol.terrain.Box;
import java.util.List;

/** A volume that notices who enters and leaves it. A portal is one whose effect is to travel. */
public record Trigger(String name, Box box, List<Effect> effects) {
  /** What happens when a character walks in. */
  public sealed interface Effect {}

  /** The character goes to a spawn point of the same map. */
  public record Travel(Spawn to) implements Effect {}

  /** The character goes to another zone. An instance whose key is empty is the character's own. */
  public record Depart(Destination to) implements Effect {}

  /** The object of this name opens or closes, if it is there. */
  public record SetOpen(String object, boolean open) implements Effect {}

  public Trigger {
    effects = List.copyOf(effects);
  }

  public boolean isPortal() {
    return effects.stream().anyMatch(effect -> !(effect instanceof SetOpen));
  }
}
