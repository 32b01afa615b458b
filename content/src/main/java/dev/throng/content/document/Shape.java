package dev.throng.content.document;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Required;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
            .forEach((path, leaf) -> leaves.put(component.getName() + "." + path, leaf));
      } else {
        leaves.put(component.getName(), component.getType());
      }
    }
    return leaves;
  }

  public List<RecordComponent> components() {
    return components;
  }

  List<String> keys() {
    return components.stream().map(RecordComponent::getName).toList();
  }

  /** The keys that an author may write. */
  List<String> writtenKeys() {
    return components.stream()
        .filter(component -> !component.isAnnotationPresent(Key.class))
        .map(RecordComponent::getName)
        .toList();
  }

  /** Whether a number may stand for the whole record. */
  public boolean hasShorthand() {
    return Arrays.stream(type.getMethods()).anyMatch(Shape::isShorthand);
  }

  Object shorthand(double number) {
    try {
      return type.getMethod("of", double.class).invoke(null, number);
    } catch (InvocationTargetException e) {
      throw refusal(e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.getName(), e);
    }
  }

  private static boolean isShorthand(Method method) {
    return method.getName().equals("of")
        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {double.class});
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
