package dev.throng.cli.node;

import dev.throng.server.postgres.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.stream.Stream;

/** Empty databases in one PostgreSQL, which starts on first use and ends with the tests' JVM. */
public final class TestDatabase {
  private static EmbeddedDatabase server;
  private static int created;

  private TestDatabase() {}

  /** The JDBC URL of a new database. */
  public static synchronized String create() throws IOException {
    if (server == null) {
      Path folder = Files.createTempDirectory("throng-test");
      server = EmbeddedDatabase.start(folder);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(folder)));
    }
    created++;
    try (Connection connection = DriverManager.getConnection(server.url());
        Statement statement = connection.createStatement()) {
      statement.execute("create database test_" + created);
    } catch (SQLException e) {
      throw new IOException(e);
    }
    return server.url().replace("/postgres?", "/test_" + created + "?");
  }

  private static synchronized void discard(Path folder) {
    try {
      server.close();
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
