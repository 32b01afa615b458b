package dev.throng.server.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameWatcherTests {
  private final Path folder;
  private final GameFiles files;
  private final GameWatcher watcher;

  GameWatcherTests(@TempDir Path folder) throws IOException {
    this.folder = folder;
    files = new GameFiles(folder).write("scripts/boss.lua", "a = 1");
    Instant saved = Files.getLastModifiedTime(folder.resolve("scripts/boss.lua")).toInstant();
    watcher = new GameWatcher(folder, () -> saved);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "game.yaml",
        "scripts/boss.lua",
        "scripts/new/deep/Ünï code.py",
        "Rules/more.YML",
        "plugins/extra.jar",
        "maps/cave/map.yaml"
      })
  void saveIsReportedOnce(String file) {
    assertThat(reports()).isZero();
    files.write(file, "changed");
    assertThat(reports()).isOne();
  }

  @Test
  void burstIsReportedOnlyWhenItIsOver() {
    for (int i = 2; i < 9; i++) {
      files.write("scripts/boss.lua", "a = " + i).write("rules/" + i + ".yaml", "");
      assertThat(watcher.poll()).isFalse();
    }
    assertThat(reports()).isOne();
  }

  @Test
  void saveByWayOfATemporaryFileIsOneChange() throws IOException {
    Files.move(folder.resolve("scripts/boss.lua"), folder.resolve("scripts/boss.lua~"));
    files.write("scripts/boss.lua.tmp", "a = 2");
    assertThat(watcher.poll()).isFalse();
    Files.move(folder.resolve("scripts/boss.lua.tmp"), folder.resolve("scripts/boss.lua"));

    assertThat(reports()).isOne();
    Files.delete(folder.resolve("scripts/boss.lua~"));
    assertThat(reports()).isZero();
  }

  @Test
  void litterAndWhatTheServerDoesNotRunAreNoChange() throws IOException {
    for (String file :
        List.of(
            "scripts/.boss.lua.swp",
            "scripts/#boss.lua#",
            "scripts/._boss.lua",
            "scripts/boss.lua___jb_tmp___",
            "scripts/4913",
            "scripts/__pycache__/boss.py",
            ".throng/recording.json",
            "client/manifest.json",
            "tests/boss.yaml")) {
      files.write(file, "x");
    }
    Files.createSymbolicLink(folder.resolve("scripts/.#boss.lua"), Path.of("someone@host.123"));
    Files.createSymbolicLink(folder.resolve("scripts/loop"), Path.of("."));
    files.write("scripts/boss.lua", "a = 1");

    assertThat(reports()).isZero();
  }

  @Test
  void renameAndDeletionAreChanges() throws IOException {
    Files.move(folder.resolve("scripts/boss.lua"), folder.resolve("scripts/chief.lua"));
    assertThat(reports()).isOne();
    Files.delete(folder.resolve("scripts/chief.lua"));
    Files.delete(folder.resolve("scripts"));
    assertThat(reports()).isOne();
  }

  @Test
  void saveWithinOneStepOfACoarseClockIsSeen() throws IOException {
    Path script = folder.resolve("scripts/boss.lua");
    FileTime before = Files.getLastModifiedTime(script);
    files.write("scripts/boss.lua", "a = 2");
    Files.setLastModifiedTime(script, before);

    assertThat(reports()).isOne();
  }

  @Test
  void gameThatIsALinkIsFollowedToItsNewTarget(@TempDir Path releases) throws IOException {
    Path current = Files.createSymbolicLink(releases.resolve("current"), folder);
    var linked = new GameWatcher(current, InstantSource.system());
    new GameFiles(releases.resolve("2"));
    Files.delete(current);
    Files.createSymbolicLink(current, releases.resolve("2"));

    assertThat(List.of(linked.poll(), linked.poll())).containsExactly(false, true);
  }

  private long reports() {
    return IntStream.range(0, 5).filter(_ -> watcher.poll()).count();
  }
}
