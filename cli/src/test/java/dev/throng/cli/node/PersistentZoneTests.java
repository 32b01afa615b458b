package dev.throng.cli.node;

import static dev.throng.cli.node.Operator.CRATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.throng.client.auth.BotTickets;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.protocol.terrain.MapObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A zone's objects, through the admin API, the zone and PostgreSQL. */
@Timeout(300)
class PersistentZoneTests {
  private static final String MAP =
      """
      version: 1
      size: 200
      levels: [{file: deck.obj, y: 0}]
      spawns: [{name: start, x: 0, z: 0}]
      objects:
        - {name: gate, kind: gate, x: GATE_X, z: 20, width: 4, height: 3, depth: 0.5}
        - {name: wall, kind: wall, x: -20, z: 0, width: 4, height: 3, depth: 0.5}
      triggers:
        - {name: plate, x: 30, z: 30, width: 4, height: 2, depth: 4, opens: [gate]}
      """;
  private static final String DECK = "v 50 .2 50\nv 50 .2 60\nv 60 .2 60\nv 60 .2 50\nf 1 2 3 4\n";
  private static final String PLACED_CRATE =
      "{'name':'crate','kind':'crate','x':3.0,'y':0.0,'z':-5.0,'facing':0.0,"
          + "'width':1.0,'height':1.5,'depth':2.0,'open':false}";

  @TempDir Path folder;
  private Path game;

  @BeforeEach
  void writeGame() throws IOException {
    game = folder.resolve("game");
    Files.writeString(Files.createDirectories(game.resolve("maps/yard")).resolve("deck.obj"), DECK);
    Files.writeString(game.resolve("game.yaml"), "version: 1\nname: Yard\n");
    putGateAt(0);
  }

  @Test
  void confirmedChangesOutliveAKillAndACleanStop() throws Exception {
    String[] serve = {"serve", "game", "--database=" + TestDatabase.create()};
    try (ThrongProcess first = ThrongProcess.start(folder, serve)) {
      Operator operator = new Operator(first.endpoints(), "main");
      assertThat(operator.list()).hasSize(2).first().asString().contains("'gate'", "'open':false");
      assertThat(operator.setOpen("gate", true)).isEqualTo("200");
      assertThat(operator.place("crate", CRATE)).isEqualTo("200");
      first.kill();
    }
    try (ThrongProcess second = ThrongProcess.start(folder, serve)) {
      Operator operator = new Operator(second.endpoints(), "main");
      assertThat(operator.list()).hasSize(3).startsWith(PLACED_CRATE);
      assertThat(operator.list().get(1)).contains("'gate'", "'open':true");
      assertThat(operator.remove("wall")).isEqualTo("200");
      second.terminate();
      assertThat(second.exitStatus()).as(second.log()).isZero();
    }
    putGateAt(7);
    try (ThrongProcess third = ThrongProcess.start(folder, serve)) {
      List<String> objects = new Operator(third.endpoints(), "main").list();

      assertThat(objects).hasSize(2).startsWith(PLACED_CRATE);
      assertThat(objects.getLast()).contains("'gate'", "'x':7.0", "'open':true");
    }
  }

  @Test
  void gateThatAPlayerOpenedStaysOpenInThatRealmAlone() throws Exception {
    try (TestNode node = TestNode.start(game, "realms=[{id: a, name: A}, {id: b, name: B}]")) {
      try (BotTickets bots = new BotTickets(node.endpoints().admin(), node.adminToken());
          Network network = new Network()) {
        var ticket =
            bots.issue("a", List.of(new BotTickets.Wanted(0, null, null))).getFirst().ticket();
        GameClient.enter(network, ticket);
        Http.teleport(node.endpoints(), ticket.characterId(), 30, 30);
        await().atMost(Duration.ofMinutes(1)).until(() -> isGateOpen(node, "a"));
      }
      node.restart();

      assertThat(isGateOpen(node, "a")).isTrue();
      assertThat(isGateOpen(node, "b")).isFalse();
    }
  }

