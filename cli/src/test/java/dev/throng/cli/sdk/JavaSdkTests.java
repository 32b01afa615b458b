package dev.throng.cli.sdk;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.throng.cli.bots.Trust;
import dev.throng.cli.node.TestNode;
import dev.throng.cli.process.SelfSigned;
import dev.throng.client.Ticket;
import dev.throng.client.auth.ApiException;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.core.ClientCore;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.view.View;
import dev.throng.client.game.EntryRefusedException;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.game.Pose;
import dev.throng.protocol.movement.Gait;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Java SDK against the real server. */
@Timeout(300)
class JavaSdkTests {
  private static final String PASSWORD = "pässword \"quoted\" 🔑";

  private static TestNode node;
  private static int bots;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws Exception {
    node = TestNode.start();
  }

  @AfterAll
  static void stop() throws IOException {
    node.close();
  }

  @Test
  void accountIsUsedFromStartToEndAndOutlivesItsToken() throws Exception {
    try (var auth = new AuthClient(node.endpoints().api())) {
      long accountId = auth.register("grace", PASSWORD, "Grace");
      assertThat(auth.login("grace", PASSWORD)).isEqualTo(accountId);
      String realm = auth.realms().getFirst().serverId();
      var made = auth.createCharacter(realm, "Åsa");
      assertThat(auth.selectRealm(realm, made.characterId()).characterId())
          .isEqualTo(made.characterId());
      try (var database = DriverManager.getConnection(node.databaseUrl());
          var sql = database.createStatement()) {
        sql.execute(
            "update logins set access_expires_at = 'epoch' where account_id = " + accountId);
      }
      List<String> renewed = new ArrayList<>();
      auth.onRefreshToken(renewed::add);
      assertThat(auth.characters()).containsExactly(made);
      assertThat(renewed).hasSize(1);
      auth.deleteCharacter(made.characterId());
      assertThat(auth.characters()).isEmpty();
      auth.changePassword(PASSWORD, "another password");
      auth.logout();
      assertThatExceptionOfType(ApiException.class)
          .isThrownBy(() -> auth.login("grace", PASSWORD))
          .matches(e -> e.status() == 401 && e.code().equals("BAD_CREDENTIALS"));
    }
  }

  @Test
  void savedRefreshTokenCarriesLoginOverUntilLogout() throws Exception {
    List<String> saved = new ArrayList<>();
    try (var first = new AuthClient(node.endpoints().api());
        var later = new AuthClient(node.endpoints().api())) {
      first.onRefreshToken(saved::add);
      first.register("saver", PASSWORD);
      first.login("saver", PASSWORD);
      later.onRefreshToken(saved::add);
      later.restoreLogin(saved.getLast());
      assertThat(later.characters()).isEmpty();
      later.logout();
      assertThat(saved).hasSize(3).doesNotHaveDuplicates().last().isNull();

      later.restoreLogin(saved.get(1));
      assertThatExceptionOfType(ApiException.class)
          .isThrownBy(later::characters)
          .matches(e -> e.code().equals("BAD_TOKEN"));
      assertThat(later.loggedIn()).isFalse();
    }
  }

  @ParameterizedTest(name = "udp={0} epoll={1}")
  @CsvSource({"true,true", "true,false", "false,true"})
  void watcherSeesRunnerStopAndLeave(boolean udp, boolean epoll) throws Exception {
    try (var network =
        new Network(Network.Options.DEFAULT.withUdp(udp).withNativeTransport(epoll))) {
      GameClient watcher = GameClient.enter(network, ticket(node));
      GameClient runner = GameClient.enter(network, ticket(node));
      eventually(() -> assertThat(runner.read(ClientCore::usesUdp)).isEqualTo(udp));
      runAndBeSeenToStop(runner, watcher);
      runner.steer(0, 0, false, Math.PI);
      eventually(
          () ->
              assertThat(playersSeenBy(watcher).getFirst().pose().facing())
                  .isCloseTo(Math.PI, within(0.001)));
      runner.leave();
      assertThat(runner.ended().get().code()).isEqualTo("LEFT");
      eventually(() -> assertThat(playersSeenBy(watcher)).isEmpty());
    }
  }

  @Test
  void cutStreamResumesThoughTheListenerThrows() throws Exception {
    var resumed = new CountDownLatch(1);
    var listener =
        new GameListener() {
          @Override
          public void resumed() {
            resumed.countDown();
            throw new IllegalStateException("a fault in the game's own code, as this test wants");
          }
        };
    try (var relay = new Relay(ticket(node));
        var network = new Network()) {
      GameClient watcher = GameClient.enter(network, ticket(node));
      var runner = new GameClient(network, relay.ticket(), new View(), listener);
      runner.start();
      int id = runner.entered().get().getEntityId();
      relay.cut();
      resumed.await();
      assertThat(runner.id()).isEqualTo(id);
      eventually(() -> assertThat(runner.read(ClientCore::usesUdp)).isTrue());
      runAndBeSeenToStop(runner, watcher);
    }
  }

