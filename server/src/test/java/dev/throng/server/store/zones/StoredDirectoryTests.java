package dev.throng.server.store.zones;

import dev.throng.server.cluster.Directory;
import dev.throng.server.cluster.DirectoryContract;
import dev.throng.server.store.Store;
import dev.throng.server.store.TestDatabase;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

final class StoredDirectoryTests extends DirectoryContract {
  private static final TestDatabase DATABASE = TestDatabase.create();
  private static Store store;
  private static Store other;

  @BeforeAll
  static void open() throws IOException {
    store = Store.open(DATABASE.url(), Duration.ZERO, new SimpleMeterRegistry());
    other = Store.open(DATABASE.url(), Duration.ZERO, new SimpleMeterRegistry());
  }

  @AfterAll
  static void close() {
    store.close();
    other.close();
  }

  @BeforeEach
  void empty() {
    DATABASE.execute("delete from nodes; delete from zones; delete from cluster");
  }

  @Override
  protected Directory directory() {
    return store.directory();
  }

  @Override
  protected Directory rival() {
    return other.directory();
  }

  @Override
  protected void pass(Duration time) {
    DATABASE.execute(
        "update nodes set expires_at = expires_at - ? * interval '1 second'", time.toSeconds());
  }
}
