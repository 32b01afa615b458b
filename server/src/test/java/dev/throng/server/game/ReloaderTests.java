package dev.throng.server.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.content.map.MapReader;
import dev.throng.engine.Game;
import dev.throng.server.account.FakePresence;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which versions of a game's folder are let through to the zones. */
class ReloaderTests {
  private static final String MAP =
      """
      size: 1000
      water: {level: -50}
      terrain:
        seed: 3
        maxHeight: 10
        flatten: [{x: 0, z: 0, radius: 40}]
        props: [{kind: oak, density: 625, radius: 0.3}]
      levels: [{file: deck.obj}]
      spawns: [{name: start, x: 0, z: 0}]
      objects: [{name: crate, kind: crate, x: 5, z: 5, width: 8, height: 1, depth: 8}]
      """;
  private static final String DECK = "v 20 .2 20\nv 20 .2 24\nv 24 .2 24\nv 24 .2 20\nf 1 2 3 4\n";

  private final FakePresence zones = new FakePresence();
  private final Queue<Runnable> thread = new ArrayDeque<>();
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private final GameFiles files;
  private final Reloader reloader;
  private final Game first;

  ReloaderTests(@TempDir Path folder) {
    files = new GameFiles(folder).yaml("maps/vale/map.yaml", MAP).write("maps/vale/deck.obj", DECK);
    first = files.load();
    zones.game = first;
    reloader = new Reloader(folder, zones, thread::add, meters);
  }

  @Test
  void rulesAndWhatStandsOnClearGroundAreSwappedIn() {
    files
        .yaml("game.yaml", "name: Renamed")
        .rules("npcs: {rat: {name: Rat}}")
        .write("maps/vale/deck.obj", "# Saved again.\n" + DECK)
        .yaml(
            "maps/vale/map.yaml",
            MAP.replace("x: 5, z: 5", "x: -9, z: 5").replace("start, x: 0", "start, x: 3")
                + """
                pvp: everyone
                triggers: [{name: wood, x: 200, z: 200, width: 30, height: 9, depth: 30}]
                spawners: [{name: rats, npc: rat, x: 10, z: -10}]
                """);

    assertThat(reload()).isEqualTo(new Reload.Applied(List.of()));
    assertThat(zones.game.rules().npcs()).containsOnlyKeys("rat");
    assertThat(zones.game.map().population().spawners()).hasSize(1);
    assertThat(attempts("applied")).isOne();
  }

