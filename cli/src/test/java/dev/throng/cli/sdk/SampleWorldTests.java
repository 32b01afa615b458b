package dev.throng.cli.sdk;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.throng.cli.node.TestNode;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.game.WorldObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The Java SDK in the sample's world, on the real server with its real navmesh. */
@Timeout(300)
class SampleWorldTests {
  @Test
  void clicksLeadUnderTheBridgeAndToThePlateThatOpensTheGate(@TempDir Path cache) throws Exception {
    try (var node = TestNode.start();
        var auth = new AuthClient(node.endpoints().api());
        var network = new Network(Network.Options.DEFAULT.withChunkFolder(cache))) {
      auth.register("walker", "a long password");
      auth.login("walker", "a long password");
      GameClient game =
          GameClient.enter(network, auth.selectRealm(auth.realms().getFirst().serverId()));
      eventually(() -> assertThat(game.floorAt(0, 30, 32)).isPresent());
      double deck = game.floorAt(0, 30, 32).orElseThrow();
      double beneath = game.floorAt(0, deck - 3, 32).orElseThrow();
      assertThat(cache).isDirectoryContaining("glob:**.chunk");

      assertThat(game.moveTo(0, beneath, 32, true).get()).isTrue();
      assertThat(game.self().y()).isCloseTo(beneath, within(0.2)).isLessThan(deck - 3);
      assertThat(gateOf(game).open()).isFalse();
      assertThat(game.moveTo(0, 16.5, 53, true).get()).isTrue();
      eventually(() -> assertThat(gateOf(game).open()).isTrue());
    }
  }

  private static WorldObject gateOf(GameClient game) {
    return game.objects().stream().filter(it -> it.name().equals("gate")).findAny().orElseThrow();
  }
}
