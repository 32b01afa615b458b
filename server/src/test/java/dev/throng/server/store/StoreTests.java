package dev.throng.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.throng.server.store.link.DatabaseUrl;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;

@Timeout(120)
class StoreTests {
  private static final Duration FOR_EVER = Duration.ofDays(365);

  @Test
  void twoNodesMigrateADatabaseAtOnceBesideAStudiosOwnTable() throws Exception {
    TestDatabase database = TestDatabase.create();
    database.execute("create table forum_posts (id int primary key)");
    Callable<Store> node = () -> open(database.url());

    try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Future<Store> opened : threads.invokeAll(List.of(node, node))) {
        try (Store store = opened.get()) {
          assertThat(store.whyNotReady()).isEmpty();
          assertThat(store.roster().of(1)).isEmpty();
        }
      }
    }
  }

  @Test
  void staysReadyWhileRequestsHoldEveryConnection() throws IOException {
    TestDatabase database = TestDatabase.create();
    var meters = new SimpleMeterRegistry();
    try (Store store = Store.open(database.url(), FOR_EVER, meters);
        ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
        Handle psql = Jdbi.open(database.url())) {
      psql.begin().execute("lock table logins");
      for (int i = 0; i < 40; i++) {
        var _ = threads.submit(() -> store.logins().of(1));
      }
      var active = meters.get("hikaricp.connections.active").tag("pool", "requests").gauge();
      Eventually.holds("all are taken", () -> active.value() == 8);
      List<String> reasons = store.whyNotReady();
      psql.rollback();

      assertThat(reasons).isEmpty();
    }
  }

  @Test
  void databaseThatCannotHoldNamesIsRefused() {
    TestDatabase database =
        TestDatabase.createWhole(
            "latin", "template template0 locale_provider libc encoding LATIN1");

    assertThatIOException()
        .isThrownBy(() -> open(database.url()))
        .withMessageContaining("has the encoding LATIN1");
  }

  @Test
  void refusalIsNotWaitedOutAndShowsNoSecret() {
    String url = TestDatabase.create().url();

    assertThatIOException()
        .isThrownBy(() -> open(url.replaceFirst("password=[^&]+", "password=hunter2")))
        .withMessageContaining("password authentication failed")
        .withMessageNotContaining("hunter2");
    assertThatIOException()
        .isThrownBy(() -> open(url.replaceFirst("&password=[^&]+", "")))
        .withMessageContaining("no password");
    assertThatIOException()
        .isThrownBy(() -> open(url.replace("/postgres?", "/missing?")))
        .withMessageContaining("\"missing\" does not exist");
  }

  @Test
  void startWaitsForADatabaseThatIsDown() throws Exception {
    try (DatabaseLink link = new DatabaseLink()) {
      String url = TestDatabase.create().urlThrough(link);
      link.cut();
      FutureTask<Store> opening = new FutureTask<>(() -> open(url));
      Thread.startVirtualThread(opening);
      Eventually.holds("it has tried", () -> link.turnedAway() > 0);
      link.mend();

      try (Store store = opening.get()) {
        assertThat(store.whyNotReady()).isEmpty();
      }
    }
  }

  @Test
  void waitEndsWithPatienceOrAnInterrupt() throws Exception {
    try (DatabaseLink link = new DatabaseLink()) {
      String url = TestDatabase.create().urlThrough(link);
      link.cut();
      assertThatIOException()
          .isThrownBy(() -> Store.open(url, Duration.ZERO, new SimpleMeterRegistry()))
          .withMessageStartingWith("cannot connect to the database 127.0.0.1:" + link.port());

      int tried = link.turnedAway();
      FutureTask<Store> opening = new FutureTask<>(() -> open(url));
      Thread starter = Thread.ofPlatform().start(opening);
      Eventually.holds("it has tried", () -> link.turnedAway() > tried + 1);
      starter.interrupt();
      starter.join();
      assertThat(opening.exceptionNow()).isInstanceOf(InterruptedIOException.class);
    }
  }

  @Test
  void interruptEndsTheWaitForADatabaseThatHangs() throws Exception {
    try (DatabaseLink link = new DatabaseLink()) {
      String url = TestDatabase.create().urlThrough(link);
      CompletableFuture<Boolean> deliver = new CompletableFuture<>();
      CompletableFuture<Void> hung = link.holdReply("SCRAM", deliver);
      FutureTask<Store> opening = new FutureTask<>(() -> open(url));
      Thread starter = Thread.ofPlatform().start(opening);
      hung.join();
      starter.interrupt();
      starter.join();
      deliver.complete(false);

      assertThat(opening.exceptionNow()).isInstanceOf(InterruptedIOException.class);
    }
  }

  @Test
  void libpqUrlConnectsWithAnAwkwardPassword() throws IOException {
    TestDatabase.create().execute("create role studio login password 'p@ss/w+rd:#é?'");
    TestDatabase.createWhole("game", "owner studio");
    String url =
        "postgres://studio:p@ss%2Fw+rd:#%C3%A9%3F@127.0.0.1:" + TestDatabase.port() + "/game";

    try (Store store = open(url)) {
      assertThat(store.accounts().create("alice", Set.of("key"), null, "hash")).contains(1L);
    }
  }

  @Test
  void bothFormsTakeSeveralHostsAndEitherSpellingOfAParameter() throws IOException {
    for (String url :
        List.of(
            "postgresql://ann:a%20b@one:1,[::1]:2/game?connect_timeout=9&sslmode=require",
            "jdbc:postgresql://one:1,[::1]:2/game?user=ann&password=a+b&connectTimeout=9&sslmode=require")) {
      PGSimpleDataSource source = DatabaseUrl.parse(url).dataSource(0);

      assertThat(source.getServerNames()).containsExactly("one", "[::1]");
      assertThat(source.getPortNumbers()).containsExactly(1, 2);
      assertThat(source.getDatabaseName()).isEqualTo("game");
      assertThat(source.getUser()).isEqualTo("ann");
      assertThat(source.getPassword()).isEqualTo("a b");
      assertThat(source.getConnectTimeout()).isEqualTo(9);
      assertThat(source.getSslMode()).isEqualTo("require");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mysql://ann:hunter2@host/game",
        "postgres://ann:hunter2%@host/game",
        "postgres://ann:12/hunter2@host/game",
        "postgres://ann:hunter2@host:99999/game",
        "postgres://ann:hunter2@/game",
        "jdbc:postgresql://host/game?password=a&hunter2",
        "jdbc:postgresql://host/game?password=hunter2&sslmod=require"
      })
  void badUrlIsRefusedWithoutBeingQuoted(String url) {
    assertThatIOException()
        .isThrownBy(() -> DatabaseUrl.parse(url))
        .withMessageStartingWith("the database URL")
        .withMessageNotContaining("hunter2")
        .withNoCause();
  }

  private static Store open(String url) throws IOException {
    return Store.open(url, FOR_EVER, new SimpleMeterRegistry());
  }
}
