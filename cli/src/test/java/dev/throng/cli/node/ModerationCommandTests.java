package dev.throng.cli.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.cli.game.Run;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.social.Chat;
import dev.throng.client.social.Guild;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An operator's {@code throng admin} commands, about a player who is connected. */
@Timeout(300)
class ModerationCommandTests {
  @AutoClose private static TestNode node;
  @AutoClose private static final Pilgrim YSOLDE = new Pilgrim();

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    var shrine = new Shrine(folder);
    shrine.write("rules/goods.yaml", "version: 1\nitems: {candle: {name: Candle, stack: 10}}\n");
    node = TestNode.start(shrine.folder());
    YSOLDE.enter(node.endpoints());
  }

  @Test
  void playerWhoIsMadeGameMasterGivesOnTheLedgerAndIsInTheLog() {
    Chat chat = YSOLDE.game.chat();
    assertThat(chat.command("give", "Ysolde candle").join().code()).isEqualTo("NOT_PERMITTED");

    assertThat(admin("role", "ysolde", "GM")).matches("Ysolde \\(id:\\d+\\) has the role gm.\n");
    assertThat(admin("role")).containsPattern("id:\\d+ +ysolde +gm");
    assertThat(chat.command("give", "Ysolde candle 3 a test").join().code()).isEqualTo("ACCEPTED");

    String entry = admin("log", "--from=Ysolde", "--deed=give").lines().toList().getLast();
    assertThat(entry).containsPattern("Ysolde +gm +give +Ysolde +\"3 candle\" +\"a test\" +done");
    assertThat(Run.throng("audit", "--item=candle", "--database=" + node.databaseUrl()).output())
        .contains("staff", "minted for \"Ysolde\"", "log " + entry.split(" ", 2)[0]);
    assertThat(Run.throng("audit", "--database=" + node.databaseUrl()).status()).isZero();
  }

  @Test
  void muteIsListedAndLiftedAndItsReasonStaysText() throws Exception {
    Chat chat = YSOLDE.game.chat();

    assertThat(admin("mute", "Ysolde", "1h", "@all", "\"50%s\"\r\n&x=é", "--by=Olive\u200f"))
        .containsPattern("is muted until \\d{4}-");
    assertThat(chat.say(Chat.NEARBY, "hello").join().code()).isEqualTo("MUTED");
    assertThat(admin("sanctions", "--kind=mute").lines())
        .hasSize(2)
        .last()
        .asString()
        .endsWith("\"Olive\\u200f\"  \"@all \\\"50%s\\\" &x=é\"");
    JsonNode json = new ObjectMapper().readTree(admin("sanctions", "--kind=mute", "--json"));
    assertThat(json.at("/sanctions/0/reason").asText()).isEqualTo("@all \"50%s\" &x=é");

    assertThat(admin("unmute", "account:YSOLDE")).contains("is no longer muted");
    assertThat(chat.say(Chat.NEARBY, "hello").join().code()).isEqualTo("ACCEPTED");
    assertThat(admin("log", "--limit=1")).contains("unmute", "There are more: add --before ");
  }

  @Test
  void reportedPlayerIsKickedAndBannedAndTheReportIsClosed() throws Exception {
    try (var network = new Network();
        var auth = new AuthClient(node.endpoints().api())) {
      auth.register("brann", "a long password");
      auth.login("brann", "a long password");
      auth.createCharacter("main", "Brann", "Holt", "monk", Map.of("hair", "red"));
      GameClient brann = GameClient.enter(network, auth.selectRealm("main"));
      brann.chat().whisper("Ysolde", "cheap \"gold\"").join();
      assertThat(YSOLDE.game.chat().report("Brann", "sells gold").join().code())
          .isEqualTo("ACCEPTED");

      String number = admin("reports", "--about=Brann").lines().toList().get(1).split(" ", 2)[0];
      assertThat(admin("reports", number))
          .contains("by Ysolde of Brann: \"sells gold\"")
          .contains("[whisper] Brann to Ysolde: \"cheap \\\"gold\\\"\"");

      admin("kick", "Brann", "last", "warning");
      assertThat(brann.ended().join().message()).endsWith("kicked. Reason: last warning");
      assertThat(admin("ban", "Brann", "forever", "sells gold")).endsWith("is banned for good.\n");
      assertThatThrownBy(() -> auth.login("brann", "a long password"))
          .hasMessageContaining("banned for good. Reason: sells gold");
      admin("unban", "Brann");
      auth.login("brann", "a long password");

      admin("resolve", number, "dealt with", "--by=olive");
      assertThat(admin("reports").lines()).hasSize(1);
      assertThat(admin("reports", "--all")).contains("closed");
      assertThat(admin("reports", number)).endsWith("by olive: \"dealt with\"\n");
    }
  }

  @Test
  void guildIsRenamedAndDisbandedAndBothAreInTheLog() {
    Guild guild = YSOLDE.game.guild();
    assertThat(guild.create("Rude Words").join().code()).isEqualTo("ACCEPTED");
    var renamed = new CompletableFuture<Guild.State>();
    guild.onChange(
        state -> {
          if (state.name().equals("Guild 7")) {
            renamed.complete(state);
          }
        });

    assertThat(run("rename-guild", "Rude Words", "<b>", "why").output())
        .contains("name must be 1 to 32");
    assertThat(admin("rename-guild", "rude words", "Guild 7", "an", "offensive name"))
        .isEqualTo("\"Rude Words\" of main is renamed.\n");
    assertThat(renamed).succeedsWithin(Duration.ofSeconds(20));
    assertThat(run("disband-guild", "Rude Words", "why"))
        .isEqualTo(new Run(1, "throng: There is no guild of that name.\n"));
    assertThat(admin("disband-guild", "Guild 7", "again", "--realm=main", "--forfeit"))
        .endsWith("is disbanded.\n");

    assertThat(admin("log", "--deed=rename_guild"))
        .containsPattern("\"rude words -> Guild 7\" +\"an offensive name\" +done");
    assertThat(admin("log", "--deed=disband_guild", "--outcome=done"))
        .contains("main/Guild 7 (bank forfeit)");
  }

  @Test
  void mistakesAreNamed() {
    assertThat(run("kick", "Nemo", "why"))
        .isEqualTo(new Run(1, "throng: There is no character of that name.\n"));
    assertThat(run("ban", "Ysolde", "soon", "why").output()).contains("A duration is like");
    assertThat(run("ban", "Ysolde", "1h", "\033[2J").output()).contains("a control character");
    assertThat(run("role", "Ysolde").output()).contains("one of: player, moderator, gm, admin");
    assertThat(run("ban", "Ysolde", "1h").output()).contains("Missing required parameter");
  }

  private static String admin(String... arguments) {
    Run run = run(arguments);
    assertThat(run.status()).as(run.output()).isZero();
    return run.output();
  }

  private static Run run(String... arguments) {
    List<String> line = new ArrayList<>(List.of("admin"));
    line.addAll(List.of(arguments));
    line.add("--set=admin.port=" + node.endpoints().admin().getPort());
    line.add("--set=adminToken=" + node.adminToken());
    return Run.throng(line.toArray(String[]::new));
  }
}
