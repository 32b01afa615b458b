package dev.throng.server.store;

import dev.throng.server.postgres.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Tables of a test's own, in one PostgreSQL that the whole JVM shares. */
public final class TestDatabase {
  private static final String SERVER_URL = startServer();
  private static final AtomicInteger COUNT = new AtomicInteger();

  private final String url;

  private TestDatabase(String url) {
    this.url = url + "&sslmode=disable";
  }

  /** An empty schema, which costs far less than a database. Opening a store on it migrates it. */
  public static TestDatabase create() {
    String name = "test" + COUNT.incrementAndGet();
    new TestDatabase(SERVER_URL).execute("create schema " + name);
    return new TestDatabase(SERVER_URL + "&currentSchema=" + name);
  }

  static TestDatabase createWhole(String name, String options) {
    new TestDatabase(SERVER_URL).execute("create database " + name + " " + options);
    return new TestDatabase(SERVER_URL.replace("/postgres?", "/" + name + "?"));
  }

  public String url() {
    return url;
  }

  public String urlThrough(DatabaseLink link) {
    return url().replace(":" + port() + "/", ":" + link.port() + "/");
  }

  static int port() {
    return URI.create(SERVER_URL.substring("jdbc:".length())).getPort();
  }

  /** Puts a node in the directory, for good. */
  public void enrol(long node) {
    try (Handle sql = Jdbi.open(url)) {
      enrol(sql, node);
    }
  }

  public static void enrol(Handle sql, long node) {
    sql.execute(
        """
        insert into nodes (id, name, card, standing, expires_at)
        values (?, 'test', '{}', '{}', 'infinity') on conflict do nothing
        """,
        node);
  }

  public void execute(String statement, Object... values) {
    try (Handle sql = Jdbi.open(url)) {
      sql.execute(statement, values);
    }
  }

  /** The first column of each row. */
  public List<String> select(String query, Object... values) {
    try (Handle sql = Jdbi.open(url)) {
      return sql.select(query, values).mapTo(String.class).list();
    }
  }

  private static String startServer() {
    try {
      Path folder = Files.createTempDirectory("throng-test-database");
      EmbeddedDatabase server = EmbeddedDatabase.start(folder);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(server, folder)));
      return server.url();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void remove(EmbeddedDatabase server, Path folder) {
    try {
      server.close();
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.toList().reversed()) {
          Files.delete(file);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