  @Test
  void filesThatHaveNotChangedAreHeldOnce() {
    files.rules("npcs: {rat: {name: Rat}}");

    reload();

    assertThat(zones.game.sources().files().get("maps/vale/deck.obj"))
        .isSameAs(first.sources().files().get("maps/vale/deck.obj"));
    assertThat(zones.game.sources().files()).containsKey("rules/rules.yaml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          seed: 3         | seed: 4                   | terrain has changed
          density: 625    | density: 600              | terrain has changed
          level: -50      | level: -49                | water has changed
          size: 1000      | size: 1200                | size
          file: deck.obj  | file: deck.obj, x: 0.001  | levels have changed
          x: 5, z: 5      | x: 200, z: 200            | clears the props
          start, x: 0     | start, radius: 60, x: 0   | clears the props
          """)
  void changeToTheGroundKeepsTheWholeVersionOut(String old, String changed, String reason) {
    files.rules("npcs: {rat: {name: Rat}}").yaml("maps/vale/map.yaml", MAP.replace(old, changed));

    assertNeedsRestart(reason);
  }

  @Test
  void changeInsideALevelsFileNeedsARestart() {
    files.write("maps/vale/deck.obj", DECK.replace("v 20 .2 24", "v 21 .2 24"));

    assertNeedsRestart("levels have changed");
  }

  @Test
  void whatClientsWereToldOnEntryNeedsARestart() {
    files
        .yaml("game.yaml", "name: Test\nviewDistance: 80\nmovement: {runSpeed: 9}")
        .yaml("maps/vale/map.yaml", MAP + "chunks: {viewDistance: 100}");
    assertNeedsRestart("movement", "viewDistance", "chunks");

    files
        .yaml("game.yaml", "name: Test\nstartMap: other")
        .yaml("maps/other/map.yaml", MAP.replace("deck", "../vale/deck"));
    assertNeedsRestart("start map", "in vale, chunks");
  }

  @Test
  void mapsComeAndGoAndChangeTheirCapsButKeepTheirGroundAndTheirKind() {
    files.yaml("game.yaml", "name: Test\nstartMap: vale").yaml("maps/den/map.yaml", "size: 50");
    assertThat(reload()).isInstanceOf(Reload.Applied.class);

    files.yaml("maps/den/map.yaml", "size: 60\ninstanced: true");
    assertThat(((Reload.NeedsRestart) reload()).changes())
        .satisfiesExactly(
            change -> assertThat(change).startsWith("in den, instanced has changed"),
            change -> assertThat(change).startsWith("in den, the map's size"));

    files.yaml("maps/den/map.yaml", "size: 50\nmaxPlayers: 9");
    assertThat(reload()).isInstanceOf(Reload.Applied.class);
    assertThat(zones.game.maps().getLast().copies().maxPlayers()).isEqualTo(9);

    Game running = zones.game;
    zones.game = running.withMaps(List.of(running.map(), MapReader.usual()));
    assertThat(reload()).as("without a map that it had").isInstanceOf(Reload.Applied.class);
  }

  @Test
  void brokenVersionIsReportedByFileAndLineUntilItIsMended() {
    files.rules("npcs:\n  rat: {name: Rat, levl: 2}");

    assertThat(((Reload.Broken) reload()).faults())
        .singleElement()
        .asString()
        .contains("rules.yaml:3: ", "levl");
    assertThat(zones.game).isSameAs(first);
    assertThat(attempts("broken")).isOne();
    assertThat(meters.get("throng.game.stale").gauge().value()).isOne();

    files.rules("npcs:\n  rat: {name: Rat, level: 2}");
    assertThat(reload()).isInstanceOf(Reload.Applied.class);
    assertThat(meters.get("throng.game.stale").gauge().value()).isZero();
  }

  @Test
  void thoseWhoAskDuringAReloadShareTheNextWhichReadsTheFilesAfresh() {
    List<CompletableFuture<Reload>> meanwhile = new ArrayList<>();
    zones.onReload =
        () -> {
          zones.onReload = () -> {};
          files.rules("npcs: {rat: {name: Rat}}");
          meanwhile.addAll(List.of(reloader.reload(), reloader.reload()));
        };
    reload();
    assertThat(meanwhile).noneMatch(CompletableFuture::isDone);
    assertThat(thread).hasSize(1);

    thread.remove().run();
    assertThat(meanwhile).hasSize(2).allMatch(CompletableFuture::isDone);
    assertThat(zones.game.rules().npcs()).containsOnlyKeys("rat");
  }

  @Test
  void faultInTheServerFailsOneReloadAndNotTheNext() {
    zones.onReload =
        () -> {
          throw new IllegalStateException("as a test");
        };
    assertThatThrownBy(this::reload).hasRootCauseMessage("as a test");
    assertThat(attempts("failed")).isOne();

    zones.onReload = () -> {};
    assertThat(reload()).isInstanceOf(Reload.Applied.class);
  }

  private void assertNeedsRestart(String... reasons) {
    assertThat(reload())
        .isInstanceOfSatisfying(
            Reload.NeedsRestart.class,
            refused ->
                assertThat(refused.changes()).hasSameSizeAs(reasons).asString().contains(reasons));
    assertThat(zones.game).isSameAs(first);
  }

  private Reload reload() {
    CompletableFuture<Reload> outcome = reloader.reload();
    thread.remove().run();
    return outcome.join();
  }

  private double attempts(String result) {
    return meters.counter("throng.reloads", "result", result).count();
  }
}
