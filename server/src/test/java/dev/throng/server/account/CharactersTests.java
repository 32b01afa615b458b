package dev.throng.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.engine.ClientVersion;
import dev.throng.engine.rules.GuildRules;
import dev.throng.server.account.Http.Reply;
import dev.throng.server.game.Games;
import dev.throng.server.store.Roster.Deletion;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.zone.Presence.Eviction;
import dev.throng.server.zone.Ticket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CharactersTests {
  private final TestDatabase database = TestDatabase.create();

  @AutoClose
  private final TestApi node =
      new TestApi(database.url(), Path.of("unbuilt"), "api.charactersPerRealm=3");

  private final long aliceId = node.account("alice", null);
  private final JsonNode grant = node.logIn("alice").ok();
  private final Http alice = node.as(grant);

  @Test
  void clientThatIsTooOldIsToldToUpdate() {
    node.presence.game =
        node.presence.game.withOldestClient(ClientVersion.parse("1.4").orElseThrow());
    Http player = node.player("veteran");

    assertThat(
            player
                .post("/auth/select-server", "serverId", "main", "clientVersion", "1.3.9")
                .outcome())
        .isEqualTo("426 UPDATE_REQUIRED");
    assertThat(player.post("/auth/select-server", "serverId", "main").outcome())
        .isEqualTo("426 UPDATE_REQUIRED");
    player.post("/auth/select-server", "serverId", "main", "clientVersion", "1.4.0").ok();
  }

  @Test
  void serversShowPopulationAndStatus() {
    node.presence.playing.addAll(List.of(1L, 2L));

    assertThat(node.http.get("/servers").ok().toString())
        .isEqualTo(
            """
            {"servers":[\
            {"serverId":"main","name":"Main","status":"full","population":2,"capacity":2,"queue":0},\
            {"serverId":"west","name":"West","status":"online","population":0,"capacity":10000,"queue":0}]}\
            """);
  }

  @Test
  void createsListsAndDeletesWhichFreesTheName() {
    JsonNode first = create(alice, "main", "Ærwyn").ok();
    JsonNode second = create(alice, "west", "Ærwyn").ok();
    assertThat(alice.get("/characters").ok().get("characters")).containsExactly(first, second);

    alice.delete("/characters/" + first.get("characterId")).ok();
    assertThat(alice.get("/characters").ok().get("characters")).containsExactly(second);
    create(node.player("bobby"), "main", "ærwyn").ok();
  }

  @Test
  void storeRefusesEveryDisguiseOfATakenName() {
    create(alice, "main", "Alice").ok();
    Http bobby = node.player("bobby");

    for (String name :
        List.of(
            "aLiCe",
            "\u0410lice",
            "Ａｌｉｃｅ",
            "Ali\u200bce",
            "Al\u200cice",
            "\u202eAlice",
            "Alice ")) {
      assertThat(create(bobby, "main", name).outcome()).as(name).isEqualTo("409 NAME_TAKEN");
    }
    assertThat(create(bobby, "main", "<Alice>").outcome()).isEqualTo("400 INVALID_NAME");
    assertThat(names(bobby)).isEmpty();
    create(bobby, "main", "𠮷田").ok();
    assertThat(names(bobby)).containsExactly("𠮷田");
  }

  @Test
  void nameThatIsReservedOrFilteredIsRefusedInAnyDisguise(@TempDir Path folder) throws Exception {
    play(folder, "{words: ['dung*', '!dungeon*']}");

    for (String name : List.of("SYSTEM", "\u0405ystem", "GM Bob", "GMBob", "Adm1n", "BigDung")) {
      assertThat(create(alice, "main", name).outcome()).as(name).isEqualTo("400 INVALID_NAME");
    }
    assertThat(create(alice, "main", "the admin").message())
        .isEqualTo("A name may not be or have \"Admin\", which is reserved.");
    assertThat(
            alice
                .post("/characters", "serverId", "main", "name", "Al", "familyName", "Moderator")
                .outcome())
        .isEqualTo("400 INVALID_FAMILY_NAME");
    assertThat(defaultName("someone", "Game Master")).matches("Player \\d{6}");
    for (String name : List.of("Sigmund", "Stafford", "Dungeoneer")) {
      create(alice, "main", name).ok();
    }
  }

  @Test
  void scriptsJudgeNamesOnlyIfTheRulesAsk(@TempDir Path folder) throws Exception {
    node.presence.scripts = name -> name.text().startsWith("Sir") ? "Titles are earned." : "";
    create(alice, "main", "Sir Al").ok();

    play(folder, "{scriptedNames: true}");
    assertThat(create(alice, "main", "Sir Bo").message()).isEqualTo("Titles are earned.");
    create(alice, "main", "Bo").ok();
    node.presence.broken = true;
    assertThat(create(alice, "main", "Cy").status()).isEqualTo(503);
    assertThat(names(alice)).containsExactly("Sir Al", "Bo");
  }

  @Test
  void ofThoseWhoRaceForANameOnTwoNodesOneWins() {
    try (TestApi other = new TestApi(database.url(), Path.of("unbuilt"))) {
      List<Http> players = Http.race(8, i -> (i % 2 == 0 ? node : other).player("player" + i));
      List<String> spellings = List.of("Wolf", "WOLF", "wolf", "W\u043elf");

      assertThat(Http.race(8, i -> create(players.get(i), "main", spellings.get(i % 4)).outcome()))
          .containsOnlyOnce("200")
          .containsOnly("200", "409 NAME_TAKEN");
    }
  }

  @Test
  void limitPerRealmHoldsInARace() {
    assertThat(Http.race(8, i -> create(alice, "main", "Twin " + i).outcome()))
        .containsOnly("200", "409 TOO_MANY_CHARACTERS");
    assertThat(names(alice)).hasSize(3);
    create(alice, "west", "Twin").ok();
  }

  @Test
  void nobodyTouchesAnothersCharacterOrCrossesRealms() {
    JsonNode id = create(alice, "main", "Alice").ok().get("characterId");
    Http bobby = node.player("bobby");

    assertThat(bobby.delete("/characters/" + id).outcome()).isEqualTo("400 UNKNOWN_CHARACTER");
    assertThat(select(bobby, "main", id).outcome()).isEqualTo("400 UNKNOWN_CHARACTER");
    assertThat(select(alice, "west", id).outcome()).isEqualTo("400 UNKNOWN_CHARACTER");
    assertThat(select(alice, "east", id).outcome()).isEqualTo("400 UNKNOWN_SERVER");
    assertThat(create(alice, "east", "Eve").outcome()).isEqualTo("400 UNKNOWN_SERVER");
    assertThat(alice.delete("/characters/-1").outcome()).isEqualTo("400 BAD_REQUEST");
    assertThat(names(alice)).containsExactly("Alice");
  }

  @Test
  void deletingEndsTheGameOnlyOfTheCharacterInPlay() {
    long idle = create(alice, "main", "Idle").ok().get("characterId").asLong();
    long active = create(alice, "west", "Active").ok().get("characterId").asLong();
    node.claim(idle).join();
    node.claim(active).join();
    node.presence.playing.add(aliceId);

    alice.delete("/characters/" + idle).ok();
    assertThat(node.presence.evictions).isEmpty();
    alice.delete("/characters/" + active).ok();
    assertThat(node.presence.evictions).containsExactly(Eviction.CHARACTER_DELETED);
    assertThat(node.claim(active).join()).isEmpty();
  }

  @Test
  void lastMemberOfAGuildIsDeletedOnlyOnceItsBankIsEmpty() {
    long leader = create(alice, "main", "Leader").ok().get("characterId").asLong();
    node.store
        .social()
        .guilds()
        .change(
            0, it -> it.found("main", "Owls", Set.of("owls"), leader, GuildRules.DEFAULT.ranks()));
    database.execute(
        "insert into holdings (holder, kind, contents) select id, 'guild', cast(? as json) from guilds",
        "{\"v\": 1, \"purse\": {\"gold\": 1}}");
    node.claim(leader).join();
    node.presence.playing.add(aliceId);
    String epoch = "select epoch from holdings where holder = " + leader;
    List<String> before = database.select(epoch);

    assertThat(alice.delete("/characters/" + leader).outcome())
        .isEqualTo("409 GUILD_BANK_NOT_EMPTY");
    assertThat(names(alice)).containsExactly("Leader");
    assertThat(database.select(epoch))
        .as("what would fence its saves")
        .hasSize(1)
        .isEqualTo(before);
    assertThat(node.presence.evictions).isEmpty();

    database.execute("delete from holdings where kind = 'guild'");
    alice.delete("/characters/" + leader).ok();
    assertThat(node.deletions)
        .containsExactly(new Deletion.Deleted(Set.of(), Set.of(), Set.of(leader)));
  }

  @Test
  void selectionsThatRaceMakeOneDefaultCharacter() {
    List<JsonNode> ids = Http.race(8, _ -> select(alice, "main", null).ok().get("characterId"));

    assertThat(Set.copyOf(ids)).hasSize(1);
    assertThat(names(alice)).containsExactly("alice");
  }

  @Test
  void defaultIsTheCharacterLastPlayed() {
    JsonNode oldest = create(alice, "main", "Oldest").ok().get("characterId");
    JsonNode played = create(alice, "main", "Played").ok().get("characterId");
    assertThat(select(alice, "main", 0).ok().get("characterId")).isEqualTo(oldest);

    node.claim(played.asLong()).join();
    assertThat(select(alice, "main", null).ok().get("characterId")).isEqualTo(played);
  }

  @Test
  void defaultNameComesFromTheNicknameAndNeverShowsAnEmailAddress() {
    assertThat(defaultName("first", "★ Sir <Robin> ★")).isEqualTo("Sir Robin");
    assertThat(defaultName("second", "sir robin")).matches("sir robin \\d{6}");
    assertThat(defaultName("third", "n".repeat(64))).isEqualTo("n".repeat(32));
    assertThat(defaultName("fourth", "n".repeat(64))).matches("n{25} \\d{6}");
    assertThat(defaultName("me@example.com", null)).isEqualTo("Player");
    assertThat(defaultName("fifth", "😀")).matches("Player \\d{6}");
  }

  @Test
  void enterTokenWorksOnceForItsCharacterOnly() {
    JsonNode issued =
        node.http
            .post(
                "/auth/select-server", "serverId", "west", "accessToken", grant.get("accessToken"))
            .ok();
    long id = issued.get("characterId").asLong();
    String token = issued.get("enterToken").asText();

    assertThat(issued.get("success").asBoolean()).isTrue();
    assertThat(issued.get("ip").asText()).isEqualTo("127.0.0.1");
    assertThat(issued.get("port").asInt()).isEqualTo(TestApi.GAME_PORT);
    assertThat(node.tickets.isForBot(token, id).join()).isFalse();
    assertThat(node.tickets.redeem(token, id + 1).join()).isEmpty();
    assertThat(node.tickets.redeem("", id).join()).isEmpty();
    assertThat(Http.race(8, _ -> node.redeem(issued)).stream().flatMap(Optional::stream))
        .extracting(
            Ticket::accountId, Ticket::characterId, Ticket::realm, Ticket::bot, Ticket::placeAt)
        .containsExactly(tuple(aliceId, id, "west", false, null));
  }

  @Test
  void enterTokenLastsAMinuteEvenThroughARefresh() {
    JsonNode early = select(alice, "main", null).ok();
    JsonNode late = select(alice, "main", null).ok();
    node.http.post("/auth/refresh", "refreshToken", grant.get("refreshToken")).ok();

    node.pass(Duration.ofSeconds(60).minusMillis(1));
    assertThat(node.redeem(early)).isPresent();
    node.pass(Duration.ofMillis(1));
    assertThat(node.redeem(late)).isEmpty();
  }

  private void play(Path folder, String textRules) throws Exception {
    Files.createDirectories(folder.resolve("rules"));
    Files.writeString(folder.resolve("game.yaml"), "{version: 1, name: Test}");
    Files.writeString(folder.resolve("rules/a.yaml"), "{version: 1, text: " + textRules + "}");
    node.presence.game = node.presence.game.withRules(Games.load(folder).rules());
  }

  private String defaultName(String account, String nickname) {
    node.account(account, nickname);
    Http player = node.as(node.logIn(account).ok());
    select(player, "west", null).ok();
    return names(player).getFirst();
  }

  private static List<String> names(Http player) {
    return player.get("/characters").ok().findValuesAsText("name");
  }

  private static Reply create(Http player, String realm, String name) {
    return player.post("/characters", "serverId", realm, "name", name);
  }

  private static Reply select(Http player, String realm, Object characterId) {
    return player.post("/auth/select-server", "serverId", realm, "characterId", characterId);
  }
}
