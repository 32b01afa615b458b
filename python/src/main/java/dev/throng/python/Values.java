package dev.throng.python;

import dev.throng.scripting.binding.Api;
import dev.throng.scripting.binding.Mismatch;
import dev.throng.scripting.binding.Names;
import dev.throng.scripting.binding.Shape;
import dev.throng.scripting.binding.Shape.Simple;
import dev.throng.scripting.binding.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Copies the API's values into Python's own types, and back. */
final class Values {
  private static final String HOST_OBJECT = "_host_object";

  private final Value newList;
  private final Value newDict;
  private final Value classNamed;
  private final Value describe;
  private final Map<Class<?>, Value> classes = new HashMap<>();

  Values(Value api) {
    newList = api.getMember("new_list");
    newDict = api.getMember("new_dict");
    classNamed = api.getMember("class_named");
    describe = api.getMember("describe");
  }

  @Nullable Object toPython(@Nullable Object value, Shape shape) {
    if (value == null) {
      return null;
    }
    return switch (shape) {
      case Simple.ANY -> toPython(value, Api.shapeOfValue(value));
      case Simple _ -> value;
      case Shape.Handle(Class<?> type) ->
          classOf(type).execute(value, Api.identityOf(value) instanceof Long id ? id : null);
      case Shape.ListOf(Shape element) ->
          newList.execute(
              ((List<?>) value).stream().map(each -> toPython(each, element)).toArray());
      case Shape.MapOf(Shape element) ->
          newDict.execute(
              ((Map<?, ?>) value)
                  .entrySet().stream()
                      .flatMap(each -> Stream.of(each.getKey(), toPython(each.getValue(), element)))
                      .toArray());
      case Shape.Struct struct ->
          classOf(struct.type())
              .execute(
                  struct.fields().stream()
                      .map(each -> toPython(each.of(value), each.slot().shape()))
                      .toArray());
    };
  }

  Object toJava(Value value, Shape shape) throws Mismatch {
    return read(value, shape, 0);
  }

  /** The value is null if the script gave none. */
  @Nullable Object toJava(@Nullable Value value, Slot slot) throws Mismatch {
    return read(value, slot, 0);
  }

  private @Nullable Object read(@Nullable Value value, Slot slot, int depth) throws Mismatch {
    if (value != null && !value.isNull()) {
      return read(value, slot.shape(), depth);
    } else if (slot.nullable()) {
      return null;
    }
    throw Mismatch.of(slot.shape(), "None");
  }

  private Object read(Value value, Shape shape, int depth) throws Mismatch {
    Object read =
        switch (shape) {
          case Simple.NOTHING -> null;
          case Simple.FLAG -> value.isBoolean() ? value.asBoolean() : null;
          case Simple.INT -> !value.isBoolean() && value.fitsInInt() ? value.asInt() : null;
          case Simple.LONG -> !value.isBoolean() && value.fitsInLong() ? value.asLong() : null;
          case Simple.NUMBER ->
              !value.isBoolean() && value.fitsInDouble() ? value.asDouble() : null;
          case Simple.TEXT -> value.isString() ? value.asString() : null;
          case Simple.ANY -> readAny(value, depth);
          case Shape.Handle(Class<?> type) ->
              classOf(type).isMetaInstance(value)
                  ? value.getMember(HOST_OBJECT).asHostObject()
                  : null;
          case Shape.ListOf(Shape element) ->
              value.hasArrayElements() ? readList(value, element, depth) : null;
          case Shape.MapOf(Shape element) ->
              value.hasHashEntries() ? readMap(value, element, depth) : null;
          case Shape.Struct struct ->
              value.hasHashEntries() || classOf(struct.type()).isMetaInstance(value)
                  ? readStruct(value, struct, depth)
                  : null;
        };
    if (read == null) {
      throw Mismatch.of(shape, describe.execute(value).asString());
    }
    return read;
  }

  private @Nullable Object readAny(Value value, int depth) throws Mismatch {
    if (value.isBoolean()) {
      return value.asBoolean();
    } else if (value.isString()) {
      return value.asString();
    } else if (value.isNumber()) {
      return read(
          value, value.as(Object.class) instanceof Double ? Simple.NUMBER : Simple.LONG, depth);
    } else if (value.hasHashEntries()) {
      return readMap(value, Simple.ANY, depth);
    } else if (!value.hasArrayElements()) {
      return null;
    }
    // A point keeps the names of its fields, and so can be used as a point again.
    return value.hasMember("_asdict")
        ? readMap(value.invokeMember("_asdict"), Simple.ANY, depth)
        : readList(value, Simple.ANY, depth);
  }

  private Object readList(Value value, Shape element, int depth) throws Mismatch {
    List<Object> list = new ArrayList<>();
    int inside = deeper(depth);
    for (long i = 0; i < value.getArraySize(); i++) {
      list.add(read(value.getArrayElement(i), element, inside));
    }
    return list;
  }

  private Object readMap(Value value, Shape element, int depth) throws Mismatch {
    Map<String, Object> map = new TreeMap<>();
    int inside = deeper(depth);
    for (Value keys = value.getHashKeysIterator(); keys.hasIteratorNextElement(); ) {
      Value key = keys.getIteratorNextElement();
      if (!key.isString()) {
        throw new Mismatch("has a dict whose keys are not all text");
      }
      map.put(key.asString(), read(value.getHashValue(key), element, inside));
    }
    return map;
  }

  private Object readStruct(Value value, Shape.Struct struct, int depth) throws Mismatch {
    @Nullable Object[] fields = new Object[struct.fields().size()];
    for (int i = 0; i < fields.length; i++) {
      Slot slot = struct.fields().get(i).slot();
      String name = Names.python(slot.name());
      try {
        fields[i] =
            read(
                value.hasHashEntries() ? value.getHashValue(name) : value.getArrayElement(i),
                slot,
                depth + 1);
      } catch (Mismatch e) {
        throw e.inField(struct, name);
      }
    }
    return struct.make(fields);
  }

  private Value classOf(Class<?> type) {
    return classes.computeIfAbsent(type, _ -> classNamed.execute(type.getSimpleName()));
  }

  private static int deeper(int depth) throws Mismatch {
    if (depth == Shape.MAX_DEPTH) {
      throw Mismatch.tooDeep();
    }
    return depth + 1;
  }
}
