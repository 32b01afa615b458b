package dev.throng.cli.node;

import static dev.throng.cli.game.Run.throng;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.game.Run;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A game that is changed under a connected player. */
@Timeout(300)
class ReloadingTests {
  private static final String STRONGER = Shrine.RULES.replace("faith: 3", "faith: 40");
  private static final String DEEPER = Shrine.SCRIPT.replace("Ding", "Dong");

  @AutoClose private final Pilgrim pilgrim = new Pilgrim();
  private final Path folder;
  private final Shrine shrine;

  ReloadingTests(@TempDir Path folder) throws IOException {
    this.folder = folder;
    shrine = new Shrine(folder.resolve("my game"));
  }

  @Test
  void reloadChangesAnAbilityAScriptAndTheClassesAndKeepsTheRest() throws Exception {
    try (TestNode node = TestNode.start(shrine.folder())) {
      pilgrim.enter(node.endpoints());
      pilgrim.use("pray");
      pilgrim.use("vigil");
      assertThat(pilgrim.ring()).startsWith("Ding 1");
      shrine.writeRules(STRONGER.replace("monk: {name: Monk}", "abbot: {name: Abbot}"));
      shrine.writeScript(DEEPER);

      assertThat(reload(node)).isEqualTo(new Run(0, "Reloaded the game.\n"));

      assertThat(pilgrim.ring()).startsWith("Dong 2");
      pilgrim.use("pray");
      eventually(() -> assertThat(pilgrim.faith()).isEqualTo(43));
      assertThat(pilgrim.use("vigil")).isEqualTo("NOT_READY");
      assertThat(Http.get(node.endpoints().api(), "/character-options").body())
          .contains("abbot")
          .doesNotContain("monk");
      assertThat(node.meters().find("throng.disconnects").counters())
          .isNotEmpty()
          .allMatch(it -> it.count() == 0);
      eventually(
          () -> assertThat(node.meters().get("throng.scripts.sets").gauge().value()).isOne());
    }
  }

  @Test
  void versionThatIsBrokenOrNeedsARestartChangesNothing() throws Exception {
    try (TestNode node = TestNode.start(shrine.folder())) {
      pilgrim.enter(node.endpoints());
      shrine.writeRules(STRONGER);
      shrine.writeScript("-- Unfinished\nlocal = 1\n" + DEEPER);
      assertRefused(reload(node), "throng: scripts/shrine.lua:2: ");

      shrine.writeRules(STRONGER.replace("cooldown", "coolDown"));
      shrine.writeScript(DEEPER);
      assertRefused(reload(node), "shrine.yaml:11: ");

      shrine.writeRules(STRONGER);
      shrine.write("game.yaml", "version: 1\nname: Shrine\nviewDistance: 50\n");
      assertRefused(
          reload(node), "viewDistance has changed in game.yaml\nthrong: that needs a restart");

      assertThat(pilgrim.ring()).startsWith("Ding 1");
      pilgrim.use("pray");
      eventually(() -> assertThat(pilgrim.faith()).isEqualTo(3));
    }
  }

  @Test
  void savingUnderDevReloadsAndAMistakeGoesToTheLog() throws Exception {
    try (ThrongProcess dev = ThrongProcess.start(shrine.folder(), "dev")) {
      pilgrim.enter(dev.endpoints());
      shrine.write("scripts/new/typo.lua", "\nlocal = 1");
      eventually(() -> assertThat(dev.log()).contains("ERROR Reloader: scripts/new/typo.lua:2: "));
      assertThat(pilgrim.ring()).startsWith("Ding 1");

      shrine.writeScript(DEEPER);
      Files.delete(shrine.folder().resolve("scripts/new/typo.lua"));
      eventually(() -> assertThat(dev.log()).contains("Reloaded the game"));
      assertThat(pilgrim.ring()).startsWith("Dong 2");

      int port = dev.endpoints().admin().getPort();
      Path settings =
          Files.writeString(
              folder.resolve("node.yaml"),
              "bind: 0.0.0.0\nadmin: {port: %d}\nadminToken: %s\n"
                  .formatted(port, ThrongProcess.adminToken()));
      assertThat(throng("admin", "reload", "--config=" + settings).status()).isZero();
    }
  }

  @Test
  void scriptThatCannotLoadStopsTheStartWithItsFileAndLine() throws Exception {
    shrine.writeScript("\n\nerror('not today')");

    try (var serve =
        ThrongProcess.start(folder, "serve", "my game", "--database=" + TestDatabase.create())) {
      assertThat(serve.exitStatus()).isOne();
      assertThat(serve.log()).isEqualTo("throng: scripts/shrine.lua:3: not today\n");
    }
  }

  @Test
  void commandSaysWhyItCannotReachTheServer() throws Exception {
    Path data = folder.resolve("data");
    try (TestNode node = TestNode.start(shrine.folder());
        Socket deaf = new Socket()) {
      String port = "--set=admin.port=" + node.endpoints().admin().getPort();
      assertFails(throng("admin", "reload", port, "--data=" + data), "there is no " + data);
      assertThat(data).doesNotExist();

      Files.writeString(
          Files.createDirectory(data).resolve("admin-token"), "a-token-of-another-node");
      assertFails(throng("admin", "reload", port, "--data=" + data), "has another admin token");

      deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      assertFails(
          throng("admin", "reload", "--set=admin.port=" + deaf.getLocalPort(), "--data=" + data),
          "no server is at http://127.0.0.1:" + deaf.getLocalPort());

      Files.writeString(data.resolve("admin-token"), node.adminToken() + "\r\n");
      assertThat(throng("admin", "reload", port, "--data=" + data).status()).isZero();
    }
  }

  private static void assertRefused(Run run, String cause) {
    assertFails(run, cause);
    assertThat(run.output()).endsWith("the old version keeps running\n");
  }

  private static void assertFails(Run run, String cause) {
    assertThat(run.output()).startsWith("throng: ").contains(cause);
    assertThat(run.status()).isOne();
  }

  private static Run reload(TestNode node) {
    return throng(
        "admin",
        "reload",
        "--set=admin.port=" + node.endpoints().admin().getPort(),
        "--set=adminToken=" + node.adminToken());
  }
}
