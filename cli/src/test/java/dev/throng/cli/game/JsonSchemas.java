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
import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Derives a file's JSON Schema: keys, types, ranges and defaults from its record, and descriptions
 * from the tables of its manual.
 */
final class JsonSchemas {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Keys that are read as text and then as whatever they stand for, so need no quotes. */
  private static final Set<String> LITERALS =
      Set.of("initial", "health", "level", "distance", "freeSlots", "layer", "players");

  /** Says what a key means, given its path and the record that it is in. */
  interface Manual {
    @Nullable String meaning(String path, Shape record);
  }

  private final Manual manual;

  private JsonSchemas(Manual manual) {
    this.manual = manual;
  }

  static String derive(String title, Class<? extends Record> type, Manual manual)
      throws IOException {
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
    Object defaults = given == null || shape.shorthandType().isPresent() ? shape.defaults() : given;
    schema.put("type", "object").put("additionalProperties", false);
    for (RecordComponent component : shape.components()) {
      if (component.isAnnotationPresent(Key.class)) {
        continue;
      }
      String name = Shape.keyOf(component);
      String key = prefix + name;
      boolean required = Shape.isRequired(component, defaults);
      Object usual = required || defaults == null ? null : Shape.valueOf(component, defaults);
      if (required) {
        schema.withArrayProperty("required").add(name);
      }
      ObjectNode property = schema.withObjectProperty("properties").putObject(name);
      String meaning = manual.meaning(key, shape);
      if (meaning != null) {
        property.put("description", meaning);
      }
      value(property, component.getGenericType(), usual, key);
      if (LITERALS.contains(name) && component.getType() == String.class) {
        List.of("number", "boolean").forEach(type -> allow(property, type));
      }
      Range range = component.getAnnotation(Range.class);
      if (range != null) {
        property.set("minimum", number(range.min()));
        property.set("maximum", number(range.max()));
      }
      // A heading whose keys are all commented out is null too.
      Class<?> type = component.getType();
      if (Shape.isNullable(component) || type.isRecord() || type == Map.class) {
        allow(property, "null");
      }
    }
    shape
        .shorthandType()
        .ifPresent(type -> allow(schema, type == String.class ? "string" : "number"));
  }

  private static void allow(ObjectNode schema, String type) {
    JsonNode first = schema.get("type");
    (first instanceof ArrayNode all ? all : schema.putArray("type").add(first)).add(type);
  }

  private void value(ObjectNode schema, Type generic, @Nullable Object usual, String key) {
    if (generic instanceof ParameterizedType map && map.getRawType() == Map.class) {
      Type held = map.getActualTypeArguments()[1];
      ObjectNode entry = schema.put("type", "object").putObject("additionalProperties");
      value(entry, held, null, key + ".ID");
      if (held == String.class || held == Object.class) {
        List.of("number", "boolean").forEach(type -> allow(entry, type));
      }
    } else if (generic instanceof ParameterizedType list) {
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
      for (Object constant : Shape.constantsOf(type)) {
        names.add(json(constant));
      }
    }
  }

  private static JsonNode json(Object value) {
    return switch (value) {
      case Double number -> number(number);
      case Duration duration -> JSON.valueToTree(Durations.format(duration));
      case Path path -> JSON.valueToTree(path.toString());
      case Enum<?> constant -> JSON.valueToTree(Shape.nameOf(constant));
      default -> JSON.valueToTree(value);
    };
  }

  private static JsonNode number(double value) {
    return value == Math.rint(value) ? JSON.valueToTree((long) value) : JSON.valueToTree(value);
  }
}