  @Test
  void usedTicketIsRefusedAndSecondLoginEndsTheFirstGame() throws Exception {
    try (var auth = new AuthClient(node.endpoints().api());
        var network = new Network()) {
      auth.register("twice", PASSWORD);
      auth.login("twice", PASSWORD);
      Ticket ticket = auth.selectRealm("main");
      assertThat(ticket.toString()).doesNotContain(ticket.enterToken());
      GameClient first = GameClient.enter(network, ticket);
      assertThatExceptionOfType(EntryRefusedException.class)
          .isThrownBy(() -> GameClient.enter(network, ticket))
          .matches(e -> e.end().code().equals("BAD_TOKEN"));
      auth.login("twice", PASSWORD);
      assertThat(first.ended().get().code()).isEqualTo("LOGGED_IN_ELSEWHERE");
    }
  }

  @Test
  void validatedReportsAreTakenOrCorrected() throws Exception {
    Files.writeString(
        folder.resolve("game.yaml"), "version: 1\nname: Own\nmovement: {mode: validated}\n");
    try (TestNode validated = TestNode.start(folder);
        var network = new Network()) {
      GameClient watcher = GameClient.enter(network, ticket(validated));
      GameClient runner = GameClient.enter(network, ticket(validated));
      runAndBeSeenToStop(runner, watcher);
      var corrected = new CompletableFuture<Pose>();
      runner.onCorrect(corrected::complete);
      runner.report(new Pose(400, 0, 400, 0, Gait.RUN));
      assertThat(corrected.get().x()).isBetween(1.0, 300.0);
      eventually(() -> assertThat(runner.self().x()).isLessThan(300));
    }
  }

  @Test
  void tlsChecksTheIssuerAndTheHostName() throws Exception {
    SelfSigned identity = SelfSigned.create(folder, "127.0.0.1");
    var trust = Trust.only(identity.certificate());
    try (TestNode secure =
            TestNode.start(
                "tls.certificate=" + identity.certificate(), "tls.key=" + identity.key());
        var trusting = new Network(Network.Options.DEFAULT.withTls(trust));
        var wary = new Network();
        var trustingAuth = new AuthClient(secure.endpoints().api(), trust);
        var waryAuth = new AuthClient(secure.endpoints().api())) {
      assertThatIOException().isThrownBy(waryAuth::realms).withMessageContaining("certif");
      assertThat(trustingAuth.realms()).hasSize(1);

      Ticket good = ticket(secure);
      var misnamed =
          new Ticket("localhost", good.port(), true, good.enterToken(), good.characterId());
      assertThatExceptionOfType(EntryRefusedException.class)
          .isThrownBy(() -> GameClient.enter(wary, good))
          .withMessageStartingWith("TLS failed")
          .matches(e -> e.end().code().equals("TLS_FAILED") && !e.end().worthRetrying());
      assertThatIOException()
          .isThrownBy(() -> GameClient.enter(trusting, misnamed))
          .withMessageContainingAll("TLS failed", "localhost");
      // The token works once, so neither failure can have sent it.
      var named =
          new Ticket(
              "localhost",
              good.port(),
              true,
              "127.0.0.1",
              good.enterToken(),
              good.characterId(),
              "",
              null);
      GameClient game = GameClient.enter(trusting, named);
      eventually(() -> assertThat(game.read(ClientCore::usesUdp)).isTrue());
      assertThat(GameClient.enter(trusting, ticket(secure)).ended()).isNotDone();
    }
  }

  @Test
  void exampleInTheManualCompilesAndRuns() throws Exception {
    String manual =
        Files.readString(Path.of(System.getProperty("throng.home"), "docs/sdk-java.md"));
    int start = manual.indexOf("```java\n") + "```java\n".length();
    Path source = folder.resolve("Walk.java");
    Files.writeString(source, manual.substring(start, manual.indexOf("```", start)));
    String[] arguments = {"-cp", System.getProperty("java.class.path"), source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        var auth = new AuthClient(node.endpoints().api())) {
      String[] args = {node.endpoints().api().toString(), "reader", PASSWORD};
      loader.loadClass("Walk").getMethod("main", String[].class).invoke(null, (Object) args);
      auth.login("reader", PASSWORD);
      assertThat(auth.characters()).hasSize(1);
    }
  }

  private static void runAndBeSeenToStop(GameClient runner, GameClient watcher) {
    String name = runner.name();
    runner.steer(1, 0, true);
    runner.jump();
    eventually(() -> assertThat(runner.self().x()).isGreaterThan(2));
    runner.steer(0, 0, false);
    eventually(
        () -> {
          assertThat(playersSeenBy(watcher))
              .extracting(GameClient.Other::name)
              .containsExactly(name);
          Pose seen = playersSeenBy(watcher).getFirst().pose();
          assertThat(seen.gait()).isEqualTo(Gait.IDLE);
          assertThat(seen.x()).isGreaterThan(2).isCloseTo(runner.self().x(), within(0.001));
          assertThat(seen.facing()).isCloseTo(Math.PI / 2, within(0.001));
        });
  }

  /** The sample has NPCs too. Someone who is not yet described may be either. */
  private static List<GameClient.Other> playersSeenBy(GameClient watcher) {
    return watcher.others().stream()
        .filter(it -> it.descriptor() == null || !it.descriptor().npc())
        .toList();
  }

  /** For a new character at the origin. */
  private static Ticket ticket(TestNode server) throws IOException {
    try (var tickets = new BotTickets(server.endpoints().admin(), server.adminToken())) {
      var wanted = new BotTickets.Wanted(bots++, 0.0, 0.0);
      return tickets.issue("main", List.of(wanted)).getFirst().ticket();
    }
  }
}
