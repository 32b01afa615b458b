package dev.throng.cli.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.client.files.FileSync;
import dev.throng.server.files.FileRole;
import dev.throng.server.http.JsonServer;
import dev.throng.server.settings.SettingsLoader;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The real files role behind two proxies, and a player's folder. */
@Timeout(120)
abstract class FileSyncRig {
  static final byte[] PAK = new byte[500_000];

  static {
    new Random(1).nextBytes(PAK);
  }

  @TempDir Path game;
  @TempDir Path home;
  @AutoClose FileRole role;
  @AutoClose JsonServer server;
  @AutoClose FileProxy near;
  @AutoClose FileProxy far;
  Path folder;

  @BeforeEach
  void start() throws Exception {
    var settings = new SettingsLoader().set("api.port=0").set("files.rescanInterval=0s").load();
    role = new FileRole(settings, game, new SimpleMeterRegistry());
    server = role.listen(null);
    URI origin = URI.create("http://127.0.0.1:" + server.port());
    near = new FileProxy(origin);
    far = new FileProxy(origin);
    folder = home.resolve("My Games/assets");
  }

  static FileSync from(FileProxy... servers) {
    return FileSync.from(Stream.of(servers).map(FileProxy::url).toList());
  }

  static Path write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes);
  }

  void publish(String path, byte[] bytes) throws IOException {
    write(game.resolve("client").resolve(path), bytes);
  }

  void publish(String path, String text) throws IOException {
    publish(path, text.getBytes(UTF_8));
  }

  void withdraw(String... paths) throws IOException {
    for (String path : paths) {
      Files.delete(game.resolve("client").resolve(path));
    }
  }

  /** The files and folders that a game would see. */
  List<String> visible() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.skip(1)
          .map(path -> folder.relativize(path).toString())
          .filter(path -> !path.startsWith(".throng-files"))
          .sorted()
          .toList();
    }
  }
}
