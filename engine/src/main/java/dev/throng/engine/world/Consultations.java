package dev.throng.engine.world;

import dev.throng.engine.Actor;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Stage;
import java.util.ArrayList;
import java.util.List;

/** Puts each of a tick's {@link Question}s to the part that knows it. */
final class Consultations {
  private final Stage stage;
  private final List<Part> parts;
  private final List<Input.Consult> waiting = new ArrayList<>();

  Consultations(Stage stage, List<Part> parts) {
    this.stage = stage;
    this.parts = parts;
  }

  void add(Input.Consult consult) {
    waiting.add(consult);
  }

  void answerAll() {
    for (Input.Consult consult : waiting) {
      Actor player = stage.actor(consult.entityId());
      Object answer =
          player != null && player.characterId() == consult.characterId()
              ? answer(player, consult.question())
              : null;
      stage.output(new Output.Consulted(consult.request(), answer));
    }
    waiting.clear();
  }

  private Object answer(Actor player, Question<?> question) {
    for (Part part : parts) {
      Object answer = part.answer(player, question);
      if (answer != null) {
        return answer;
      }
    }
    throw new IllegalStateException("no part answers a " + question.getClass().getSimpleName());
  }
}
