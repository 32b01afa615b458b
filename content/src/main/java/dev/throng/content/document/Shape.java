package dev.throng.content.document;

import dev.throng.engine.rules.Resource;
import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Required;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a record looks like to a document: its keys, their types and their defaults. */
public final class Shape {
  private final Class<?> type;
  private final List<RecordComponent> components;

  public Shape(Class<?> type) {
    this.type = type;
    this.components = List.of(type.getRecordComponents());
  }

  /** The dotted path and the type of every key that is not itself a section, in order. */
  public Map<String, Class<?>> leaves() {
    Map<String, Class<?>> leaves = new LinkedHashMap<>();
    for (RecordComponent component : components) {
      if (component.getType().isRecord()) {
        new Shape(component.getType())
            .leaves()
            .forEach((path, leaf) -> leaves.put(keyOf(component) + "." + path, leaf));
      } else {
        leaves.put(keyOf(component), component.getType());
      }
    }
    return leaves;
  }

  /** The dotted paths at which a key may be written further in. */
  List<String> pathsTo(String key) {
    String part = "." + key + ".";
    List<String> known = new ArrayList<>(leaves().keySet());
    if (known.contains("resources")) {
      known.add("resources." + Resource.HEALTH); // The one id that every game has.
    }
    return known.stream()
        .map(path -> path + ".")
        .filter(path -> path.contains(part))
        .map(path -> path.substring(0, path.indexOf(part)) + "." + key)
        .distinct()
        .toList();
  }

  public List<RecordComponent> components() {
    return components;
  }

  List<String> keys() {
    return components.stream().map(Shape::keyOf).toList();
  }

  /** The keys that an author may write. */
  public List<String> writtenKeys() {
    return components.stream()
        .filter(component -> !component.isAnnotationPresent(Key.class))
        .map(Shape::keyOf)
        .toList();
  }

  /** The type of a single value that may stand for the whole record: a number or a text. */
  public Optional<Class<?>> shorthandType() {
    return Arrays.stream(type.getMethods())
        .filter(method -> method.getName().equals("of") && method.getParameterCount() == 1)
        .<Class<?>>map(method -> method.getParameterTypes()[0])
        .filter(given -> given == double.class || given == String.class)
        .findFirst();
  }

  Object shorthand(Object value) {
    try {
      return type.getMethod("of", shorthandType().orElseThrow()).invoke(null, value);
    } catch (InvocationTargetException e) {
      throw refusal(e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.getName(), e);
    }
  }

  private RuntimeException refusal(InvocationTargetException e) {
    return e.getCause() instanceof IllegalArgumentException refusal
        ? refusal
        : new IllegalStateException(type.getName() + " failed", e);
  }

  /** The record's constant named {@code DEFAULT}, if it has one. */
  public @Nullable Object defaults() {
    for (Field field : type.getDeclaredFields()) {
      if (field.getName().equals("DEFAULT")) {
        try {
          return open(field).get(null);
        } catch (IllegalAccessException e) {
          throw new LinkageError(type.getName(), e);
        }
      }
    }
    return null;
  }

  /** Calls the canonical constructor, whose {@link IllegalArgumentException} is passed on. */
  Object construct(@Nullable Object[] values) {
    Class<?>[] types = components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
    try {
      return open(type.getDeclaredConstructor(types)).newInstance(values);
    } catch (InvocationTargetException e) {
      throw refusal(e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.getName() + Arrays.toString(types), e);
    }
  }

  public static @Nullable Object valueOf(RecordComponent component, Object record) {
    try {
      return open(component.getAccessor()).invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(component.toString(), e);
    }
  }

  public static String keyOf(RecordComponent component) {
    Spelt spelt = component.getAnnotation(Spelt.class);
    return spelt == null ? component.getName() : spelt.value();
  }

  /** The keys of a record that are not null. */
  public static List<String> givenKeys(Record record) {
    return Arrays.stream(record.getClass().getRecordComponents())
        .filter(component -> valueOf(component, record) != null)
        .map(Shape::keyOf)
        .toList();
  }

  /** The constants that a document may give, which protobuf's stand-in for the unknown is not. */
  public static List<Enum<?>> constantsOf(Class<?> type) {
    return Arrays.stream(type.getEnumConstants())
        .<Enum<?>>map(constant -> (Enum<?>) constant)
        .filter(constant -> !constant.name().equals("UNRECOGNIZED"))
        .toList();
  }

  public static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static boolean isNullable(RecordComponent component) {
    return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
  }

  /** Whether a document must give the key, in a record that has these defaults. */
  public static boolean isRequired(RecordComponent component, @Nullable Object defaults) {
    return component.isAnnotationPresent(Required.class)
        || (defaults == null && !isNullable(component));
  }

  private static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }
}
