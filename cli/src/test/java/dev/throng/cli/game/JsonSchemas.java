package dev.throng.cli.game;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.throng.content.document.Shape;
import dev.throng.engine.schema.Durations;
import dev.throng.engine.schema.Range;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Derives a file's JSON Schema: keys, types, ranges and defaults from its record, and descriptions
 * from the tables of its manual.
 */
final class JsonSchemas {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A row that starts with keys, each in backticks, and ends with their meaning. */
  private static final Pattern ROW = Pattern.compile("\\| (`[^|]+`) \\|.*\\|([^|]*)\\|");

  private final Map<String, String> meanings = new HashMap<>();

  private JsonSchemas(Path manual) throws IOException {
    for (String line : Files.readAllLines(manual)) {
      Matcher row = ROW.matcher(line);
      if (row.matches() && !row.group(2).isBlank()) {
        String meaning = row.group(2).strip().replaceAll("\\[([^]]+)]\\([^)]+\\)", "$1");
        for (String key : row.group(1).replace("`", "").split(", ", -1)) {
          meanings.put(key, meaning);
        }
      }
    }
  }

  static String derive(String title, Class<? extends Record> type, Path manual) throws IOException {
    ObjectNode root =
        JSON.createObjectNode()
            .put("$schema", "http://json-schema.org/draft-07/schema#")
            .put("title", title);
    new JsonSchemas(manual).section(root, new Shape(type), null, "");
    root.withObjectProperty("properties")
        .putObject("$schema")
        .put("description", "Where an editor finds this schema, in a JSON file.")
        .put("type", "string");
    var printer =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
            .withObjectIndenter(new DefaultIndenter("  ", "\n"));
    return JSON.writer(printer).writeValueAsString(root) + "\n";
  }

  private void section(ObjectNode schema, Shape shape, @Nullable Object given, String prefix) {
    Object defaults = given == null ? shape.defaults() : given;
    schema.put("type", "object").put("additionalProperties", false);
    for (RecordComponent component : shape.components()) {
      String key = prefix + component.getName();
      boolean required = Shape.isRequired(component, defaults);
      Object usual = required || defaults == null ? null : Shape.valueOf(component, defaults);
      if (required) {
        schema.withArrayProperty("required").add(component.getName());
      }
      ObjectNode property = schema.withObjectProperty("properties").putObject(component.getName());
      String meaning = meaningOf(key);
      if (meaning != null) {
        property.put("description", meaning);
      }
      value(property, component.getGenericType(), usual, key);
      Range range = component.getAnnotation(Range.class);
      if (range != null) {
        property.set("minimum", number(range.min()));
        property.set("maximum", number(range.max()));
      }
      // A heading whose keys are all commented out is null too.
      if (Shape.isNullable(component) || component.getType().isRecord()) {
        JsonNode type = property.get("type");
        property.putArray("type").add(type).add("null");
      }
    }
  }

  /** A manual may describe the keys of a list's entries in the list's own row. */
  private @Nullable String meaningOf(String key) {
    int list = key.lastIndexOf("[]");
    return meanings.getOrDefault(key, list < 0 ? null : meanings.get(key.substring(0, list)));
  }

  private void value(ObjectNode schema, Type generic, @Nullable Object usual, String key) {
    if (generic instanceof ParameterizedType list) {
      schema.put("type", "array");
      value(schema.putObject("items"), list.getActualTypeArguments()[0], null, key + "[]");
    } else if (generic instanceof Class<?> type && type.isRecord()) {
      section(schema, new Shape(type), usual, key + ".");
    } else {
      scalar(schema, (Class<?>) generic);
      if (usual != null) {
        schema.set("default", json(usual));
      }
    }
  }

  private static void scalar(ObjectNode schema, Class<?> type) {
    schema.put(
        "type",
        switch (type.getSimpleName()) {
          case "int", "Integer", "long", "Long" -> "integer";
          case "double", "Double" -> "number";
          case "boolean", "Boolean" -> "boolean";
          default -> "string";
        });
    if (type == Duration.class) {
      schema.put("pattern", "^[0-9]+(\\.[0-9]{1,3})? ?(ms|s|m|h|d)$");
    } else if (type.isEnum()) {
      ArrayNode names = schema.putArray("enum");
      for (Object constant : type.getEnumConstants()) {
        names.add(json(constant));
      }
    }
  }

  private static JsonNode json(Object value) {
    return switch (value) {
      case Double number -> number(number);
      case Duration duration -> JSON.valueToTree(Durations.format(duration));
      case Path path -> JSON.valueToTree(path.toString());
      case Enum<?> constant ->
          JSON.valueToTree(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
      default -> JSON.valueToTree(value);
    };
  }

  private static JsonNode number(double value) {
    return value == Math.rint(value) ? JSON.valueToTree((long) value) : JSON.valueToTree(value);
  }
}
