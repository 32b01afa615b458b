package dev.throng.engine.variables;

import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;

/** The game's own values: properties, and the variables of entities and of the zone. */
public final class Variables implements Part {
  public Variables(Stage stage) {}

  @Override
  public String name() {
    return "variables";
  }

  public void restore(Stored zoneVariables) {}

  /** From now on, each change is saved at once. */
  public void close() {}
}
