package dev.throng.content.importer;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/**
 * Reads the triangles of an Urho3D model. Every number is a little-endian u32 or f32.
 *
 * <pre>
 * "UMDL" or "UMD2"
 * vertex buffers: count | each: vertices, layout, morph start, morph count, data
 *     layout: in UMDL a mask of elements; in UMD2 a count, then each as type | semantic &lt;&lt; 8
 * index buffers: count | each: indices, bytes in an index, data
 * geometries: count | each: bones, a u32 for each, levels of detail, and for each of those:
 *     distance, primitive, vertex buffer, index buffer, first index, indices
 * </pre>
 */
final class UrhoModel {
  private static final int UMDL = 0x4C444D55;
  private static final int UMD2 = 0x32444D55;

  /** The bytes that each bit of a mask adds to a vertex. The first is the position. */
  private static final int[] MASK_BYTES = {12, 12, 4, 8, 8, 12, 12, 16, 16, 4, 16, 16, 16, 4};

  /** The bytes of each type of element. */
  private static final int[] TYPE_BYTES = {4, 4, 8, 12, 16, 4, 4};

  /** Three floats, meaning a position, and the first such. */
  private static final int POSITION_ELEMENT = 3;

  private static final int TRIANGLE_LIST = 0;
  private static final int TRIANGLE_STRIP = 3;
  private static final int TRIANGLE_FAN = 5;

  private final Source source;
  private final List<Items> vertexBuffers = new ArrayList<>();
  private final List<Items> indexBuffers = new ArrayList<>();

  /** For each geometry, its levels of detail. */
  private final List<List<Shape>> geometries = new ArrayList<>();

  /** Vertices or indices. The offset is that of a vertex's position, or -1 if it has none. */
  private record Items(ByteBuffer bytes, int count, int size, int offset) {}

  UrhoModel(Source source) throws IOException, DocumentException {
    this.source = source;
    ByteBuffer in = source.bytes();
    try {
      int magic = in.getInt();
      if (magic != UMDL && magic != UMD2) {
        throw source.fault("this is not an Urho3D model: it starts with neither UMDL nor UMD2");
      }
      for (int left = count(in); left > 0; left--) {
        vertexBuffers.add(vertexBuffer(in, magic == UMD2));
      }
      for (int left = count(in); left > 0; left--) {
        int count = in.getInt();
        int size = in.getInt();
        require(size == 2 || size == 4);
        indexBuffers.add(items(in, count, size, 0));
      }
      for (int left = count(in); left > 0; left--) {
        geometries.add(geometry(in));
      }
    } catch (BufferUnderflowException e) {
      throw damaged();
    }
  }

  /** A shape for each geometry, at a level of detail or the coarsest that it has. */
  List<Shape> shapes(int detail) {
    return geometries.stream().map(all -> all.get(Math.min(detail, all.size() - 1))).toList();
  }

  private Items vertexBuffer(ByteBuffer in, boolean listed) throws DocumentException {
    int count = in.getInt();
    int size = 0;
    int offset = -1;
    if (listed) {
      for (int left = count(in); left > 0; left--) {
        int element = in.getInt();
        require((element & 0xFF) < TYPE_BYTES.length);
        offset = element == POSITION_ELEMENT ? size : offset;
        size += TYPE_BYTES[element & 0xFF];
      }
    } else {
      int mask = in.getInt();
      offset = (mask & 1) - 1;
      for (int bit = 0; bit < MASK_BYTES.length; bit++) {
        size += (mask >> bit & 1) * MASK_BYTES[bit];
      }
    }
    items(in, 2, 4, 0); // The morph range.
    return items(in, count, size, offset);
  }

  private List<Shape> geometry(ByteBuffer in) throws DocumentException {
    items(in, in.getInt(), 4, 0); // The bones.
    List<Shape> levels = new ArrayList<>();
    for (int left = count(in); left > 0; left--) {
      in.getFloat();
      int primitive = in.getInt();
      Items vertices = pick(vertexBuffers, in.getInt());
      Items indices = pick(indexBuffers, in.getInt());
      int first = in.getInt();
      int count = in.getInt();
      require(vertices.offset >= 0 && first >= 0 && count >= 0 && count <= indices.count - first);
      levels.add(
          switch (primitive) {
            case TRIANGLE_LIST ->
                new Shape(count / 3, Shape.PLAIN, i -> corner(vertices, indices, first + i));
            case TRIANGLE_STRIP, TRIANGLE_FAN ->
                new Shape(
                    Math.max(0, count - 2),
                    Shape.PLAIN,
                    i ->
                        corner(
                            vertices,
                            indices,
                            first
                                + (primitive == TRIANGLE_FAN ? Shape.inFan(i) : Shape.inStrip(i))));
            default -> new Shape(0, Shape.PLAIN, _ -> new Vector3d());
          });
    }
    require(!levels.isEmpty());
    return levels;
  }

  private Vector3d corner(Items vertices, Items indices, int at) throws DocumentException {
    int index = indices.size == 2 ? indices.bytes.getChar(at * 2) : indices.bytes.getInt(at * 4);
    require(index >= 0 && index < vertices.count);
    int start = index * vertices.size + vertices.offset;
    ByteBuffer bytes = vertices.bytes;
    return new Vector3d(
        bytes.getFloat(start), bytes.getFloat(start + 4), bytes.getFloat(start + 8));
  }

  private Items items(ByteBuffer in, int count, int size, int offset) throws DocumentException {
    require(count >= 0 && (long) count * size <= in.remaining());
    ByteBuffer bytes = in.slice(in.position(), count * size).order(LITTLE_ENDIAN);
    in.position(in.position() + count * size);
    return new Items(bytes, count, size, offset);
  }

  private Items pick(List<Items> buffers, int index) throws DocumentException {
    require(index >= 0 && index < buffers.size());
    return buffers.get(index);
  }

  /** A count of buffers, elements, geometries or levels, none of which runs to thousands. */
  private int count(ByteBuffer in) throws DocumentException {
    int count = in.getInt();
    require(count >= 0 && count <= Character.MAX_VALUE);
    return count;
  }

  private void require(boolean sound) throws DocumentException {
    if (!sound) {
      throw damaged();
    }
  }

  private DocumentException damaged() {
    return source.fault("the model is damaged or cut short");
  }
}
