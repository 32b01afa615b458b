package dev.throng.server.http;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.throng.server.http.Refusal.Code;
import io.javalin.http.Context;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A JSON object from a request. A field of the wrong kind is refused by name. A null counts as
 * absent, and unknown fields are ignored, so that a newer client can talk to an older server.
 */
public final class Body {
  static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final JsonNode fields;
  private final String prefix;

  private Body(JsonNode fields, String prefix) {
    this.fields = fields;
    this.prefix = prefix;
  }

  /** Reads the body as JSON whatever its declared type. An empty one has no fields. */
  public static Body of(Context request, int mostBytes) {
    JsonNode json;
    try {
      if (request.req().getContentLengthLong() > mostBytes) {
        throw tooLarge(mostBytes);
      }
      byte[] bytes = request.bodyInputStream().readNBytes(mostBytes + 1);
      if (bytes.length > mostBytes) {
        throw tooLarge(mostBytes);
      }
      json = JSON.readTree(bytes);
    } catch (JsonProcessingException e) {
      // The parser's own message quotes the text, which may be a password.
      JsonLocation at = e.getLocation();
      throw new Refusal(
          Code.BAD_REQUEST,
          "The body is not valid JSON in UTF-8, or repeats a field"
              + (at == null
                  ? "."
                  : " (line %d, column %d).".formatted(at.getLineNr(), at.getColumnNr())));
    } catch (IOException e) {
      throw new Refusal(Code.BAD_REQUEST, "The body could not be read to its end.");
    }
    if (!json.isObject() && !json.isMissingNode()) {
      throw new Refusal(Code.BAD_REQUEST, "The body must be a JSON object.");
    }
    return new Body(json, "");
  }

  /** The id in a path such as {@code /characters/{id}}. */
  public static long pathId(Context request) {
    String id = request.pathParam("id");
    if (!id.matches("[0-9]{1,18}")) {
      throw new Refusal(Code.BAD_REQUEST, "The id in the path must be a whole number.");
    }
    return Long.parseLong(id);
  }

  public boolean has(String name) {
    return fields.hasNonNull(name);
  }

  public String text(String name) {
    return optionalText(name).orElseThrow(() -> missing(name));
  }

  public Optional<String> optionalText(String name) {
    return field(name, JsonNode::isTextual, "a string").map(JsonNode::textValue);
  }

  /** Reads an object whose values are strings. It is empty if absent. */
  public Map<String, String> optionalTexts(String name) {
    Map<String, String> texts = new HashMap<>();
    field(
            name,
            json ->
                json.isObject() && json.valueStream().allMatch(it -> it.isTextual() || it.isNull()),
            "an object of strings")
        .ifPresent(json -> json.forEachEntry((key, value) -> texts.put(key, value.asText(""))));
    return texts;
  }

  public long whole(String name, long most) {
    return optionalWhole(name, most).orElseThrow(() -> missing(name));
  }

  /** Takes {@code 7.0} too, since some engines have only one kind of number. */
  public Optional<Long> optionalWhole(String name, long most) {
    return field(
            name,
            json ->
                json.canConvertToExactIntegral()
                    && json.doubleValue() >= 0
                    && json.doubleValue() <= most,
            "a whole number from 0 to " + most)
        .map(JsonNode::longValue);
  }

  /** Reads metres, and returns millimetres. */
  public Optional<Integer> optionalDistanceMm(String name, int limitMm) {
    return field(
            name,
            json -> json.isNumber() && Math.abs(json.doubleValue() * 1_000) <= limitMm,
            "a number of metres from -%1$d to %1$d".formatted(limitMm / 1_000))
        .map(json -> (int) Math.round(json.doubleValue() * 1_000));
  }

  /** Reads a number of some unit, such as degrees. */
  public Optional<Double> optionalNumber(String name, double least, double most, String unit) {
    return field(
            name,
            json -> json.isNumber() && json.doubleValue() >= least && json.doubleValue() <= most,
            "a number of %s from %s to %s".formatted(unit, plain(least), plain(most)))
        .map(JsonNode::doubleValue);
  }

  public boolean flag(String name) {
    return field(name, JsonNode::isBoolean, "true or false")
        .orElseThrow(() -> missing(name))
        .booleanValue();
  }

  public List<Body> objects(String name, int most) {
    JsonNode list =
        field(
                name,
                json ->
                    json.isArray()
                        && json.size() <= most
                        && json.valueStream().allMatch(JsonNode::isObject),
                "a list of at most " + most + " objects")
            .orElseThrow(() -> missing(name));
    return IntStream.range(0, list.size())
        .mapToObj(i -> new Body(list.get(i), prefix + name + "[" + i + "]."))
        .toList();
  }

  /** What to call a field in a message, such as {@code bots[2].class}. */
  public String nameOf(String name) {
    return prefix + name;
  }

  public Refusal missing(String name) {
    return new Refusal(Code.BAD_REQUEST, nameOf(name) + " is required.");
  }

  private Optional<JsonNode> field(String name, Predicate<JsonNode> fits, String expected) {
    if (!has(name)) {
      return Optional.empty();
    }
    if (!fits.test(fields.get(name))) {
      throw new Refusal(Code.BAD_REQUEST, nameOf(name) + " must be " + expected + ".");
    }
    return Optional.of(fields.get(name));
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  private static Refusal tooLarge(int mostBytes) {
    return new Refusal(Code.TOO_LARGE, "The body is larger than " + mostBytes + " bytes.");
  }
}
