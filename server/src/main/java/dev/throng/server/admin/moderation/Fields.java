package dev.throng.server.admin.moderation;

import dev.throng.server.http.Body;
import dev.throng.server.http.Refusal;
import dev.throng.server.social.Checked;
import dev.throng.server.social.moderation.Typed;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.store.social.moderation.Window;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request's named texts, from its body or its query, read as operators type them. */
final class Fields {
  static final int USUAL_PAGE = 50;
  static final int LONGEST_PAGE = 500;
  private static final int BODY_BYTES = 16_384;

  private final Function<String, Optional<String>> texts;

  private Fields(Function<String, Optional<String>> texts) {
    this.texts = texts;
  }

  static Fields of(Body body) {
    return new Fields(body::optionalText);
  }

  static Fields ofBody(Context request) {
    return of(Body.of(request, BODY_BYTES));
  }

  static Fields ofQuery(Context request) {
    return new Fields(name -> Optional.ofNullable(request.queryParam(name)));
  }

  /** Throws a refusal as the admin API words it. */
  static <T> T orRefuse(Checked<T> checked) {
    return switch (checked) {
      case Checked.Passed<T>(T value) -> value;
      case Checked.Failed<T>(var refusal) ->
          throw new Refusal(
              switch (refusal.verdict()) {
                case UNKNOWN -> Refusal.Code.NOT_FOUND;
                case INVALID -> Refusal.Code.BAD_REQUEST;
                default -> Refusal.Code.NOT_APPLIED;
              },
              refusal.message());
    };
  }

  Optional<String> optional(String name) {
    return texts.apply(name);
  }

  String text(String name) {
    return optional(name)
        .orElseThrow(() -> new Refusal(Refusal.Code.BAD_REQUEST, name + " is required."));
  }

  String remark(String name) {
    return orRefuse(Typed.remark(name, optional(name).orElse("")));
  }

  /** The token does not say who has it, so the name is the caller's word. */
  Order.Agent agent() {
    String name = remark("by");
    return Order.Agent.operator(name.isEmpty() ? "operator" : name);
  }

  <E extends Enum<E>> @Nullable E choice(String name, List<E> choices) {
    return optional(name).map(text -> orRefuse(Typed.oneOf(name, text, choices))).orElse(null);
  }

  @Nullable Instant time(String name) {
    return whole(name, 0, 9_999_999_999_999L).map(Instant::ofEpochMilli).orElse(null);
  }

  Window window() {
    return new Window(
        whole("before", 0, 1L << 53).orElse(Long.MAX_VALUE),
        whole("limit", 1, LONGEST_PAGE).map(Math::toIntExact).orElse(USUAL_PAGE));
  }

  private Optional<Long> whole(String name, long least, long most) {
    return optional(name)
        .map(
            text -> {
              long number = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
              if (number < least || number > most) {
                throw new Refusal(
                    Refusal.Code.BAD_REQUEST,
                    "%s must be a whole number from %d to %d.".formatted(name, least, most));
              }
              return number;
            });
  }
}
