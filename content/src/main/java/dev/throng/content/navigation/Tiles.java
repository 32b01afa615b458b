package dev.throng.content.navigation;

import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A map's tiles: from memory, or else from disk, or else built. */
final class Tiles {
  /** The chunks that tiles are made from and waypoints stand on; about 32 MB of them. */
  private static final int CHUNK_BYTES = 32 << 20;

  private static final int ENTRY_BYTES = 300;

  /** Objects are part of the key, so zones whose gates differ share all the other tiles. */
  private record Variant(TileKey key, List<MapObject> closed) {}

  final AtomicLong built = new AtomicLong();
  final AtomicLong read = new AtomicLong();
  final AtomicLong heldBytes = new AtomicLong();

  private final GameMap map;
  private final Recipe recipe;
  private final @Nullable TileFolder folder;
  private final Lru<Variant, Tile> tiles;
  private final Lru<ChunkKey, Chunk> chunks = new Lru<>(CHUNK_BYTES, Tiles::bytesOf);

  Tiles(GameMap map, Recipe recipe, long memoryBytes, @Nullable TileFolder folder) {
    this.map = map;
    this.recipe = recipe;
    this.folder = folder;
    tiles = new Lru<>(memoryBytes, tile -> ENTRY_BYTES + tile.bytes());
  }

  MapLayout layout() {
    return map.layout();
  }

  Recipe recipe() {
    return recipe;
  }

  Chunk chunk(ChunkKey key) {
    return chunks.get(key, map.chunks()::make);
  }

  Tile get(TileKey key, ObjectIndex objects) {
    if (!recipe.square(key).touches(layout().bounds())) {
      return Tile.EMPTY;
    }
    Tile tile = tiles.get(new Variant(key, closedIn(key, objects)), this::make);
    heldBytes.set(tiles.weight());
    return tile;
  }

  /** The closed objects that can affect a tile. */
  List<MapObject> closedIn(TileKey key, ObjectIndex objects) {
    return layout().chunksIn(recipe.reach(key)).stream()
        .flatMap(chunk -> objects.near(chunk).stream())
        .filter(object -> !object.open() && object.box().bounds().touches(recipe.reach(key)))
        .distinct()
        .toList();
  }

  private Tile make(Variant variant) {
    List<Chunk> under =
        layout().chunksIn(recipe.reach(variant.key())).stream().map(this::chunk).toList();
    var input = new TileInput(recipe, variant.key(), layout().bounds(), under, variant.closed());
    if (folder == null) {
      return build(input);
    }
    String hash = input.hash();
    Optional<Tile> kept = folder.read(hash);
    if (kept.isPresent()) {
      read.incrementAndGet();
      return kept.get();
    }
    Tile tile = build(input);
    folder.write(hash, tile);
    return tile;
  }

  private Tile build(TileInput input) {
    built.incrementAndGet();
    return TileBuilder.build(input);
  }

  /** Roughly. */
  private static int bytesOf(Chunk chunk) {
    var terrain = chunk.terrain();
    int heights = terrain == null ? 0 : terrain.columns() * terrain.rows();
    return 4_000
        + 5 * heights
        + 60 * (chunk.scenery().mesh().size() + chunk.scenery().props().size());
  }
}
