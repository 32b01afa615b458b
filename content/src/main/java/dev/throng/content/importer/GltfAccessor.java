package dev.throng.content.importer;

import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A typed view of a glTF buffer. It copies nothing, so the count that it claims costs nothing. */
final class GltfAccessor {
  private final Json json;
  private final int count;
  private final boolean normalized;

  /** Null where all is zero, but for what is replaced. */
  private final @Nullable Elements values;

  /** For a sparse accessor: which elements are replaced, in rising order, and by what. */
  private @Nullable Elements replaced;

  private @Nullable Elements replacements;

  /** Reads the accessor that an index refers to, whose elements must have so many components. */
  GltfAccessor(GltfBuffers buffers, Json index, int components)
      throws IOException, DocumentException {
    json = buffers.root.get("accessors").at(index);
    count = json.get("count").whole();
    normalized = json.get("normalized").node().asBoolean();
    String wanted = components == 1 ? "SCALAR" : "VEC" + components;
    if (!json.get("type").text().equals(wanted)) {
      throw json.get("type").fault("must be " + wanted + ", for " + index.path());
    }
    Type type = Type.of(json.get("componentType"));
    values =
        json.get("bufferView").isPresent()
            ? elements(buffers, json, type, components, count)
            : null;
    Json sparse = json.get("sparse");
    if (sparse.isPresent()) {
      int changes = sparse.get("count").whole();
      Json indices = sparse.get("indices");
      replaced = elements(buffers, indices, Type.of(indices.get("componentType")), 1, changes);
      replacements = elements(buffers, sparse.get("values"), type, components, changes);
    }
  }

  private static @Nullable Elements elements(
      GltfBuffers buffers, Json owner, Type type, int components, int count)
      throws IOException, DocumentException {
    Json view = owner.get("bufferView");
    Optional<ByteBuffer> bytes = buffers.view(view);
    if (bytes.isEmpty()) {
      return null;
    }
    int size = type.bytes * components;
    int offset = owner.get("byteOffset").whole(0);
    int stride =
        Math.max(size, buffers.root.get("bufferViews").at(view).get("byteStride").whole(0));
    if (count > 0 && offset + (count - 1L) * stride + size > bytes.get().limit()) {
      throw owner.fault(
          "claims %s elements, which do not fit its buffer view".formatted(Source.grouped(count)));
    }
    return new Elements(bytes.get(), type, offset, stride, count);
  }

  int count() {
    return count;
  }

  Vector3d vector(int element) throws DocumentException {
    if (element < 0 || element >= count) {
      throw json.fault(
          "has %d elements, but an index asks for number %d".formatted(count, element));
    }
    return new Vector3d(get(element, 0), get(element, 1), get(element, 2));
  }

  double get(int element, int component) {
    if (replaced != null && replacements != null) {
      int change = replaced.search(element);
      if (change >= 0) {
        return replacements.get(change, component, normalized);
      }
    }
    return values == null ? 0 : values.get(element, component, normalized);
  }

  private record Elements(ByteBuffer bytes, Type type, int offset, int stride, int count) {
    double get(int element, int component, boolean normalized) {
      int at = offset + element * stride + component * type.bytes;
      double value =
          switch (type) {
            case BYTE -> bytes.get(at);
            case UNSIGNED_BYTE -> bytes.get(at) & 0xFF;
            case SHORT -> bytes.getShort(at);
            case UNSIGNED_SHORT -> bytes.getChar(at);
            case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
            case FLOAT -> bytes.getFloat(at);
          };
      return normalized && type != Type.FLOAT ? Math.max(-1, value / type.most) : value;
    }

    int search(int wanted) {
      int low = 0;
      int high = count - 1;
      while (low <= high) {
        int middle = (low + high) >>> 1;
        double value = get(middle, 0, false);
        if (value == wanted) {
          return middle;
        } else if (value < wanted) {
          low = middle + 1;
        } else {
          high = middle - 1;
        }
      }
      return -1;
    }
  }

  private enum Type {
    BYTE(5120, 1, 127),
    UNSIGNED_BYTE(5121, 1, 255),
    SHORT(5122, 2, 32_767),
    UNSIGNED_SHORT(5123, 2, 65_535),
    UNSIGNED_INT(5125, 4, 4_294_967_295.0),
    FLOAT(5126, 4, 1);

    final int code;
    final int bytes;
    final double most;

    Type(int code, int bytes, double most) {
      this.code = code;
      this.bytes = bytes;
      this.most = most;
    }

    static Type of(Json code) throws DocumentException {
      for (Type type : values()) {
        if (type.code == code.whole()) {
          return type;
        }
      }
      throw code.fault("is no type that glTF has");
    }
  }
}