  @Test
  void objectsArePlacedReplacedAndRemovedInMetresAndDegrees() throws Exception {
    try (TestNode node = TestNode.start(game)) {
      Operator operator = new Operator(node.endpoints(), "main");
      assertThat(operator.list()).hasSize(2);
      String onDeck = CRATE.replace("'x':3,'z':-5", "'x':55.25,'z':52");

      assertThat(operator.place("a%2Fb%20+e%CC%81", onDeck + ",'facing':-90")).isEqualTo("200");
      assertThat(operator.list().getFirst())
          .contains("'name':'a/b +é'", "'x':55.25,'y':0.2,'z':52.0,'facing':270.0");
      assertThat(operator.place("a%2Fb%20+%C3%A9", onDeck + ",'y':0.5,'open':true"))
          .isEqualTo("200");
      assertThat(operator.list()).hasSize(3).first().asString().contains("'y':0.5", "'open':true");
      assertThat(operator.setOpen("a%2Fb%20+%C3%A9", false)).isEqualTo("200");
      assertThat(operator.list().getFirst()).contains("'open':false");
      assertThat(operator.remove("a%2Fb%20+%C3%A9")).isEqualTo("200");
      assertThat(operator.list()).hasSize(2);
    }
  }

  @Test
  void refusalNamesItsCauseAndChangesNothing() throws Exception {
    try (TestNode node = TestNode.start(game)) {
      Operator operator = new Operator(node.endpoints(), "main");
      List<String> before = operator.list();

      assertThat(
              List.of(
                  new Operator(node.endpoints(), "moon").remove("gate"),
                  operator.remove("Gate"),
                  operator.setOpen("ghost", true),
                  operator.setOpen("gate", "'yes'"),
                  operator.place("gate", CRATE.replace("'kind':'crate',", "")),
                  operator.place("gate", CRATE.replace("crate", "a\\u0000")),
                  operator.place("x".repeat(65), CRATE),
                  operator.place("gate", CRATE.replace("'width':1", "'width':1000")),
                  operator.place("gate", CRATE + ",'facing':1e9"),
                  operator.place("gate", CRATE + ",'y':7999"),
                  operator.place("gate", CRATE.replace("'x':3", "'x':101"))))
          .containsExactly(
              "400 UNKNOWN_SERVER: serverId must be one of: main.",
              "404 NOT_FOUND: The zone main/yard has no object Gate.",
              "404 NOT_FOUND: The zone main/yard has no object ghost.",
              "400 BAD_REQUEST: open must be true or false.",
              "400 BAD_REQUEST: kind is required.",
              "400 BAD_REQUEST: kind must be 1 to 64 printable characters.",
              "400 BAD_REQUEST: The name in the path must be 1 to 64 printable characters.",
              "400 BAD_REQUEST: width must be a number of metres from 0.01 to 32.",
              "400 BAD_REQUEST: facing must be a number of degrees from -360 to 360.",
              "400 BAD_REQUEST: y plus height must be at most 8000 metres.",
              "409 NOT_APPLIED: That is outside the map, where x is from -100 to 100 and z from"
                  + " -100 to 100.");
      assertThat(operator.list()).isEqualTo(before);

      String apart = CRATE.replace("'x':3,'z':-5", "'x':-80,'z':-80");
      for (int i = 0; i < MapObject.MAX_IN_CHUNK; i++) {
        assertThat(operator.place("crate" + i, apart)).isEqualTo("200");
      }
      assertThat(operator.place("more", apart))
          .isEqualTo("409 NOT_APPLIED: A chunk that it touches has its limit of 64 objects.");
    }
  }

  private void putGateAt(int x) throws IOException {
    Files.writeString(game.resolve("maps/yard/map.yaml"), MAP.replace("GATE_X", "" + x));
  }

  private static boolean isGateOpen(TestNode node, String realm) throws Exception {
    return new Operator(node.endpoints(), realm).list().getFirst().endsWith("'open':true}");
  }
}
