package dev.throng.content.document;

import static dev.throng.content.document.Fault.quote;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds a record from a document's tree.
 *
 * <p>Keys are the names of components, which may be text, numbers, booleans, durations, paths,
 * enums, lists and other records. A key that is left out takes its value from the record's constant
 * {@code DEFAULT}. Without one, or if marked {@link Required}, it must be given. A constructor
 * refuses values through {@link Checks}, or with an {@link IllegalArgumentException} whose message
 * starts with the component's name.
 */
public final class Binder {
  private final List<Fault> faults = new ArrayList<>();
  private final Map<String, Place> placesByPath = new HashMap<>();

  /** Keys that have a fault, so that a check that sees their defaults instead is not heard. */
  private final Set<String> faultyPaths = new HashSet<>();

  private Binder() {}

  public static <T extends Record> T bind(Node.Mapping root, Class<T> type)
      throws DocumentException {
    Binder binder = new Binder();
    Optional<Object> bound = binder.record(root, new Shape(type), null, "");
    if (!binder.faults.isEmpty()) {
      binder.faults.sort(Comparator.comparingInt(Binder::line));
      throw new DocumentException(binder.faults);
    }
    return type.cast(bound.orElseThrow());
  }

  private Optional<Object> value(Node node, Type type, @Nullable Object fallback, String path) {
    if (type instanceof ParameterizedType list) {
      return list(node, list.getActualTypeArguments()[0], path);
    }
    Class<?> target = (Class<?>) type;
    if (target.isRecord()) {
      return section(node, new Shape(target), fallback, path);
    }
    if (!(node instanceof Node.Scalar scalar)) {
      return refuse(node, path, "must be a single value; quote text that has brackets or a colon");
    }
    if (scalar.isNull()) {
      return refuse(node, path, "has no value");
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
      placesByPath.put(itemPath, item.place());
      value(item, itemType, null, itemPath).ifPresent(items::add);
    }
    return items.size() == sequence.items().size()
        ? Optional.of(List.copyOf(items))
        : Optional.empty();
  }

  private Optional<Object> section(Node node, Shape shape, @Nullable Object fallback, String path) {
    return switch (node) {
      case Node.Mapping mapping -> record(mapping, shape, fallback, path);
      // A heading whose keys are all commented out.
      case Node.Scalar scalar when scalar.isNull() ->
          record(new Node.Mapping(node.place(), List.of()), shape, fallback, path);
      default -> refuse(node, path, "must hold keys: " + String.join(", ", shape.keys()));
    };
  }

  private Optional<Object> record(
      Node.Mapping mapping, Shape shape, @Nullable Object fallback, String path) {
    Object defaults = fallback == null ? shape.defaults() : fallback;
    Map<String, Node> given = given(mapping, shape, path);
    List<@Nullable Object> values = new ArrayList<>();
    boolean complete = true;
    for (RecordComponent component : shape.components()) {
      String key = join(path, component.getName());
      Node node = given.get(component.getName());
      boolean nullable = Shape.isNullable(component);
      boolean required =
          component.isAnnotationPresent(Required.class) || (defaults == null && !nullable);
      Object value = defaults == null ? null : Shape.valueOf(component, defaults);
      if (node == null) {
        if (required) {
          faultyPaths.add(key);
          faults.add(new Fault(mapping.place(), key + " is missing"));
        }
      } else if (nullable && node instanceof Node.Scalar scalar && scalar.isNull()) {
        value = null;
      } else {
        // A bad value gives way to the default, so that the others still get their checks.
        Optional<Object> read = value(node, component.getGenericType(), value, key);
        if (read.isEmpty()) {
          faultyPaths.add(key);
        }
        value = read.orElse(value);
      }
      complete &= value != null || nullable;
      values.add(value);
    }
    return complete ? construct(shape, values, defaults, mapping.place(), path) : Optional.empty();
  }

  private Map<String, Node> given(Node.Mapping mapping, Shape shape, String path) {
    List<String> keys = shape.keys();
    Map<String, Node> given = new HashMap<>();
    for (Node.Entry entry : mapping.entries()) {
      String key = join(path, entry.key());
      if (!keys.contains(entry.key())) {
        faults.add(
            new Fault(entry.place(), "unknown key " + quote(key) + hint(entry, shape, path)));
      } else if (given.putIfAbsent(entry.key(), entry.value()) != null) {
        faults.add(new Fault(entry.place(), key + " is already set at " + placesByPath.get(key)));
      } else {
        placesByPath.put(key, entry.place());
      }
    }
    return given;
  }

  private static String hint(Node.Entry entry, Shape shape, String path) {
    String wrong = entry.key();
    if (wrong.equals("<<")) {
      return "; merge keys are not supported";
    }
    Set<String> leaves = shape.leaves().keySet();
    if (leaves.contains(wrong)) {
      return "; write each part of the name as a key of its own, indented under the last";
    }
    // A key that is spelt right but indented too little.
    List<String> deeper = leaves.stream().filter(leaf -> leaf.endsWith("." + wrong)).toList();
    if (!deeper.isEmpty()) {
      return "; it belongs further in, as "
          + String.join(" or ", deeper.stream().map(leaf -> join(path, leaf)).toList());
    }
    return Spelling.suggest(wrong, shape.keys());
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
    } catch (IllegalArgumentException e) {
      String[] words = String.valueOf(e.getMessage()).split(" ", 2);
      int culprit = shape.keys().indexOf(words[0]);
      if (culprit < 0 || words.length < 2) {
        faults.add(new Fault(at, (path.isEmpty() ? "" : path + ": ") + e.getMessage()));
      } else if (blame(join(path, words[0]), words[1], at) && defaults != null) {
        // This constructor stops at its first problem, so take that away and ask again.
        values.set(culprit, Shape.valueOf(shape.components().get(culprit), defaults));
        construct(shape, values, defaults, at, path);
      }
    }
    return Optional.empty();
  }

  /** Reports the problem, unless the key or a section around it has a fault already. */
  private boolean blame(String key, String problem, Place otherwise) {
    if (faultyPaths.stream().anyMatch(faulty -> (key + ".").startsWith(faulty + "."))) {
      return false;
    }
    faultyPaths.add(key);
    faults.add(new Fault(placesByPath.getOrDefault(key, otherwise), key + " " + problem));
    return true;
  }

  private Optional<Object> refuse(Node node, String path, String problem) {
    faults.add(new Fault(placesByPath.getOrDefault(path, node.place()), path + " " + problem));
    return Optional.empty();
  }

  private static String join(String path, String key) {
    return path.isEmpty() ? key : path + "." + key;
  }

  private static int line(Fault fault) {
    return fault.place() instanceof Place.InFile place ? place.line() : Integer.MAX_VALUE;
  }
}
