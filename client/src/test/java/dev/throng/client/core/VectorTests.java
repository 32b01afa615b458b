package dev.throng.client.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import dev.throng.client.core.view.Entity;
import dev.throng.client.core.view.View;
import dev.throng.protocol.json.JsonFrames;
import dev.throng.protocol.message.ChunkData;
import dev.throng.protocol.message.ChunkOffers.Offer;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.MapInfo;
import dev.throng.protocol.message.Move;
import dev.throng.protocol.message.MoveBatch;
import dev.throng.protocol.message.PaceChange;
import dev.throng.protocol.message.Rules;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MapMessages;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.PaceMessage;
import dev.throng.protocol.wire.PackedChunk;
import dev.throng.protocol.wire.RulesMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** The codecs and the core against {@code protocol/vectors}. */
class VectorTests {
  private record State(int x, int y, int z, int vertical, int facing, int gait) {}

  private record Held(
      int id,
      long tick,
      int x,
      int y,
      int z,
      int facing,
      int gait,
      int health,
      boolean resting,
      String name) {}

  private static final Gson JSON = new Gson();
  private static final MapLayout LAYOUT = new MapLayout(Bounds.square(500_000), 64_000, false);

  @TestFactory
  Stream<DynamicTest> movement() throws IOException {
    return each(
        "movement",
        "cases",
        it -> {
          var rules = RulesMessage.read(parse(it.get("rules"), Rules.newBuilder()).build());
          var walker = new Walker(rules, groundOf(it));
          State start = JSON.fromJson(it.get("start"), State.class);
          var body = new Body();
          body.set(start.x, start.y, start.z, start.vertical, start.facing, Gait.of(start.gait));
          Pace pace = Pace.USUAL;
          for (JsonObject move : list(it, "moves")) {
            if (move.has("paceChange")) {
              PaceChange change = parse(move.get("paceChange"), PaceChange.newBuilder()).build();
              pace = pace.then(PaceMessage.decode(change));
            }
            var in = parse(move.get("step"), Move.Step.newBuilder());
            int step = Step.of(in.getX(), in.getZ(), in.getFacing(), in.getRun(), in.getJump());
            for (int i = 0; i < move.get("times").getAsInt(); i++) {
              pace = walker.advance(body, step, pace) ? pace.afterStep() : pace;
            }
            assertThat(stateOf(body)).isEqualTo(JSON.fromJson(move.get("body"), State.class));
          }
        });
  }

  private static ChunkMap groundOf(JsonObject it) throws IOException, MalformedException {
    var scene =
        read("movement").getAsJsonObject("scenes").getAsJsonObject(it.get("scene").getAsString());
    var chunks =
        new ChunkMap(MapMessages.layout(parse(scene.get("map"), MapInfo.newBuilder()).build()));
    for (JsonElement item : scene.getAsJsonArray("chunks")) {
      JsonObject chunk = item.getAsJsonObject();
      Offer offer = parse(chunk.get("offer"), Offer.newBuilder()).build();
      chunks.put(
          packed(chunk)
              .unpack(chunks.layout())
              .withObjects(MapMessages.meshOf(offer.getObjectsList())));
    }
    return chunks;
  }

  private static PackedChunk packed(JsonObject it) {
    return PackedChunk.of(ByteString.fromHex(it.get("packed").getAsString()));
  }

  private static JsonObject read(String file) throws IOException {
    Path path = Path.of(System.getProperty("throng.home"), "protocol/vectors", file + ".json");
    return JSON.fromJson(Files.readString(path), JsonObject.class);
  }

  @TestFactory
  Stream<DynamicTest> chunks() throws IOException {
    return each(
        "chunks",
        "cases",
        it -> {
          PackedChunk packed = packed(it);
          assertThat(packed.hash().toByteArray()).isEqualTo(bytes(it, "hash"));
          Chunk chunk = packed.unpack(LAYOUT);
          ChunkData data = parse(it.get("data"), ChunkData.newBuilder()).build();
          assertThat(chunk.key()).isEqualTo(new ChunkKey(data.getX(), data.getZ()));
          assertThat(chunk.scenery().mesh().size()).isEqualTo(data.getMesh().getColoursCount());
          assertThat(PackedChunk.of(chunk)).isEqualTo(packed);
        });
  }

  @TestFactory
  Stream<DynamicTest> malformedChunks() throws IOException {
    return each(
        "chunks",
        "malformed",
        it ->
            assertThatThrownBy(() -> packed(it).unpack(LAYOUT))
                .isInstanceOf(MalformedException.class));
  }

  @TestFactory
  Stream<DynamicTest> frames() throws IOException {
    return each(
        "frames",
        "cases",
        it -> {
          byte[] frame = bytes(it, "frame");
          Envelope message = parse(it.get("message"), Envelope.newBuilder()).build();
          assertThat(Frames.encode(message)).isEqualTo(frame);
          assertThat(Frames.decode(frame, 0, frame.length)).isEqualTo(message);
        });
  }

  @TestFactory
  Stream<DynamicTest> unknownFrames() throws IOException {
    return each(
        "frames",
        "unknown",
        it -> {
          var rig = new Rig(new View());
          rig.receive(bytes(it, "frame"));
          rig.enter(Rig.welcome()).receive(bytes(it, "frame"));
          assertThat(rig.core.state()).isEqualTo(ClientCore.State.PLAYING);
        });
  }

  @TestFactory
  Stream<DynamicTest> malformedFromTheServer() throws IOException {
    ThrowingConsumer<JsonObject> check =
        it -> {
          Rig rig = new Rig(new View()).enter(Rig.welcome());
          rig.receive(bytes(it, "frame"));
          assertThat(rig.core.ending().reason()).isEqualTo(Reason.MALFORMED);
        };
    return Stream.concat(each("frames", "malformed", check), each("snapshots", "malformed", check));
  }

