package dev.throng.engine.state;

import com.google.protobuf.Message;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisStd;

/** The fields that are the state of one of the engine's classes or records. */
final class Layout {
  private static final ObjenesisStd BLANKS = new ObjenesisStd();

  private static final ClassValue<Layout> BY_TYPE =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return new Layout(type);
        }
      };

  private static final ClassValue<String> SIGNATURES =
      new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
          return Message.class.isAssignableFrom(type) || !isOurs(type.getName()) ? "" : sign(type);
        }
      };

  final Class<?> type;
  final List<Field> fields;
  private final @Nullable Constructor<?> canonical;

  private Layout(Class<?> type) {
    this.type = type;
    if (!isOurs(type.getName()) || type.isHidden() || type.getPackageName().endsWith(".rules")) {
      throw new StateException("a " + type.getName() + " is not state; make its field transient");
    }
    fields = type.isRecord() ? componentsOf(type) : fieldsOf(type);
    fields.forEach(field -> field.setAccessible(true));
    canonical = type.isRecord() ? findCanonical() : null;
  }

  static Layout of(Class<?> type) {
    return BY_TYPE.get(type);
  }

  /** What tells one build's class from another's: its fields and their types, or its constants. */
  static String signatureOf(Class<?> type) {
    return SIGNATURES.get(type);
  }

  /** A file can have no other class made. */
  static boolean isOurs(String className) {
    return className.startsWith("dev.throng.engine.")
        || className.startsWith("dev.throng.protocol.");
  }

  static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** One on which no constructor has run. */
  Object blank() {
    return BLANKS.newInstance(type);
  }

  Object record(@Nullable Object[] components) throws ReflectiveOperationException {
    return Objects.requireNonNull(canonical).newInstance(components);
  }

  private Constructor<?> findCanonical() {
    try {
      Constructor<?> found =
          type.getDeclaredConstructor(fields.stream().map(Field::getType).toArray(Class<?>[]::new));
      found.setAccessible(true);
      return found;
    } catch (NoSuchMethodException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** Types are only hashed, since a recording repeats the signatures in every tick. */
  private static String sign(Class<?> type) {
    if (type.isEnum()) {
      return hash(Arrays.stream(type.getEnumConstants()).map(each -> ((Enum<?>) each).name()));
    }
    List<Field> fields = type.isRecord() ? componentsOf(type) : fieldsOf(type);
    return fields.stream().map(Field::getName).collect(Collectors.joining(","))
        + hash(fields.stream().map(field -> field.getGenericType().getTypeName()));
  }

  private static String hash(Stream<String> parts) {
    return "#" + Integer.toHexString(parts.toList().hashCode());
  }

  private static List<Field> componentsOf(Class<?> type) {
    List<String> order =
        Arrays.stream(type.getRecordComponents()).map(RecordComponent::getName).toList();
    return fieldsOf(type).stream()
        .sorted(Comparator.comparingInt(field -> order.indexOf(field.getName())))
        .toList();
  }

  private static List<Field> fieldsOf(Class<?> type) {
    var fields = new ArrayList<Field>();
    for (Class<?> at = type; at != null; at = at.getSuperclass()) {
      for (Field field : at.getDeclaredFields()) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
            && !field.isSynthetic()) {
          fields.add(field);
        }
      }
    }
    fields.sort(Comparator.comparing(Field::getName));
    return List.copyOf(fields);
  }
}
