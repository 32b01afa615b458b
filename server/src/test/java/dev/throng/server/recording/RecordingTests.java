package dev.throng.server.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Sources;
import dev.throng.engine.Stored;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.LeaveInstance;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.server.settings.RecordingSettings;
import dev.throng.server.settings.RecordingSettings.Mode;
import dev.throng.server.zone.Recorder;
import dev.throng.server.zone.ZoneId;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RecordingTests {
  private static final int PLAYERS = 20;

  @TempDir Path data;
  private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  private final SplittableRandom random = new SplittableRandom(1);
  private final ArrayDeque<Runnable> diskJobs = new ArrayDeque<>();
  private final Game game =
      new Game(
              "T",
              MovementRules.DEFAULT,
              10_000,
              GameMap.bare("t", 50_000, new Spawn("start", new Position(0, 0, 0), 0, 9_000)))
          .withSources(
              new Sources(new TreeMap<>(Map.of("game.yaml", ByteString.copyFromUtf8("first")))));
  private World world = new World(game);
  private boolean diskIsStuck;
  private Recordings recordings;
  private Recorder recorder;

  @Test
  void aRunIsReplayedToTheSameStateFromAnyCheckpoint() throws Exception {
    start(Mode.ALWAYS, 1 << 20, 1 << 30, 1 << 30);
    run(200);
    recorder.close();
    for (long from : new long[] {0, 59, 60, 1_000}) {
      try (var replay = new Replay(files().getFirst(), from, _ -> game)) {
        assertThat(replay.world().now()).isEqualTo(Math.min(from / 60 * 60, 180));
        assertThat(finish(replay)).isEqualTo(new Replay.Ended(false));
        assertThat(replay.world().checkpoint()).isEqualTo(world.checkpoint());
      }
    }
  }

  @Test
  void aReloadIsReplayedWithTheFilesThatItRead() throws Exception {
    start(Mode.ALWAYS, 1 << 20, 1 << 30, 1 << 30);
    run(10);
    Game second =
        game.withSources(
            new Sources(new TreeMap<>(Map.of("game.yaml", ByteString.copyFromUtf8("second")))));
    tick(List.of(new Input.Reload(1, second, Hooks.of(second))));
    run(100);
    var read = new ArrayList<String>();
    Replay.Library library =
        sources -> {
          read.add(sources.files().get("game.yaml").toStringUtf8());
          return game;
        };
    try (var replay = new Replay(saved(), 0, library)) {
      assertThat(finish(replay))
          .as("its writer has not closed it")
          .isEqualTo(new Replay.Ended(true));
      assertThat(replay.world().now()).isEqualTo(world.now());
    }
    assertThat(read).containsExactly("first", "second");
  }

  @Test
  void anInstanceOfAnotherMapIsReplayedThroughAReloadAndJourneys() throws Exception {
    var spawn = new Spawn("hall", new Position(90_000, 0, 0), 0, 0);
    Game whole = game.withMaps(List.of(game.map(), GameMap.bare("den", 100_000, spawn)));
    Game den = whole.on("den").orElseThrow();
    world = new World(den);
    start(Mode.RING, 1 << 20, 1 << 30, 1 << 30);
    tick(List.of(new Input.Located("main", 0, 7, Stored.of(Map.of("depth", 2)))));
    tick(List.of(new Input.Reload(1, den, Hooks.of(den))));
    var leave = Action.newBuilder().setNumber(1).setLeaveInstance(LeaveInstance.newBuilder());
    tick(List.of(new Input.Act(1, leave.build()), new Input.Act(2, leave.build())));
    run(2);
    assertThat(world.actor(1).isDeparting()).isTrue();
    var full = TravelRefused.newBuilder().setReason(TravelRefused.Reason.FULL).build();
    tick(List.of(new Input.Stay(1, full), new Input.Depart(2)));

    try (var replay = new Replay(saved(), 0, _ -> whole)) {
      assertThat(finish(replay)).isEqualTo(new Replay.Ended(false));
      assertThat(replay.world().game().map().name()).isEqualTo("den");
      assertThat(replay.world().checkpoint()).isEqualTo(world.checkpoint());
    }
  }

  @Test
  void aRunThatDiffersIsCaughtInItsFirstTick() throws Exception {
    start(Mode.RING, 1 << 20, 1 << 30, 1 << 30);
    run(50);
    var slower =
        new MovementRules(
            MovementRules.Mode.INPUT, 2_000, 4_900, 2_000, 240, 22, 30, Physique.DEFAULT);
    try (var replay = new Replay(saved(), 0, _ -> game.withMovement(slower))) {
      assertThat(finish(replay))
          .isInstanceOfSatisfying(
              Replay.Diverged.class, diverged -> assertThat(diverged.tick()).isEqualTo(2));
    }
  }

  @Test
  void aRingKeepsItsWindowAndLittleMore() throws Exception {
    start(Mode.RING, 1 << 30, 1 << 30, 1 << 30);
    run(1_000);
    assertThat(data).isEmptyDirectory();
    try (var replay = new Replay(saved(), 0, _ -> game)) {
      assertThat(world.now() - replay.world().now()).isBetween(300L, 360L);
      assertThat(finish(replay)).isEqualTo(new Replay.Ended(false));
    }
  }

  @Test
  void aRingThatIsShortOfMemoryKeepsLess() throws Exception {
    start(
        new RecordingSettings(
            Mode.RING, Duration.ofHours(1), Duration.ofHours(1), 1 << 20, 1 << 30, 1 << 30));
    run(6_000);
    long bytes = 0;
    try (var reader = new RecordingReader(saved())) {
      for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
        bytes += entry.size();
      }
    }
    assertThat(bytes).isBetween(1L << 19, 1L << 20);
  }

  @Test
  void aFailedTickIsWrittenOutAndFailsAgain() throws Exception {
    start(Mode.RING, 1 << 20, 1 << 30, 1 << 30);
    run(70);
    tick(List.of(new Input.Steps(1, 0, null)));
    try (var replay = new Replay(files().getFirst(), 0, _ -> game)) {
      assertThat(finish(replay))
          .isInstanceOfSatisfying(
              Replay.FailedAgain.class,
              failed -> assertThat(failed.why()).isInstanceOf(NullPointerException.class));
    }
  }

  @Test
  void filesFollowOnFromEachOtherAndTheOldestAreDeleted() throws Exception {
    start(Mode.ALWAYS, 1 << 20, 1 << 16, 3 << 16);
    run(4_000);
    recorder.close();
    assertThat(meters.counter("throng.recording.files").count()).isGreaterThan(4);
    assertThat(files()).hasSizeBetween(2, 4);
    long previousEnd = -1;
    for (Path file : files()) {
      try (var replay = new Replay(file, 0, _ -> game)) {
        assertThat(previousEnd).isIn(-1L, replay.world().now());
        assertThat(finish(replay)).isEqualTo(new Replay.Ended(false));
        previousEnd = replay.world().now();
      }
    }
    assertThat(previousEnd).isEqualTo(world.now());
  }

  @Test
  void aStuckDiskCostsAGapAndNeverABadFile() throws Exception {
    start(Mode.ALWAYS, 1 << 20, 1 << 30, 1 << 30);
    diskIsStuck = true;
    run(4_000);
    diskIsStuck = false;
    diskJobs.forEach(Runnable::run);
    run(200);
    recorder.close();
    assertThat(meters.counter("throng.recording.dropped").count()).isPositive();
    assertThat(files()).hasSize(2);
    for (Path file : files()) {
      try (var replay = new Replay(file, 0, _ -> game)) {
        assertThat(finish(replay)).isEqualTo(new Replay.Ended(false));
      }
    }
  }

  @Test
  void aFolderThatCannotBeWrittenStopsNoZoneAndIsTriedAgain() throws Exception {
    Files.writeString(data.resolve("recordings"), "in the way");
    start(Mode.ALWAYS, 1 << 20, 1 << 30, 1 << 30);
    run(50);
    assertThat(recordings.save().get("r/m")).isCompletedExceptionally();
    assertThat(meters.counter("throng.recording.failures").count()).isEqualTo(1);
    Files.delete(data.resolve("recordings"));
    run(50);
    try (var replay = new Replay(saved(), 0, _ -> game)) {
      assertThat(replay.world().now()).isEqualTo(60);
    }
  }

  @Test
  void whatIsNotARecordingIsRefusedWithTheCause() throws Exception {
    start(Mode.RING, 1 << 20, 1 << 30, 1 << 30);
    run(5);
    byte[] whole = Files.readAllBytes(saved());
    byte[] newer = whole.clone();
    newer[RecordingWriter.MAGIC.length + 1] = 2;
    byte[] garbled = whole.clone();
    Arrays.fill(garbled, 16, 60, (byte) 0xFF);
    assertRefused(new byte[0], "this is not a recording");
    assertRefused(newer, "format version 2");
    assertRefused(garbled, "damaged");
    assertRefused(Arrays.copyOf(whole, 40), "ends before its first checkpoint");
  }

  @Test
  void damageAnywhereIsNeverBlamedOnTheGame() throws Exception {
    start(Mode.RING, 1 << 20, 1 << 30, 1 << 30);
    run(20);
    byte[] whole = Files.readAllBytes(saved());

    for (int at = 0; at < whole.length; at += 29) {
      byte[] flipped = whole.clone();
      flipped[at] ^= 4;
      Path file = Files.write(data.resolve("bad"), flipped);
      try (var replay = new Replay(file, 0, _ -> game)) {
        assertThat(finish(replay)).as("byte %d", at).isInstanceOf(Replay.Ended.class);
      } catch (IOException e) {
        assertThat(e.getMessage())
            .as("byte %d", at)
            .containsPattern("is damaged|not a recording|ends before its first checkpoint");
      }
    }
  }

  @Test
  void aRingCountsTheFilesThatReloadsBring() throws Exception {
    start(Mode.RING, 1 << 20, 1 << 30, 1 << 30);
    for (int version = 0; version < 20; version++) {
      byte[] jar = new byte[200_000];
      random.nextBytes(jar);
      Game next =
          game.withSources(new Sources(new TreeMap<>(Map.of("a.jar", ByteString.copyFrom(jar)))));
      tick(List.of(new Input.Reload(version, next, Hooks.of(next))));
    }

    assertThat(Files.size(saved())).isLessThan((1 << 20) + 200_000);
  }

  @Test
  void aCallThatWasStoppedFailsInTheReplayThoughItWouldFinish() throws Exception {
    world = new World(greeting(true));
    start(Mode.RING, 1 << 20, 1 << 30, 1 << 30);
    run(5);

    try (var replay = new Replay(saved(), 0, _ -> greeting(false))) {
      assertThat(finish(replay)).isEqualTo(new Replay.Ended(false));
      assertThat(replay.world().checkpoint()).isEqualTo(world.checkpoint());
    }
  }

  @Test
  void aCallThatIsStoppedOnlyInTheReplayIsNamed() throws Exception {
    world = new World(greeting(false));
    start(Mode.RING, 1 << 20, 1 << 30, 1 << 30);
    run(5);

    try (var replay = new Replay(saved(), 0, _ -> greeting(true))) {
      assertThat(finish(replay))
          .isInstanceOfSatisfying(
              Replay.Diverged.class,
              diverged -> {
                assertThat(diverged.tick()).isOne();
                assertThat(diverged.how()).contains("stopped", "out of time");
              });
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void otherUsersOfTheMachineCannotReadARecording() throws Exception {
    start(Mode.RING, 1 << 20, 1 << 30, 1 << 30);

    assertThat(Files.getPosixFilePermissions(saved()))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  /** A game whose script notes who has joined, and may be stopped for one of them. */
  private Game greeting(boolean slow) {
    Plugin script =
        handlers ->
            handlers.on(
                Event.Joined.class,
                null,
                (zone, event) -> {
                  zone.setVariable(event.player().name(), true);
                  if (slow && event.player().name().equals("p3")) {
                    throw new ScriptException.Stopped("out of time");
                  }
                });
    return game.withScripts(() -> List.of(script));
  }

  private void assertRefused(byte[] bytes, String why) throws IOException {
    Path file = Files.write(data.resolve("bad"), bytes);
    assertThatThrownBy(() -> new Replay(file, 0, _ -> game))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("bad", why);
  }

  private void start(Mode mode, int memoryBytes, int fileBytes, long diskBytes) {
    start(
        new RecordingSettings(
            mode,
            Duration.ofSeconds(2),
            Duration.ofSeconds(10),
            memoryBytes,
            fileBytes,
            diskBytes));
  }

  private void start(RecordingSettings settings) {
    Executor disk =
        job -> (diskIsStuck ? (Executor) diskJobs::add : (Executor) Runnable::run).execute(job);
    recordings =
        new Recordings(settings, data, disk, () -> Instant.ofEpochSecond(world.now()), meters);
    recorder = recordings.start(ZoneId.ofLayer("r", "m", 1));
    tick(
        IntStream.range(0, PLAYERS)
            .<Input>mapToObj(i -> new Input.Join(i, "p" + i, null, 0))
            .toList());
  }

  private void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      tick(
          IntStream.rangeClosed(1, PLAYERS)
              .<Input>mapToObj(
                  id -> new Input.Steps(id, (int) world.now(), new int[] {random.nextInt(1 << 26)}))
              .toList());
    }
  }

  private void tick(List<Input> inputs) {
    long tick = world.now() + 1;
    var outputs = new ArrayList<Output>();
    recorder.beforeTick(world);
    try {
      world.tick(tick, inputs, outputs);
      recorder.afterTick(world, inputs, outputs);
    } catch (NullPointerException e) {
      recorder.threw(tick, inputs, outputs, e);
      recorder.failed();
    }
  }

  private static Replay.Step finish(Replay replay) throws Exception {
    Replay.Step step = replay.step();
    while (step instanceof Replay.Ran) {
      step = replay.step();
    }
    return step;
  }

  private Path saved() {
    return recordings.save().get("r/m").join();
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(data.resolve("recordings"))) {
      return files.sorted().toList();
    }
  }
}
