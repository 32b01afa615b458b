package dev.throng.engine.state;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Message;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link StateWriter} of the same build wrote. */
public final class StateReader {
  private static final int DEEPEST = 200;
  private static final Set<String> ELEMENT_TYPES =
      Set.of("java.lang.Object", "java.lang.String", "[I", "[J", "[D");

  private final CodedInputStream in;
  private final int size;
  private final List<Class<?>> classes = new ArrayList<>();
  private int depth;

  private StateReader(byte[] bytes) {
    in = CodedInputStream.newInstance(bytes);
    size = bytes.length;
  }

  public static @Nullable Object read(byte[] bytes) {
    return read(bytes, null);
  }

  /**
   * Fills in an object that has been built as usual, and those that it owns, so that their
   * transient fields stay wired. In whatever else is made, such fields are null or 0.
   */
  @SuppressWarnings("ReferenceEquality")
  public static void readInto(Object root, byte[] bytes) {
    if (read(bytes, root) != root) {
      throw new StateException("the state is not that of a " + root.getClass().getSimpleName());
    }
  }

  private static @Nullable Object read(byte[] bytes, @Nullable Object existing) {
    try {
      return new StateReader(bytes).value(existing);
    } catch (StateException e) {
      throw e;
    } catch (IOException | ReflectiveOperationException | RuntimeException e) {
      throw new StateException("the state is damaged", e);
    }
  }

  private @Nullable Object value(@Nullable Object existing)
      throws IOException, ReflectiveOperationException {
    if (++depth > DEEPEST) {
      throw new StateException("the state is nested too deeply");
    }
    Object value =
        switch (Tag.ALL.get(in.readRawByte())) {
          case NULL -> null;
          case FALSE -> false;
          case TRUE -> true;
          case INT -> in.readSInt32();
          case LONG -> in.readSInt64();
          case DOUBLE -> Double.longBitsToDouble(in.readFixed64());
          case TEXT -> text();
          case DURATION -> Duration.ofNanos(in.readSInt64());
          case ENUM -> constant();
          case BITS -> BitSet.valueOf(in.readByteArray());
          case INTS -> Arrays.stream(longs()).mapToInt(Math::toIntExact).toArray();
          case LONGS -> longs();
          case DOUBLES -> Arrays.stream(longs()).mapToDouble(Double::longBitsToDouble).toArray();
          case ARRAY -> array();
          case LIST -> items(existing, new ArrayList<>());
          case DEQUE -> items(existing, new ArrayDeque<>());
          case HEAP -> items(existing, new PriorityQueue<>());
          case ORDERED_SET -> items(existing, new LinkedHashSet<>());
          case SORTED_SET -> items(existing, new TreeSet<>());
          case ORDERED_MAP -> entries(existing, new LinkedHashMap<>());
          case SORTED_MAP -> entries(existing, new TreeMap<>());
          case MESSAGE ->
              type()
                  .asSubclass(Message.class)
                  .getMethod("parseFrom", byte[].class)
                  .invoke(null, in.readByteArray());
          case OBJECT -> object(existing);
        };
    depth--;
    return value;
  }

  private Object constant() throws IOException {
    Object[] constants = type().getEnumConstants();
    String name = text();
    return Arrays.stream(constants)
        .filter(each -> ((Enum<?>) each).name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private int count() throws IOException {
    int count = in.readUInt32();
    if (count < 0 || count > size - in.getTotalBytesRead()) {
      throw new StateException("the state is cut short");
    }
    return count;
  }

  private String text() throws IOException {
    char[] units = new char[count()];
    for (int i = 0; i < units.length; i++) {
      units[i] = (char) in.readUInt32();
    }
    return new String(units);
  }

  private long[] longs() throws IOException {
    long[] numbers = new long[count()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = in.readSInt64();
    }
    return numbers;
  }

  private List<@Nullable Object> values() throws IOException, ReflectiveOperationException {
    var values = new ArrayList<@Nullable Object>();
    for (int left = count(); left > 0; left--) {
      values.add(value(null));
    }
    return values;
  }

  private Object array() throws IOException, ReflectiveOperationException {
    Class<?> element = type();
    return values().toArray((Object[]) Array.newInstance(element, 0));
  }

  private Object items(@Nullable Object existing, Collection<@Nullable Object> fresh)
      throws IOException, ReflectiveOperationException {
    Collection<@Nullable Object> items = reuse(existing, fresh);
    items.clear();
    items.addAll(values());
    return items;
  }

  private Object entries(@Nullable Object existing, Map<@Nullable Object, @Nullable Object> fresh)
      throws IOException, ReflectiveOperationException {
    Map<@Nullable Object, @Nullable Object> map = reuse(existing, fresh);
    map.clear();
    List<@Nullable Object> keys = values();
    Iterator<@Nullable Object> values = values().iterator();
    keys.forEach(key -> map.put(key, values.next()));
    return map;
  }

  @SuppressWarnings("unchecked") // It is of the very same class.
  private static <T> T reuse(@Nullable Object existing, T fresh) {
    return existing != null && existing.getClass() == fresh.getClass() ? (T) existing : fresh;
  }

  private Object object(@Nullable Object existing)
      throws IOException, ReflectiveOperationException {
    Layout layout = Layout.of(type());
    if (layout.type.isRecord()) {
      @Nullable Object[] components = new Object[layout.fields.size()];
      for (int i = 0; i < components.length; i++) {
        components[i] = value(null);
      }
      return layout.record(components);
    }
    Object object =
        existing != null && existing.getClass() == layout.type ? existing : layout.blank();
    for (Field field : layout.fields) {
      // What a field that can change holds at first may be a constant that others share.
      boolean owned = Modifier.isFinal(field.getModifiers());
      field.set(object, value(owned ? field.get(object) : null));
    }
    return object;
  }

  private Class<?> type() throws IOException {
    int number = in.readUInt32();
    if (number == classes.size()) {
      String name = in.readString();
      String signature = in.readString();
      Class<?> type = find(name);
      if (type == null || !Layout.signatureOf(type).equals(signature)) {
        throw new StateException(
            "the state was written by another build, whose " + name + " differs");
      }
      classes.add(type);
    }
    return classes.get(number);
  }

  private static @Nullable Class<?> find(String name) {
    try {
      return Layout.isOurs(name) || ELEMENT_TYPES.contains(name) ? Class.forName(name) : null;
    } catch (ClassNotFoundException e) {
      return null;
    }
  }
}
