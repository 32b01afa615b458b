package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.throng.client.core.ChunkCache;
import dev.throng.engine.map.ChunkLimits;
import dev.throng.protocol.message.ChunkOffers.Offer;
import dev.throng.protocol.message.ChunkRequest;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.PackedChunk;
import dev.throng.server.settings.GameSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** How chunks reach clients. */
class StreamingTests {
  private static final ChunkLimits WIDE = new ChunkLimits(256_000, 32_000, 1_000);

  private static final class Shelf implements ChunkCache {
    final Map<ByteString, ByteString> chunks = new HashMap<>();
    int downloads;

    @Override
    public ByteString find(ByteString hash) {
      return chunks.get(hash);
    }

    @Override
    public void keep(PackedChunk chunk) {
      chunks.put(chunk.hash(), chunk.bytes());
      downloads++;
    }
  }

  static IntStream seeds() {
    return TerrainTests.seeds();
  }

  @Test
  void chunksComeNearestFirstAndOnlyOnceEach() {
    var realm = TestRealm.seeded(1, plan -> plan.map = Vale.map());
    Puppet puppet = realm.puppet(at(16, 16));
    realm.run(1);
    List<Offer> offers =
        puppet.heard.stream().flatMap(it -> it.getChunkOffers().getOffersList().stream()).toList();
    var request = ChunkRequest.newBuilder();
    offers.reversed().forEach(it -> request.addChunksBuilder().setX(it.getX()).setZ(it.getZ()));
    request.addChunksBuilder().setX(40);
    request.addChunksBuilder().setX(Integer.MIN_VALUE);
    for (int time = 0; time < 2; time++) {
      puppet.send(Envelope.newBuilder().setChunkRequest(request));
      realm.run(1);
    }

    assertThat(offers).hasSize(25);
    assertThat(puppet.heard)
        .filteredOn(Envelope::hasChunkPart)
        .map(Envelope::getChunkPart)
        .map(part -> part.getX() * part.getX() + part.getZ() * part.getZ())
        .hasSize(25)
        .isSorted();
    assertThat(realm.drops("chunk_not_on_offer")).isEqualTo(2 + 27);
  }

  @Test
  void overlongRequestIsMalformed() {
    var realm = TestRealm.seeded(1, plan -> plan.map = Vale.map());
    Puppet puppet = realm.puppet(at(0, 0));
    var request = ChunkRequest.newBuilder();
    IntStream.range(0, 65).forEach(_ -> request.addChunksBuilder());
    puppet.send(Envelope.newBuilder().setChunkRequest(request));
    realm.run(1);
    assertThat(puppet.heard.getLast().getDisconnect().getReason()).isEqualTo(Reason.MALFORMED);
  }

  @Test
  void secondVisitDownloadsOnlyWhatTheCacheHasSpoilt() {
    var realm = TestRealm.seeded(2, plan -> plan.map = Vale.map());
    var shelf = new Shelf();
    realm.cache = shelf;
    realm.join("first", at(1, 1));
    realm.run(2);
    assertThat(shelf.downloads).isEqualTo(25);

    shelf.chunks.entrySet().iterator().next().setValue(ByteString.copyFromUtf8("spoilt"));
    Player second = realm.join("second", at(1, 1));
    realm.run(2);
    assertThat(second.chunks().size()).isEqualTo(25);
    assertThat(shelf.downloads).isEqualTo(26);
  }

  @Test
  void chunksKeepToTheirRate() {
    var realm =
        TestRealm.seeded(
            3,
            plan -> {
              plan.map = Vale.map(WIDE);
              plan.chunks = new GameSettings.Chunks(20_000, 1 << 20);
            });
    Player player = realm.join("patient", at(1, 1));
    realm.run(5);
    assertThat(realm.count("chunk.sent.bytes")).isBetween(80_000.0, 110_000.0);
    realm.await("all of them come", 30, () -> player.chunks().size() == 257);
  }

  @Test
  void chunksGiveWayToSnapshotsOnNarrowStream() {
    var realm = TestRealm.seeded(4, plan -> plan.map = Vale.map(WIDE));
    Player player = realm.connect("narrow", at(1, 1));
    player.line.blocksUdp = true;
    player.line.downlinkBytesPerMs = 20;
    realm.await("it enters", 5, player::isPlaying);
    double stalestMs = 0;
    for (int tenth = 0; tenth < 400; tenth++) {
      realm.run(0.1);
      stalestMs = Math.max(stalestMs, realm.time.nowMs() - player.core.newestTick() * 1000 / 30.0);
    }
    assertThat(player.chunks().size()).isEqualTo(257);
    assertThat(stalestMs).isLessThan(1_500);
  }

  @Test
  void chunksEvictedFromTheServersCacheAreMadeAgain() {
    var realm =
        TestRealm.seeded(
            5,
            plan -> {
              plan.map = Vale.map(WIDE);
              plan.chunks = new GameSettings.Chunks(256_000, 1 << 20);
            });
    for (int i = 0; i < 6; i++) {
      realm.connect("p" + i, at(1_000 * i, 0));
    }
    realm.run(1);
    realm.await(
        "all have all", 60, () -> realm.players.stream().allMatch(it -> it.chunks().size() == 257));
    assertThat(realm.count("chunk.cache.evictions")).isPositive();
    assertThat(realm.gauge("chunk.cache.bytes")).isLessThanOrEqualTo(1 << 20);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyoneEndsWithTheirGroundThroughBrokenLinksAndTeleports(int seed) {
    var realm =
        TestRealm.seeded(
            seed,
            plan -> {
              plan.map = Vale.withoutTriggers();
              plan.weather = Weather.STORM;
              plan.chunks = new GameSettings.Chunks(8_000, 1 << 20);
            });
    for (int i = 0; i < 6; i++) {
      Habits.wander(realm, realm.join("p" + i, Habits.anywhere(realm, 100)));
    }
    for (int i = 0; i < 60; i++) {
      realm.run(realm.random.nextDouble(0.8));
      Player player = realm.players.get(realm.random.nextInt(6));
      if (realm.random.nextInt(3) == 0) {
        player.line.reset();
      } else {
        realm.teleport(player, Habits.anywhere(realm, 150));
      }
    }
    realm.players.forEach(Player::stop);
    realm.run(120); // A poor link is sent a sixteenth of the rate.

    for (Player player : realm.players) {
      for (int i = 0; i < 25; i++) {
        int x = player.position().x() + (i % 5 - 2) * 32_000;
        int z = player.position().z() + (i / 5 - 2) * 32_000;
        assertThat(player.chunks().at(x, z)).as("%s's chunk at %d, %d", player, x, z).isNotNull();
      }
      assertThat(player.chunks().size()).isLessThanOrEqualTo(49);
    }
  }
}
