package dev.throng.protocol.wire;

import com.google.protobuf.ByteString;
import dev.throng.protocol.message.ChunkData;
import dev.throng.protocol.message.ChunkData.PropData;
import dev.throng.protocol.message.ChunkData.Terrain;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.HeightGrid.Diagonal;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Prop;
import java.util.function.IntUnaryOperator;

/** A {@link Chunk} to and from the wire. */
final class ChunkMessage {
  private ChunkMessage() {}

  static ChunkData of(Chunk chunk) {
    ChunkData.Builder data = ChunkData.newBuilder().setX(chunk.key().x()).setZ(chunk.key().z());
    HeightGrid terrain = chunk.terrain();
    if (terrain != null) {
      data.setTerrain(of(terrain));
    }
    if (chunk.water() != Chunk.DRY) {
      data.setWater(chunk.water());
    }
    if (chunk.scenery().mesh().size() > 0) {
      data.setMesh(MeshMessage.coloured(chunk.scenery().mesh()));
    }
    chunk.scenery().props().forEach(prop -> data.addProps(of(prop)));
    return data.build();
  }

  static Chunk read(ChunkData data, MapLayout layout) throws MalformedException {
    try {
      return new Chunk(
          layout,
          new ChunkKey(data.getX(), data.getZ()),
          data.hasTerrain() ? read(data.getTerrain()) : null,
          data.hasWater() ? data.getWater() : Chunk.DRY,
          MeshMessage.read(data.getMesh()),
          data.getPropsList().stream().map(ChunkMessage::read).toList());
    } catch (IllegalArgumentException e) {
      throw new MalformedException("a chunk is impossible: " + e.getMessage());
    }
  }

  private static Terrain.Builder of(HeightGrid grid) {
    Terrain.Builder terrain = Terrain.newBuilder();
    for (int column = 0; column < grid.columns(); column++) {
      terrain.addXs(grid.x(column) - (column == 0 ? 0 : grid.x(column - 1)));
    }
    byte[] biomes = new byte[grid.columns() * grid.rows()];
    int previous = 0;
    for (int row = 0; row < grid.rows(); row++) {
      terrain.addZs(grid.z(row) - (row == 0 ? 0 : grid.z(row - 1)));
      for (int column = 0; column < grid.columns(); column++) {
        terrain.addHeights(grid.height(column, row) - previous);
        previous = grid.height(column, row);
        biomes[row * grid.columns() + column] = (byte) grid.biome(column, row);
      }
    }
    return terrain
        .setBiomes(ByteString.copyFrom(biomes))
        .setCrossDiagonal(grid.diagonal() == Diagonal.CROSS);
  }

  private static HeightGrid read(Terrain terrain) {
    return new HeightGrid(
        sums(terrain.getXsCount(), terrain::getXs),
        sums(terrain.getZsCount(), terrain::getZs),
        sums(terrain.getHeightsCount(), terrain::getHeights),
        terrain.getBiomes().toByteArray(),
        terrain.getCrossDiagonal() ? Diagonal.CROSS : Diagonal.MAIN);
  }

  private static int[] sums(int count, IntUnaryOperator difference) {
    int[] sums = new int[count];
    for (int i = 0; i < count; i++) {
      sums[i] = (i == 0 ? 0 : sums[i - 1]) + difference.applyAsInt(i);
    }
    return sums;
  }

  private static PropData.Builder of(Prop prop) {
    return PropData.newBuilder()
        .setKind(prop.kind())
        .setX(prop.x())
        .setY(prop.y())
        .setZ(prop.z())
        .setFacing(prop.facing())
        .setScalePercent(prop.scalePercent())
        .setRadius(prop.radiusMm())
        .setHeight(prop.heightMm());
  }

  private static Prop read(PropData prop) {
    return new Prop(
        prop.getKind(),
        prop.getX(),
        prop.getY(),
        prop.getZ(),
        prop.getFacing(),
        prop.getScalePercent(),
        prop.getRadius(),
        prop.getHeight());
  }
}
