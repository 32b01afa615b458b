package dev.throng.content.document;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.content.document.Findings.join;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;
import dev.throng.engine.schema.Spelling;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds a record from a document's tree.
 *
 * <p>Keys are the names of components, which may be text, numbers, booleans, durations, paths,
 * enums, lists, maps and other records. A record with a method {@code of(double)} or {@code
 * of(String)} may be written as that one value. A key that is left out takes its value from the
 * record's constant {@code DEFAULT}. Without one, or if marked {@link Required}, it must be given.
 * Values are refused by a {@link Range}, by a constructor's {@link Checks}, or with an {@link
 * IllegalArgumentException} whose message starts with the component's name.
 */
public final class Binder {
  private static final String NO_COMMAS = "; a comma ends a number, so write 1500 or 1_500";

  private final Findings findings;

  /** Lists that lost an item, so that the positions in them are no longer those in the file. */
  private final Set<String> shortenedLists = new HashSet<>();

  /** What each entry of a map is written under, for its {@link Key}. */
  private final Map<String, String> keysByPath = new HashMap<>();

  private Binder(Findings findings) {
    this.findings = findings;
  }

  public static <T extends Record> T bind(Node.Mapping root, Class<T> type)
      throws DocumentException {
    Findings findings = new Findings(root.place());
    Optional<T> bound = salvage(root, type, findings);
    if (!findings.faults().isEmpty()) {
      throw new DocumentException(findings.faults());
    }
    return bound.orElseThrow();
  }

  /**
   * As much of the record as can be had, so that one fault hides no other. A bad value gives way to
   * its default, and an item that has none is left out of its list.
   */
  public static <T extends Record> Optional<T> salvage(
      Node.Mapping root, Class<T> type, Findings findings) {
    return new Binder(findings).record(root, new Shape(type), null, "").map(type::cast);
  }

  private Optional<Object> value(Node node, Type type, @Nullable Object fallback, String path) {
    if (type instanceof ParameterizedType generic) {
      Type[] held = generic.getActualTypeArguments();
      return held.length == 1 ? list(node, held[0], path) : map(node, held[1], path);
    }
    Class<?> target = (Class<?>) type;
    if (target.isRecord()) {
      var shape = new Shape(target);
      Class<?> brief = shape.shorthandType().orElse(null);
      if (brief == null) {
        return section(node, shape, fallback, path);
      }
      // It counts as one value, so it takes nothing from the one that it replaces.
      return node instanceof Node.Scalar scalar && !scalar.isNull()
          ? value(node, brief, null, path).flatMap(given -> shorthand(shape, given, node, path))
          : section(node, shape, null, path);
    }
    if (!(node instanceof Node.Scalar scalar)) {
      return refuse(node, path, "must be a single value; quote text that has brackets or a colon");
    }
    if (scalar.isNull()) {
      String hint = target == String.class ? "; if it starts with #, put it in quotes" : "";
      return refuse(node, path, "has no value" + hint);
    }
    try {
      return Optional.of(Scalars.convert(scalar, target));
    } catch (Scalars.Misfit e) {
      return refuse(node, path, String.valueOf(e.getMessage()));
    }
  }

  private Optional<Object> list(Node node, Type itemType, String path) {
    if (!(node instanceof Node.Sequence sequence)) {
      return refuse(node, path, "must be a list, such as [a, b], or [] for none");
    }
    List<Object> items = new ArrayList<>();
    for (int i = 0; i < sequence.items().size(); i++) {
      Node item = sequence.items().get(i);
      String itemPath = path + "[" + i + "]";
      findings.locate(itemPath, item.place());
      value(item, itemType, null, itemPath).ifPresent(items::add);
    }
    if (items.size() < sequence.items().size()) {
      shortenedLists.add(path);
    }
    return Optional.of(List.copyOf(items));
  }

