package dev.throng.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.protocol.movement.Position;
import dev.throng.server.account.Http;
import dev.throng.server.account.Http.Reply;
import dev.throng.server.account.TestApi;
import dev.throng.server.game.GameFiles;
import dev.throng.server.game.Reload;
import dev.throng.server.zone.Ticket;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminApiTests {
  private static final String TOKEN = "an-operators-Secret";

  @AutoClose private final TestApi node = new TestApi();
  @AutoClose private final AdminApi api;
  private final Http stranger;
  private final Http operator;
  private volatile CompletableFuture<Reload> reload = new CompletableFuture<>();

  AdminApiTests() throws IOException {
    api =
        AdminApi.start(
            node.settings, TOKEN, node.store, node.tickets, node.zones, () -> reload, node.meters);
    stranger = new Http(node.http.client(), "http://127.0.0.1:" + api.port(), Map.of());
    operator = stranger.bearing(TOKEN);
  }

  @Test
  void everyPathNeedsTheExactToken() {
    bots("main", indexes(0, 1)).ok();
    node.presence.hidden.put(1L, false);
    operator.post("/admin/characters/1/hidden", "hidden", false).ok();
    Http player = new Http(stranger.client(), stranger.url(), node.player("alice").headers());

    for (Http caller :
        List.of(
            stranger.bearing("an-operators-secret"),
            stranger.bearing(TOKEN + "x"),
            stranger,
            player)) {
      assertThat(caller.post("/admin/characters/1/hidden", "hidden", true).outcome())
          .isEqualTo("401 BAD_TOKEN");
      assertThat(caller.get("/nowhere").outcome()).isEqualTo("401 BAD_TOKEN");
    }
    assertThat(node.presence.hidden).containsEntry(1L, false);
    assertThat(node.http.bearing(TOKEN).post("/admin/bot-tickets").outcome())
        .isEqualTo("404 NOT_FOUND");
  }

  @Test
  void botTicketSaysWhereAndWorksOnceForAMinute() {
    JsonNode issued =
        bots(
                "west",
                List.of(
                    Map.of("index", 7, "x", 1.5, "z", -2), Map.of("index", 0), Map.of("index", 1)))
            .ok();
    JsonNode placed = issued.get("tickets").get(0);
    String token = placed.get("enterToken").asText();
    assertThat(node.tickets.isForBot(token, placed.get("characterId").asLong()).join()).isTrue();
    Ticket ticket = node.redeem(placed).orElseThrow();

    assertThat(placed.get("ip").asText()).isEqualTo("127.0.0.1");
    assertThat(placed.get("port").asInt()).isEqualTo(TestApi.GAME_PORT);
    assertThat(placed.get("index").asInt()).isEqualTo(7);

    assertThat(ticket)
        .extracting(Ticket::realm, Ticket::bot, Ticket::placeAt)
        .containsExactly("west", true, new Position(1_500, 0, -2_000));
    assertThat(node.claim(ticket.characterId()).join().orElseThrow().name())
        .isEqualTo(placed.get("name").asText())
        .isEqualTo("Bot#7");
    assertThat(node.redeem(placed)).isEmpty();
    assertThat(node.redeem(issued.get("tickets").get(1)).orElseThrow().placeAt()).isNull();
    node.pass(Duration.ofMinutes(1));
    assertThat(node.redeem(issued.get("tickets").get(2))).isEmpty();
  }

  @Test
  void fiveThousandBotsGetAccountsOfTheirOwnWithNoHashing() {
    List<Long> accounts =
        IntStream.range(0, 5)
            .mapToObj(page -> bots("main", indexes(page * 1_000, 1_000)).ok().get("tickets"))
            .flatMap(JsonNode::valueStream)
            .map(ticket -> node.redeem(ticket).orElseThrow().accountId())
            .toList();

    assertThat(Set.copyOf(accounts)).hasSize(5_000);
    assertThat(node.meters.timer("throng.hashing").count()).isZero();
  }

  @Test
  void indexMeansOneCharacterPerRealmEvenInARace() {
    List<Set<String>> ids =
        Http.race(
            4,
            i ->
                characterIds(
                    bots("main", i % 2 == 0 ? indexes(0, 200) : indexes(0, 200).reversed())));

    assertThat(ids).containsOnly(characterIds(bots("main", indexes(0, 200))));
    assertThat(characterIds(bots("west", indexes(0, 200))))
        .doesNotContainAnyElementsOf(ids.getFirst());
  }

  @Test
  void botsTakeTheClassesInTurnUnlessTheyAreGivenOne(@TempDir Path folder) {
    bots("main", indexes(0, 2)).ok();
    node.presence.game =
        new GameFiles(folder)
            .rules(
                """
                classes: {warrior: {name: Warrior}, mage: {name: Mage}}
                creation: {appearance: {hair: [brown, red, white]}}
                """)
            .load();
    List<Map<String, ?>> wanted = new ArrayList<>(indexes(0, 3));
    wanted.add(Map.of("index", 4, "class", "mage"));

    JsonNode tickets = bots("main", wanted).ok().get("tickets");

    assertThat(tickets.findValuesAsText("class"))
        .containsExactly("warrior", "mage", "warrior", "mage");
    assertThat(tickets.findValues("characterId"))
        .map(id -> node.claim(id.asLong()).join().orElseThrow().identity())
        .map(who -> who.kind() + " " + who.appearance().get("hair"))
        .containsExactly("warrior brown", "mage red", "warrior white", "mage red");
    assertThat(bots("main", List.of(Map.of("index", 0, "class", "bard"))).message())
        .isEqualTo("bots[0].class must be one of: warrior, mage.");
  }

  @Test
  void reloadAnswersWithItsOutcome() {
    reload = CompletableFuture.completedFuture(new Reload.Applied(List.of("west")));
    assertThat(operator.post("/admin/reload").ok())
        .hasToString("{\"success\":true,\"restartedRealms\":[\"west\"]}");

    reload = CompletableFuture.completedFuture(new Reload.Broken(List.of("a:1: x", "b:2: y")));
    assertThat(operator.post("/admin/reload"))
        .returns("422 BROKEN_GAME", Reply::outcome)
        .returns("a:1: x\nb:2: y", Reply::message);

    reload = CompletableFuture.completedFuture(new Reload.NeedsRestart(List.of("terrain")));
    assertThat(operator.post("/admin/reload").outcome()).isEqualTo("409 NEEDS_RESTART");

    reload = CompletableFuture.failedFuture(new IllegalStateException("as a test"));
    assertThat(operator.post("/admin/reload").outcome()).isEqualTo("500 INTERNAL");
  }

  @Test
  void nobodyCanBeABotOrTakeItsName() {
    JsonNode bot = bots("main", indexes(0, 1)).ok().get("tickets").get(0);
    long botAccount = node.redeem(bot).orElseThrow().accountId();
    assertThat(node.logIn("Bot#0").outcome()).isEqualTo("401 BAD_CREDENTIALS");
    assertThat(node.store.accounts().withId(botAccount)).isEmpty();

    Http namesake = node.player("Bot#0");
    assertThat(namesake.get("/characters").ok().get("characters")).isEmpty();
    assertThat(namesake.post("/characters", "serverId", "main", "name", "Bot#1").outcome())
        .isEqualTo("400 INVALID_NAME");
  }

  @Test
  void badRequestForBotsNamesItsCause() {
    assertThat(bots("east", indexes(0, 1)).message())
        .isEqualTo("serverId must be one of: main, west.");
    assertThat(bots("main", indexes(0, 1_001)).message()).contains("at most 1000");
    assertThat(bots("main", indexes(-1, 1)).message()).startsWith("bots[0].index must be a whole");
    assertThat(bots("main", List.of(Map.of("index", 0.5))).message()).startsWith("bots[0].index");
    assertThat(bots("main", List.of(Map.of("index", 1, "x", 0))).message())
        .isEqualTo("bots[0].z is required.");
    assertThat(bots("main", List.of(Map.of("index", 1), Map.of("index", 1))).message())
        .contains("twice");
  }

  @Test
  void teleportsAndHidesThoseInTheWorld() {
    node.presence.positions.put(1L, new Position(0, 0, 0));
    bots("main", indexes(0, 1)).ok();
    node.presence.hidden.put(1L, false);
    operator.post("/admin/characters/1/teleport", "x", 0.0016, "y", 2, "z", -1e6).ok();
    operator.post("/admin/characters/1/hidden", "hidden", true).ok();

    for (String x : List.of("NaN", "\"NaN\"", "Infinity", "1e30", "1e999", "-1000001", "null")) {
      assertThat(
              operator
                  .postText("/admin/characters/1/teleport", "{\"z\":0,\"x\":" + x + "}")
                  .outcome())
          .as(x)
          .isEqualTo("400 BAD_REQUEST");
    }
    assertThat(operator.post("/admin/characters/1/hidden", "hidden", "no").outcome())
        .isEqualTo("400 BAD_REQUEST");
    assertThat(node.presence.positions).containsEntry(1L, new Position(2, 2_000, -1_000_000_000));
    assertThat(node.presence.hidden).containsEntry(1L, true);
    assertThat(operator.post("/admin/characters/2/teleport", "x", 0, "z", 0).outcome())
        .isEqualTo("409 NOT_APPLIED");
    assertThat(operator.post("/admin/characters/2/hidden", "hidden", true).outcome())
        .isEqualTo("409 NOT_APPLIED");
  }

  @Test
  void botsWaitWhileTheRealmIsOverloaded() {
    node.presence.room = 0;
    assertThat(bots("main", indexes(0, 1)).outcome()).isEqualTo("429 BUSY");
    node.presence.room = 1;
    assertThat(bots("main", indexes(0, 1)).outcome()).isEqualTo("200");
  }

  private Reply bots(String realm, List<?> bots) {
    return operator.post("/admin/bot-tickets", "serverId", realm, "bots", bots);
  }

  private static List<Map<String, Integer>> indexes(int first, int count) {
    return IntStream.range(first, first + count).mapToObj(i -> Map.of("index", i)).toList();
  }

  private static Set<String> characterIds(Reply reply) {
    return Set.copyOf(reply.ok().findValuesAsText("characterId"));
  }
}
