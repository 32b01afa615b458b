package dev.throng.content.document;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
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
      if (e.getCause() instanceof IllegalArgumentException refusal) {
        throw refusal;
      }
      throw new IllegalStateException(type.getName() + " failed", e);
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
