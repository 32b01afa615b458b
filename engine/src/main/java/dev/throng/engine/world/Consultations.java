package dev.throng.engine.world;

import dev.throng.engine.Actor;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
      stage.output(new Output.Consulted(consult.request(), answer(consult)));
    }
    waiting.clear();
  }

  private @Nullable Object answer(Input.Consult consult) {
    Question<?> question = consult.question();
    if (consult.entityId() == Input.Consult.NOBODY) {
      return first(question, part -> part.answer(question));
    }
    Actor player = stage.actor(consult.entityId());
    return player != null && player.characterId() == consult.characterId()
        ? first(question, part -> part.answer(player, question))
        : null;
  }

  private Object first(Question<?> question, Function<Part, @Nullable Object> answerOf) {
    for (Part part : parts) {
      Object answer = answerOf.apply(part);
      if (answer != null) {
        return answer;
      }
    }
    throw new IllegalStateException("no part answers a " + question.getClass().getSimpleName());
  }
}
