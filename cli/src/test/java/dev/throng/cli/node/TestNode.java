package dev.throng.cli.node;

import dev.throng.content.document.DocumentException;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.SettingsLoader;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The whole server in this process, wired as {@code throng serve} wires it, on free ports and an
 * empty database of its own.
 *
 * {@snippet :
 * try (TestNode node = TestNode.start("game.udp=false")) {
 *   URI api = node.endpoints().api();
 * }
 * }
 */
public final class TestNode implements AutoCloseable {
  static final String ADMIN_TOKEN = "the-admin-token-of-tests";
  static final List<String> FREE_PORTS =
      List.of("api.port=0", "game.port=0", "admin.port=0", "ops.port=0");

  private final Settings settings;
  private final Path gameFolder;
  private final Path scratch;
  private final String databaseUrl;
  private Node node;

  private TestNode(Settings settings, Path gameFolder, Path scratch)
      throws IOException, DocumentException {
    this.settings = settings;
    this.gameFolder = gameFolder;
    this.scratch = scratch;
    this.databaseUrl = settings.database() == null ? TestDatabase.create() : settings.database();
    this.node = Node.start(settings, GameSource.read(gameFolder, settings, false), databaseUrl);
  }

  /** Runs the sample game. Each setting is written as for {@code --set}. */
  public static TestNode start(String... settings) throws IOException, DocumentException {
    return start(Checkout.SAMPLE_GAME, settings);
  }

  public static TestNode start(Path game, String... settings)
      throws IOException, DocumentException {
    SettingsLoader loader = new SettingsLoader().set("adminToken=" + ADMIN_TOKEN);
    FREE_PORTS.forEach(loader::set);
    Path scratch = Files.createTempDirectory("throng-node");
    loader.set("data=" + scratch);
    List.of(settings).forEach(loader::set);
    return new TestNode(loader.load(), game, scratch);
  }

  public Endpoints endpoints() {
    return node.endpoints();
  }

  public String adminToken() {
    return settings.adminToken();
  }

  public MeterRegistry meters() {
    return node.meters();
  }

  /** A JDBC URL, which another node can share as its setting {@code database}. */
  public String databaseUrl() {
    return databaseUrl;
  }

  /** Stops cleanly and starts again on the same database, with new ports. */
  public void restart() throws IOException, DocumentException {
    node.close();
    node = Node.start(settings, GameSource.read(gameFolder, settings, false), databaseUrl);
  }

  /** Stops as SIGTERM would, and fails if a character was not saved. */
  @Override
  public void close() throws IOException {
    try {
      node.close();
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
