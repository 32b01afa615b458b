package dev.throng.server.store.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.engine.Stored;
import java.util.Map;

/**
 * Tables as the text of a {@code json} column. A double is always written with a point, which is
 * how it is told from a long on the way back.
 */
public final class StoredJson {
  private static final int MOST_DEPTH = 64;

  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxNestingDepth(MOST_DEPTH).build())
              .streamWriteConstraints(
                  StreamWriteConstraints.builder().maxNestingDepth(MOST_DEPTH).build())
              // As an escape, half of a surrogate pair survives too.
              .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
              .build());

  /** A table cannot be written, or a text is no table. Trying again will not help. */
  public static final class Unfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unfit(String message) {
      super(message);
    }
  }

  private StoredJson() {}

  public static String write(Map<String, ?> table, int mostBytes) {
    if (table.isEmpty()) {
      return "{}";
    }
    byte[] text;
    try {
      text = JSON.writeValueAsBytes(table);
    } catch (JsonProcessingException e) {
      throw new Unfit(e.getOriginalMessage());
    }
    if (text.length > mostBytes) {
      throw new Unfit("it has %d bytes, and the limit is %d".formatted(text.length, mostBytes));
    }
    return new String(text, UTF_8);
  }

  /** Nulls, and numbers beyond the range of a double, read as missing. */
  public static Stored read(String text) {
    try {
      if (JSON.readValue(text, Object.class) instanceof Map<?, ?> table) {
        return Stored.of(table);
      }
      throw new Unfit("the stored JSON is not an object");
    } catch (JsonProcessingException e) {
      throw new Unfit("the stored JSON cannot be read: " + e.getOriginalMessage());
    }
  }
}