  /** Keeps the order in which the keys are written. */
  private Optional<Object> map(Node node, Type valueType, String path) {
    if (node instanceof Node.Scalar scalar && scalar.isNull()) {
      return Optional.of(Map.of()); // A heading whose keys are all commented out.
    }
    if (!(node instanceof Node.Mapping mapping)) {
      return refuse(node, path, "must hold names and their values, such as {a: 1, b: 2}");
    }
    Map<String, Object> values = new LinkedHashMap<>();
    Map<String, Place> seen = new HashMap<>();
    for (Node.Entry entry : mapping.entries()) {
      String key = join(path, entry.key());
      if (isTailOfNumber(entry, mapping)) {
        findings.refuse(key, "is no name" + NO_COMMAS, entry.place());
        findings.replaced(path); // The number before it is not what its author meant.
        continue;
      }
      Place first = seen.putIfAbsent(entry.key(), entry.place());
      if (first != null) {
        findings.add(new Fault(entry.place(), key + " is already set at " + first));
        continue;
      }
      findings.locate(key, entry.place());
      keysByPath.put(key, entry.key());
      value(entry.value(), valueType, null, key).ifPresent(read -> values.put(entry.key(), read));
    }
    return Optional.of(Collections.unmodifiableMap(values));
  }

  private Optional<Object> shorthand(Shape shape, Object value, Node node, String path) {
    try {
      return Optional.of(shape.shorthand(value));
    } catch (Checks.Failed failed) {
      return refuse(node, path, failed.problemsByKey.values().iterator().next());
    }
  }

  private Optional<Object> section(Node node, Shape shape, @Nullable Object fallback, String path) {
    return switch (node) {
      case Node.Mapping mapping -> record(mapping, shape, fallback, path);
      // A heading whose keys are all commented out.
      case Node.Scalar scalar when scalar.isNull() ->
          record(new Node.Mapping(node.place(), List.of()), shape, fallback, path);
      default -> refuse(node, path, "must hold keys: " + String.join(", ", shape.writtenKeys()));
    };
  }

  private Optional<Object> record(
      Node.Mapping mapping, Shape shape, @Nullable Object fallback, String path) {
    Object defaults = fallback == null ? shape.defaults() : fallback;
    Map<String, Node> given = given(mapping, shape, path);
    List<@Nullable Object> values = new ArrayList<>();
    boolean complete = true;
    for (RecordComponent component : shape.components()) {
      String key = join(path, Shape.keyOf(component));
      Node node = given.get(Shape.keyOf(component));
      boolean nullable = Shape.isNullable(component);
      Object value = defaults == null ? null : Shape.valueOf(component, defaults);
      if (component.isAnnotationPresent(Key.class)) {
        value = keysByPath.get(path);
      } else if (node == null) {
        if (Shape.isRequired(component, defaults)) {
          findings.refuse(key, "is missing", mapping.place());
        }
      } else if (nullable && node instanceof Node.Scalar scalar && scalar.isWrittenNull()) {
        value = null;
      } else {
        Optional<Object> read =
            value(node, component.getGenericType(), value, key)
                .flatMap(each -> inRange(each, component, node, key));
        if (read.isEmpty()) {
          findings.replaced(key);
        }
        value = read.orElse(value);
      }
      complete &= value != null || nullable;
      values.add(value);
    }
    Optional<Object> built =
        complete ? construct(shape, values, defaults, mapping.place(), path) : Optional.empty();
    built.ifPresent(part -> findings.bound(part, path));
    return built;
  }

  private Optional<Object> inRange(
      Object value, RecordComponent component, Node node, String path) {
    Range range = component.getAnnotation(Range.class);
    return range != null
            && value instanceof Number number
            && (number.doubleValue() < range.min() || number.doubleValue() > range.max())
        ? refuse(node, path, Checks.outside(number.doubleValue(), range.min(), range.max()))
        : Optional.of(value);
  }

  private Map<String, Node> given(Node.Mapping mapping, Shape shape, String path) {
    List<String> keys = shape.writtenKeys();
    Map<String, Node> given = new HashMap<>();
    for (Node.Entry entry : mapping.entries()) {
      String key = join(path, entry.key());
      if (key.equals("$schema")) {
        continue; // How a JSON file tells an editor of its schema.
      }
      if (!keys.contains(entry.key())) {
        findings.add(
            new Fault(
                entry.place(), "unknown key " + quote(key) + hint(entry, mapping, shape, path)));
        findings.replaced(key); // It may be a key that later checks would miss.
      } else if (given.putIfAbsent(entry.key(), entry.value()) != null) {
        Place first = findings.placeOf(key, mapping.place());
        findings.add(new Fault(entry.place(), key + " is already set at " + first));
      } else {
        findings.locate(key, entry.place());
      }
    }
    return given;
  }

