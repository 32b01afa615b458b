package dev.throng.engine.script;

import dev.throng.engine.Actor;
import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.npc.Npcs;
import dev.throng.engine.story.Story;
import dev.throng.engine.variables.Variables;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.GameMessage;

/** Calls a game's handlers, and carries out what they ask for. */
public final class Scripts implements Part {
  public Scripts(
      Stage stage, Combat combat, Npcs npcs, Variables variables, Story story, Hooks hooks) {}

  @Override
  public String name() {
    return "scripts";
  }

  /** Runs in each tick, once its inputs are in. In the first, it tells scripts of the start. */
  public void start() {}

  public void fireTimers() {}

  public ActionResult.Builder receive(Actor player, GameMessage message) {
    throw new UnsupportedOperationException();
  }

  public void skip(Input.SkipCall skip) {}

  /** Gives the old ones. */
  public Hooks replace(Hooks hooks) {
    return hooks;
  }

  public void close() {}
}
