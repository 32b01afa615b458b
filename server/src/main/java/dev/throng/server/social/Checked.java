package dev.throng.server.social;

import dev.throng.protocol.message.Verdict;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Something that has passed a check, perhaps changed, or why it has not. */
public sealed interface Checked<T> {
  record Passed<T>(T value) implements Checked<T> {}

  record Failed<T>(Answer refusal) implements Checked<T> {}

  static <T> Checked<T> failed(Verdict verdict, String message) {
    return new Failed<>(new Answer(verdict, message));
  }

  default <U> Checked<U> and(Function<T, Checked<U>> next) {
    return switch (this) {
      case Passed<T>(T value) -> next.apply(value);
      case Failed<T>(Answer refusal) -> new Failed<>(refusal);
    };
  }

  /** Goes on with an action, or refuses it. */
  default CompletableFuture<Answer> then(Function<T, CompletableFuture<Answer>> deed) {
    return switch (this) {
      case Passed<T>(T value) -> deed.apply(value);
      case Failed<T>(Answer refusal) -> refusal.now();
    };
  }
}
