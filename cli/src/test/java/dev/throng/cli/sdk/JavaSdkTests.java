package dev.throng.cli.sdk;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.throng.cli.bench.SelfSigned;
import dev.throng.cli.bots.Trust;
import dev.throng.cli.node.TestNode;
import dev.throng.client.Ticket;
import dev.throng.client.auth.ApiException;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.core.ClientCore;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.Pose;
import dev.throng.client.core.View;
import dev.throng.client.game.EntryRefusedException;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.movement.Gait;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import javax.tools.ToolProvider;
import org.awaitility.Awaitility;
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
  private static final Duration TOKEN_LIFE = Duration.ofSeconds(4);

  private static TestNode node;
  private static int bots;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws Exception {
    node = TestNode.start("api.accessTokenLifetime=" + TOKEN_LIFE.toSeconds() + "s");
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
      assertThat(auth.selectServer(realm, made.characterId()).characterId())
          .isEqualTo(made.characterId());
      Awaitility.await()
          .pollDelay(TOKEN_LIFE)
          .forever()
          .untilAsserted(() -> assertThat(auth.characters()).containsExactly(made));
      auth.deleteCharacter(made.characterId());
      assertThat(auth.characters()).isEmpty();
      auth.changePassword(PASSWORD, "another password");
      auth.logout();
      assertThatExceptionOfType(ApiException.class)
          .isThrownBy(() -> auth.login("grace", PASSWORD))
          .matches(e -> e.status() == 401 && e.code().equals("BAD_CREDENTIALS"));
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
      runner.leave();
      assertThat(runner.ended().get().reason()).isEqualTo(Reason.LEFT);
      eventually(() -> assertThat(watcher.others()).isEmpty());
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
      assertThat(runner.read(ClientCore::entered).getEntityId()).isEqualTo(id);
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
      Ticket ticket = auth.selectServer("main");
      assertThat(ticket.toString()).doesNotContain(ticket.enterToken());
      GameClient first = GameClient.enter(network, ticket);
      assertThatExceptionOfType(EntryRefusedException.class)
          .isThrownBy(() -> GameClient.enter(network, ticket))
          .matches(e -> e.ending().reason() == Reason.BAD_TOKEN);
      auth.login("twice", PASSWORD);
      assertThat(first.ended().get().reason()).isEqualTo(Reason.LOGGED_IN_ELSEWHERE);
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
      int corrections = runner.read(core -> core.avatar().corrections());
      runner.report(new Pose(400, 0, 400, 0, Gait.RUN));
      eventually(
          () ->
              assertThat((int) runner.read(core -> core.avatar().corrections()))
                  .isGreaterThan(corrections));
      assertThat(runner.self().x()).isLessThan(300);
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
      assertThatIOException()
          .isThrownBy(() -> GameClient.enter(wary, good))
          .withMessageStartingWith("TLS failed");
      assertThatIOException()
          .isThrownBy(() -> GameClient.enter(trusting, misnamed))
          .withMessageContainingAll("TLS failed", "localhost");
      // The token works once, so neither failure can have sent it.
      GameClient game = GameClient.enter(trusting, good);
      eventually(() -> assertThat(game.read(ClientCore::usesUdp)).isTrue());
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
    String name = runner.read(ClientCore::entered).getName();
    runner.move(1, 0, true);
    runner.jump();
    eventually(() -> assertThat(runner.self().x()).isGreaterThan(2));
    runner.move(0, 0, false);
    eventually(
        () -> {
          assertThat(watcher.others()).extracting(GameClient.Other::name).containsExactly(name);
          Pose seen = watcher.others().getFirst().pose();
          assertThat(seen.gait()).isEqualTo(Gait.IDLE);
          assertThat(seen.x()).isGreaterThan(2).isCloseTo(runner.self().x(), within(0.001));
          assertThat(seen.yaw()).isCloseTo(Math.PI / 2, within(0.001));
        });
  }

  /** For a new character at the origin. */
  private static Ticket ticket(TestNode server) throws IOException {
    try (var tickets = new BotTickets(server.endpoints().admin(), server.adminToken())) {
      var wanted = new BotTickets.Wanted(bots++, 0.0, 0.0);
      return tickets.issue("main", List.of(wanted)).getFirst().ticket();
    }
  }
}
