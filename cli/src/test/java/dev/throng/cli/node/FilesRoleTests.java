package dev.throng.cli.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.throng.cli.bots.Trust;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.files.FileSync;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The files role as a studio would run it. */
@Timeout(300)
class FilesRoleTests {
  @TempDir Path folder;

  @Test
  void nodeWithEveryRoleSendsClientsToItselfOverTls() throws Exception {
    String request =
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem"
            + " -addext subjectAltName=IP:127.0.0.1";
    assertThat(new ProcessBuilder(request.split(" ")).directory(folder.toFile()).start().waitFor())
        .isZero();
    var trust = Trust.only(folder.resolve("cert.pem"));
    try (TestNode node =
            TestNode.start(
                "tls.certificate=" + folder.resolve("cert.pem"),
                "tls.key=" + folder.resolve("key.pem"));
        AuthClient auth = new AuthClient(node.endpoints().api(), trust)) {
      FileSync sync = FileSync.from(auth.fileServers());
      Path assets = folder.resolve("assets");

      assertThatIOException().isThrownBy(() -> sync.into(assets)).withMessageContaining("certif");
      assertThat(sync.withTls(trust).into(assets).fetched())
          .isNotEmpty()
          .allSatisfy(
              path ->
                  assertThat(assets.resolve(path))
                      .hasSameBinaryContentAs(Checkout.SAMPLE_GAME.resolve("client/" + path)));
    }
  }

  @Test
  void aloneItNeedsNoDatabaseAndStreamsAFileLargerThanItsHeap() throws Exception {
    Path client = Files.createDirectories(folder.resolve("game/client"));
    try (var sparse = new RandomAccessFile(client.resolve("world.pak").toFile(), "rw")) {
      sparse.setLength(96 << 20);
    }
    try (ThrongProcess files =
        ThrongProcess.start(folder, List.of("-Xmx48m"), "serve", "game", "--role", "files")) {
      URI server = files.announced("files").resolve("/files");
      try (TestNode api =
              TestNode.start(
                  "roles=api,zone", "files.regions=[{id: eu, servers: ['" + server + "']}]");
          AuthClient auth = new AuthClient(api.endpoints().api())) {
        assertThat(Http.get(api.endpoints().api(), "/files/manifest.json").statusCode())
            .isEqualTo(404);

        FileSync.from(auth.fileServers("eu")).into(folder.resolve("assets"));
      }

      assertThat(folder.resolve("assets/world.pak")).hasSize(96 << 20);
      URI ops = files.announced("metrics");
      assertThat(Http.get(ops, "/ready").statusCode()).isEqualTo(200);
      assertThat(Http.get(ops, "/metrics").body()).contains("throng_files_listed 1");
      assertThat(Http.get(server, "/servers").statusCode()).isEqualTo(404);
      files.terminate();
      assertThat(files.exitStatus()).isZero();
      assertThat(folder.resolve(".throng")).doesNotExist();
    }
  }
}