  private static String hint(Node.Entry entry, Node.Mapping mapping, Shape shape, String path) {
    String wrong = entry.key();
    if (wrong.equals("<<")) {
      return "; merge keys are not supported";
    }
    if (isTailOfNumber(entry, mapping)) {
      return NO_COMMAS;
    }
    if (isTailOfText(entry, mapping)) {
      return "; between { and } a comma ends a text, so put the whole text in quotes";
    }
    Set<String> leaves = shape.leaves().keySet();
    if (leaves.contains(wrong)) {
      return "; write each part of the name as a key of its own, indented under the last";
    }
    // A key that is spelt right but indented too little.
    List<String> deeper = shape.pathsTo(wrong);
    if (!deeper.isEmpty()) {
      return "; it belongs further in, as "
          + String.join(" or ", deeper.stream().map(leaf -> join(path, leaf)).toList());
    }
    return Spelling.suggest(wrong, shape.writtenKeys());
  }

  private static boolean isTailOfNumber(Node.Entry entry, Node.Mapping mapping) {
    return entry.key().matches("\\d{3}") && isTailOfText(entry, mapping);
  }

  /** In {@code {text: Yes, please}}, YAML takes "please" for a key that has no value. */
  private static boolean isTailOfText(Node.Entry entry, Node.Mapping mapping) {
    if (!(entry.value() instanceof Node.Scalar value && value.isNull() && value.text().isEmpty())) {
      return false;
    }
    int index = mapping.entries().indexOf(entry);
    return index > 0
        && entry.place() instanceof Place.InFile
        && mapping.entries().get(index - 1).place().equals(entry.place());
  }

  private Optional<Object> construct(
      Shape shape,
      List<@Nullable Object> values,
      @Nullable Object defaults,
      Place at,
      String path) {
    try {
      return Optional.of(shape.construct(values.toArray()));
    } catch (Checks.Failed failed) {
      failed.problemsByKey.forEach((key, problem) -> blame(join(path, key), problem, at));
      if (defaults != null) {
        return withDefaults(shape, values, defaults, failed.problemsByKey.keySet());
      }
    } catch (IllegalArgumentException e) {
      String[] words = String.valueOf(e.getMessage()).split(" ", 2);
      int culprit = shape.keys().indexOf(words[0]);
      if (culprit < 0 || words.length < 2) {
        findings.add(new Fault(at, (path.isEmpty() ? "" : path + ": ") + e.getMessage()));
      } else if (blame(join(path, words[0]), words[1], at) && defaults != null) {
        // This constructor stops at its first problem, so take that away and ask again.
        values.set(culprit, Shape.valueOf(shape.components().get(culprit), defaults));
        return construct(shape, values, defaults, at, path);
      }
    }
    return Optional.empty();
  }

  private static Optional<Object> withDefaults(
      Shape shape, List<@Nullable Object> values, Object defaults, Set<String> culprits) {
    for (String key : culprits) {
      int culprit = shape.keys().indexOf(key.split("[.\\[]", 2)[0]);
      if (culprit >= 0) {
        values.set(culprit, Shape.valueOf(shape.components().get(culprit), defaults));
      }
    }
    try {
      return Optional.of(shape.construct(values.toArray()));
    } catch (IllegalArgumentException e) {
      return Optional.empty(); // The defaults do not suit the other values.
    }
  }

  /** Reports a constructor's problem, unless it follows from a fault that is known already. */
  private boolean blame(String key, String problem, Place otherwise) {
    return shortenedLists.stream().noneMatch(list -> (key + "[").startsWith(list + "["))
        && findings.refuse(key, problem, otherwise);
  }

  private Optional<Object> refuse(Node node, String path, String problem) {
    findings.refuse(path, problem, node.place());
    return Optional.empty();
  }
}
