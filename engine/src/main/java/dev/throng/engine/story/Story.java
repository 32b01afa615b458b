package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.variables.Variables;
import dev.throng.protocol.message.Choose;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.message.Verdict;

/** Objects to use, people to talk to, and quests. */
public final class Story implements Part {
  public Story(Stage stage, Combat combat, Variables variables) {}

  @Override
  public String name() {
    return "story";
  }

  public void advance() {}

  public Verdict interact(Actor player, Interact interact) {
    throw new UnsupportedOperationException();
  }

  public Verdict choose(Actor player, Choose choose) {
    throw new UnsupportedOperationException();
  }

  public Verdict abandon(Actor player, String quest) {
    throw new UnsupportedOperationException();
  }
}
