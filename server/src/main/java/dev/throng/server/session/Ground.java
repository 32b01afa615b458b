package dev.throng.server.session;

import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.protocol.message.MapInfo;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.wire.MapMessages;
import dev.throng.server.terrain.ChunkLibrary;
import dev.throng.server.terrain.Outlook;
import dev.throng.server.zone.Paths;
import java.util.function.Supplier;

/** What a node's zones of one map share. */
record Ground(
    MapInfo info, Bounds bounds, Outlook outlook, ChunkLibrary chunks, Supplier<Paths> paths) {
  static Ground of(Game game, Wiring wiring) {
    GameMap map = game.map();
    return new Ground(
        describe(map),
        map.layout().bounds(),
        Outlook.of(map),
        new ChunkLibrary(
            map, wiring.settings().chunks().cacheBytes(), wiring.chunkMaker(), wiring.meters()),
        wiring.services().paths().apply(game));
  }

  private static MapInfo describe(GameMap map) {
    MapInfo.Builder info =
        MapMessages.of(map.layout())
            .setName(map.name())
            .setViewDistance(map.limits().viewDistanceMm())
            .addAllPropKinds(map.propKinds());
    for (GameMap.Biome biome : map.biomes()) {
      info.addBiomesBuilder().setName(biome.name()).setColour(biome.colour());
    }
    return info.build();
  }
}
