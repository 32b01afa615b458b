package dev.throng.protocol.wire;

import dev.throng.protocol.message.MeshData;
import dev.throng.protocol.terrain.Mesh;
import java.util.HashMap;
import java.util.Map;

/** A {@link Mesh} to and from the wire, where triangles share their vertices. */
final class MeshMessage {
  private record Vertex(int x, int y, int z) {}

  private MeshMessage() {}

  static MeshData.Builder plain(Mesh mesh) {
    MeshData.Builder data = MeshData.newBuilder();
    Map<Vertex, Integer> numbers = new HashMap<>();
    var last = new Vertex(0, 0, 0);
    for (int triangle = 0; triangle < mesh.size(); triangle++) {
      for (int corner = 0; corner < 3; corner++) {
        var vertex =
            new Vertex(
                mesh.x(triangle, corner), mesh.y(triangle, corner), mesh.z(triangle, corner));
        if (numbers.putIfAbsent(vertex, numbers.size()) == null) {
          data.addVertices(vertex.x() - last.x());
          data.addVertices(vertex.y() - last.y());
          data.addVertices(vertex.z() - last.z());
          last = vertex;
        }
        data.addIndices(numbers.getOrDefault(vertex, 0));
      }
    }
    return data;
  }

  static MeshData.Builder coloured(Mesh mesh) {
    MeshData.Builder data = plain(mesh);
    for (int triangle = 0; triangle < mesh.size(); triangle++) {
      data.addColours(mesh.colour(triangle));
    }
    return data;
  }

  /**
   * Reads a mesh.
   *
   * @throws IllegalArgumentException if it is impossible
   */
  static Mesh read(MeshData data) {
    int count = data.getIndicesCount() / 3;
    if (data.getIndicesCount() % 3 != 0 || count > Mesh.MAX_TRIANGLES) {
      throw new IllegalArgumentException("a mesh has " + data.getIndicesCount() + " indices");
    }
    int[] vertices = new int[data.getVerticesCount()];
    for (int i = 0; i < vertices.length; i++) {
      vertices[i] = (i < 3 ? 0 : vertices[i - 3]) + data.getVertices(i);
    }
    int[] corners = new int[9 * count];
    for (int i = 0; i < 3 * count; i++) {
      int index = data.getIndices(i);
      if (index < 0 || index >= vertices.length / 3) {
        throw new IllegalArgumentException("a triangle names a vertex that is not there");
      }
      System.arraycopy(vertices, 3 * index, corners, 3 * i, 3);
    }
    int[] colours = new int[count];
    for (int i = 0; i < Math.min(count, data.getColoursCount()); i++) {
      colours[i] = data.getColours(i);
    }
    return new Mesh(corners, colours);
  }
}
