package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.rules.Rulebook;
import java.util.function.Consumer;

/** What every side of an {@link EntityHandle} needs. */
interface Facet extends Entity {
  Host host();

  /** Throws {@link ScriptException} if it has left, or if no handler is running. */
  default Actor actor() {
    host().call();
    Actor actor = host().stage().find(id());
    if (actor == null) {
      throw new ScriptException(this + " has left the zone");
    }
    return actor;
  }

  default Actor player() {
    return host().player(this);
  }

  default Rulebook rules() {
    return host().stage().rules();
  }

  default void later(Actor actor, Consumer<Actor> command) {
    host().call().later(() -> command.accept(actor));
  }

  /** For a command that changes what is saved of a player. */
  default void laterSaved(Consumer<Actor> command) {
    later(player(), command);
    host().call().noteUnsaved(player());
  }
}
