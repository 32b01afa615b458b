package dev.throng.content.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.engine.Stored;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Scripts' values as JSON. A double has a point, which tells it from a long on the way back. */
public final class ValueJson {
  private static final int DEEPEST = 16;
  private static final int REPLACEMENT = 0xFFFD;

  private static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private ValueJson() {}

  public static String write(@Nullable Object value) {
    try {
      return JSON.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("that is no script's value", e);
    }
  }

  /** Null for null, and for what is not JSON. Nulls further in are left out. */
  public static @Nullable Object read(String text) {
    try {
      Object value = mend(JSON.readValue(text, Object.class));
      return value == null ? null : Stored.of(Map.of("", value)).fields().get("");
    } catch (JsonProcessingException e) {
      return null;
    }
  }

  /** Replaces NUL and halves of surrogate pairs, so that a script can put the text anywhere. */
  public static String mend(String text) {
    var mended = new StringBuilder(text.length());
    text.codePoints()
        .map(it -> it == 0 || Character.getType(it) == Character.SURROGATE ? REPLACEMENT : it)
        .forEach(mended::appendCodePoint);
    return mended.toString();
  }

  private static @Nullable Object mend(@Nullable Object value) {
    return switch (value) {
      case String text -> mend(text);
      case List<?> list -> list.stream().<@Nullable Object>map(ValueJson::mend).toList();
      case Map<?, ?> table -> {
        var entries = new HashMap<String, @Nullable Object>();
        table.forEach((key, item) -> entries.put(mend((String) key), mend(item)));
        yield entries;
      }
      case null, default -> value;
    };
  }
}