  @TestFactory
  Stream<DynamicTest> moves() throws IOException {
    return each(
        "moves",
        "cases",
        it -> {
          byte[] frame = bytes(it, "frame");
          assertThat(JsonFrames.toFrame("{\"move\":" + it.get("move") + "}")).isEqualTo(frame);
          var packet = new MovePacket();
          packet.read(frame, 0, frame.length);
          byte[] again = new byte[frame.length];
          packet.write(again, 0);
          assertThat(again).isEqualTo(frame);
        });
  }

  @TestFactory
  Stream<DynamicTest> malformedMoves() throws IOException {
    return each(
        "moves",
        "malformed",
        it -> {
          byte[] frame = bytes(it, "frame");
          assertThatExceptionOfType(MalformedException.class)
              .isThrownBy(() -> new MovePacket().read(frame, 0, frame.length));
        });
  }

  @TestFactory
  Stream<DynamicTest> snapshots() throws IOException {
    return each("snapshots", "cases", VectorTests::checkBatch);
  }

  @TestFactory
  Stream<DynamicTest> datagrams() throws IOException {
    return each(
        "datagrams",
        "cases",
        it -> {
          DatagramCipher cipher = cipher(it, it.get("sequence").getAsLong());
          byte[] payload = bytes(it, "payload");
          byte[] datagram = new byte[payload.length + DatagramCipher.OVERHEAD_BYTES];
          cipher.seal(payload, 0, payload.length, datagram, 0);
          assertThat(datagram).isEqualTo(bytes(it, "datagram"));
          assertThat(open(cipher, datagram)).isEqualTo(payload);
        });
  }

  @TestFactory
  Stream<DynamicTest> replayWindows() throws IOException {
    return each(
        "datagrams",
        "windows",
        it -> {
          DatagramCipher cipher = cipher(it, 0);
          for (JsonObject arrival : list(it, "arrivals")) {
            assertThat(open(cipher, bytes(arrival, "datagram")))
                .as("sequence %s", arrival.get("sequence"))
                .isEqualTo(arrival.get("accepted").getAsBoolean() ? bytes(it, "payload") : null);
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> views() throws IOException {
    return each(
        "views",
        "cases",
        it -> {
          var view = new View();
          Rig rig = new Rig(view).enter(Rig.welcome().setEntityId(it.get("ownId").getAsInt()));
          for (JsonObject part : list(it, "parts")) {
            checkBatch(part);
            rig.receive(bytes(part, "frame"));
            assertThat(view.entities().stream().map(VectorTests::held))
                .containsExactly(JSON.fromJson(part.get("view"), Held[].class));
            if (part.has("cues")) {
              var cues = new ArrayList<Cue>();
              for (JsonObject cue : list(part, "cues")) {
                cues.add(parse(cue, Cue.newBuilder()).build());
              }
              assertThat(rig.heard).map(Envelope::getCue).isEqualTo(cues);
            }
            MovePacket move = rig.nextMove();
            assertThat(move.nextPage).isEqualTo(part.get("nextPage").getAsInt());
            assertThat(move.pageMask).isEqualTo((int) part.get("pageMask").getAsLong());
            if (part.has("wanted")) {
              assertThat(Arrays.copyOf(move.wanted, move.wantedCount))
                  .containsExactly(JSON.fromJson(part.get("wanted"), int[].class));
            }
          }
        });
  }

  private static void checkBatch(JsonObject it) throws IOException {
    byte[] frame = bytes(it, "frame");
    JsonElement read = JsonParser.parseString(JsonFrames.toJson(frame, 0, frame.length));
    assertThat(parse(read, Envelope.newBuilder()).getMoveBatch())
        .isEqualTo(parse(it.get("batch"), MoveBatch.newBuilder()).build());
  }

  private static State stateOf(Body it) {
    return new State(it.x(), it.y(), it.z(), it.verticalMmPerTick(), it.facing(), it.gait().code());
  }

  private static Held held(Entity it) {
    var at = it.position();
    int gait = it.gait().code();
    return new Held(
        it.id(),
        it.tick(),
        at.x(),
        at.y(),
        at.z(),
        it.facing(),
        gait,
        it.health(),
        it.resting(),
        it.name());
  }

  private static DatagramCipher cipher(JsonObject it, long sequence) {
    int id = (int) it.get("connectionId").getAsLong();
    return new DatagramCipher(id, bytes(it, "key"), bytes(it, "key"), sequence);
  }

  private static byte[] open(DatagramCipher cipher, byte[] datagram) {
    byte[] payload = new byte[DatagramCipher.MAX_PAYLOAD_BYTES];
    int length = cipher.open(datagram, 0, datagram.length, payload);
    return length < 0 ? null : Arrays.copyOf(payload, length);
  }

  private static Stream<DynamicTest> each(
      String file, String list, ThrowingConsumer<JsonObject> check) throws IOException {
    JsonObject root = read(file);
    assertThat(root.get("version").getAsInt()).isEqualTo(1);
    return DynamicTest.stream(list(root, list).stream(), it -> it.get("name").getAsString(), check);
  }

  private static List<JsonObject> list(JsonObject owner, String name) {
    JsonArray items = owner.getAsJsonArray(name);
    assertThat(items).isNotEmpty();
    return items.asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  private static byte[] bytes(JsonObject owner, String name) {
    return HexFormat.of().parseHex(owner.get(name).getAsString());
  }

  private static <B extends Message.Builder> B parse(JsonElement json, B builder)
      throws IOException {
    JsonFormat.parser().merge(json.toString(), builder);
    return builder;
  }
}
