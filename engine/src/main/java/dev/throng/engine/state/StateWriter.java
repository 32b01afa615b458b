package dev.throng.engine.state;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes a tree of state. Equal trees give equal bytes.
 *
 * <pre>
 * value  = u8 tag, then as the tag says; whole numbers and counts are varints
 * object = class, then a value for each field
 * class  = its number in this stream, and the first time, its name and its fields' names
 * </pre>
 */
public final class StateWriter {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final CodedOutputStream out = CodedOutputStream.newInstance(bytes);
  private final Map<Class<?>, Integer> classes = new HashMap<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  private StateWriter() {}

  /** Differs between builds that would read the same bytes as different kinds of value. */
  public static String dialect() {
    return Tag.ALL.toString();
  }

  public static byte[] write(@Nullable Object root) {
    var writer = new StateWriter();
    try {
      writer.value(root);
      writer.out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return writer.bytes.toByteArray();
  }

  @SuppressWarnings("EnumOrdinal") // Only the same build reads it.
  private void value(@Nullable Object value) throws IOException {
    Tag tag = Tag.of(value);
    out.writeRawByte(tag.ordinal());
    switch (value) {
      case null -> {}
      case Boolean _ -> {}
      case Integer whole -> out.writeSInt32NoTag(whole);
      case Long whole -> out.writeSInt64NoTag(whole);
      case Double number -> out.writeFixed64NoTag(Double.doubleToLongBits(number));
      case String text -> text(text);
      case Object _ when tag == Tag.OBJECT -> object(value);
      case Duration time -> out.writeSInt64NoTag(time.toNanos());
      case Enum<?> constant -> {
        type(constant.getDeclaringClass());
        text(constant.name());
      }
      case BitSet bits -> out.writeByteArrayNoTag(bits.toByteArray());
      case int[] numbers -> {
        out.writeUInt32NoTag(numbers.length);
        for (int number : numbers) {
          out.writeSInt32NoTag(number);
        }
      }
      case long[] numbers -> longs(numbers);
      case double[] numbers ->
          longs(Arrays.stream(numbers).mapToLong(Double::doubleToLongBits).toArray());
      case Object[] array -> {
        type(array.getClass().getComponentType());
        values(Arrays.asList(array));
      }
      case Collection<?> items -> values(items);
      case Map<?, ?> map -> {
        values(map.keySet());
        values(map.values());
      }
      case Message message -> {
        type(message.getClass());
        out.writeBytesNoTag(message.toByteString());
      }
      default -> throw new AssertionError(tag);
    }
  }

  /** As UTF-16 units, since a script's text may hold half of a pair. */
  private void text(String text) throws IOException {
    out.writeUInt32NoTag(text.length());
    for (int i = 0; i < text.length(); i++) {
      out.writeUInt32NoTag(text.charAt(i));
    }
  }

  private void longs(long[] numbers) throws IOException {
    out.writeUInt32NoTag(numbers.length);
    for (long number : numbers) {
      out.writeSInt64NoTag(number);
    }
  }

  private void values(Collection<?> items) throws IOException {
    out.writeUInt32NoTag(items.size());
    for (Object item : items) {
      value(item);
    }
  }

  private void object(Object object) throws IOException {
    Layout layout = Layout.of(object.getClass());
    if (!(object instanceof Record) && !seen.add(object)) {
      throw new StateException(
          "a " + layout.type.getName() + " has two owners; make one field transient");
    }
    type(layout.type);
    for (Field field : layout.fields) {
      try {
        value(Layout.read(field, object));
      } catch (StateException e) {
        throw new StateException(
            layout.type.getSimpleName() + "." + field.getName() + ": " + e.getMessage());
      }
    }
  }

  private void type(Class<?> type) throws IOException {
    boolean isNew = classes.putIfAbsent(type, classes.size()) == null;
    out.writeUInt32NoTag(classes.getOrDefault(type, 0));
    if (isNew) {
      out.writeStringNoTag(type.getName());
      out.writeStringNoTag(Layout.signatureOf(type));
    }
  }
}
