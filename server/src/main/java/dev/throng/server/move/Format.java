package dev.throng.server.move;

import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import dev.throng.engine.state.StateException;
import dev.throng.engine.state.StateReader;
import dev.throng.engine.state.StateWriter;
import dev.throng.protocol.wire.Frames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns a {@link Handover} into bytes that only a build with the same {@link #VERSION} may read.
 */
final class Format {
  /** Raise it when a handover or a checkpoint changes its meaning and keeps its fields. */
  private static final int REVISION = 1;

  static final String VERSION = versionOf(Handover.class);

  private static final ObjectMapper CBOR =
      CBORMapper.builder().disable(MapperFeature.AUTO_DETECT_IS_GETTERS).build();

  private Format() {}

  static byte[] write(Handover handover) {
    try {
      return CBOR.writeValueAsBytes(handover);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Handover read(byte[] bytes) {
    try {
      return CBOR.readValue(bytes, Handover.class);
    } catch (IOException e) {
      throw Setback.unfit("it cannot read the handover");
    }
  }

  /** Reads a list that the engine has written as state. */
  static <T> List<T> readAll(byte[] state, Class<T> type) {
    if (StateReader.read(state) instanceof List<?> items) {
      return items.stream().map(type::cast).toList();
    }
    throw new StateException("the state is not a list");
  }

  /** Differs if any field, type or enum constant does that can be reached from a record. */
  static String versionOf(Class<?> root) {
    var shape =
        new StringBuilder().append(REVISION).append(Frames.VERSION).append(StateWriter.dialect());
    describe(root, shape, new HashSet<>());
    return Integer.toHexString(shape.toString().hashCode());
  }

  private static void describe(Type type, StringBuilder shape, Set<Class<?>> seen) {
    if (type instanceof ParameterizedType generic) {
      shape.append(generic.getRawType().getTypeName());
      for (Type argument : generic.getActualTypeArguments()) {
        describe(argument, shape.append('<'), seen);
      }
    } else if (type instanceof Class<?> constants && constants.isEnum()) {
      shape.append(Arrays.toString(constants.getEnumConstants()));
    } else if (type instanceof Class<?> record && record.isRecord() && seen.add(record)) {
      for (RecordComponent field : record.getRecordComponents()) {
        describe(
            field.getGenericType(), shape.append('(').append(field.getName()).append(':'), seen);
      }
      shape.append(')');
    } else {
      shape.append(type.getTypeName());
    }
  }
}
