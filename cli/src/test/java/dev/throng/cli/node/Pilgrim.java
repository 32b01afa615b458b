package dev.throng.cli.node;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.auth.AuthClient;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A player of the {@link Shrine}, through the Java SDK and real sockets. */
final class Pilgrim implements AutoCloseable {
  private static final String PASSWORD = "a long password";

  private final Network network = new Network();
  private final BlockingQueue<String> notices = new LinkedBlockingQueue<>();
  private String refreshToken;
  GameClient game;

  /** Enters with the one character, which is made the first time. */
  void enter(Endpoints node) throws Exception {
    try (var auth = new AuthClient(node.api())) {
      auth.onRefreshToken(token -> refreshToken = token);
      if (refreshToken == null) {
        auth.register("ysolde", PASSWORD);
        auth.login("ysolde", PASSWORD);
        auth.createCharacter("main", "Ysolde", "Thorn", "pilgrim", Map.of("hair", "red"));
      } else {
        auth.restoreLogin(refreshToken);
      }
      game = GameClient.enter(network, auth.selectRealm("main"));
    }
    game.story().onNotice(notice -> notices.add(notice.text()));
    eventually(() -> assertThat(game.combat().growth()).isPresent());
  }

  void leave() {
    game.leave();
    game.ended().join();
  }

  /** The verdict. */
  String use(String ability) {
    return game.combat().use(ability).join().code();
  }

  /** What the script answers. */
  String ring() throws InterruptedException {
    assertThat(game.story().send(Shrine.RING, Map.of()).join().code()).isEqualTo("ACCEPTED");
    return notices.take();
  }

  int faith() {
    return game.combat().status().map(status -> status.pools().get("faith").points()).orElse(0);
  }

  @Override
  public void close() {
    network.close();
  }
}
