package dev.throng.server.simulation;

import static dev.throng.server.simulation.Chatter.command;
import static dev.throng.server.simulation.Chatter.lines;
import static dev.throng.server.simulation.Chatter.say;
import static dev.throng.server.simulation.Chatter.texts;
import static dev.throng.server.simulation.Chatter.whisper;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Chat;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.MailList;
import dev.throng.protocol.message.MailPage;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.PartyAction;
import dev.throng.protocol.message.PlayerReport;
import dev.throng.protocol.message.Value;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.store.social.moderation.Deed;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tries every way in which a player can write. Ada leads a guild and a party, on another node. */
class GateTests {
  private static final Map<String, String> FILES =
      Map.of(
          "words/all.txt",
          "idiot\n",
          "rules/text.yaml",
          """
          version: 1
          commands: {shout: {description: Shouts.}}
          messages:
            sign: {id: 1000, perSecond: 100, fields: {words: {type: text, speech: true}}}
          """,
          "scripts/text.lua",
          """
          for _, use in ipairs({"chat", "whisper", "command", "mail_subject", "mail_body",
              "message", "guild_name", "guild_motd", "guild_note"}) do
            on("writing", use, function(zone, event)
              if event.text == "gold" then zone:refuse_text("No selling.") end
              if event.text == "crash" then error("as a test") end
              if event.text == "hi" then zone:rewrite_text("ahoy") end
            end)
          end
          on("command", "shout", function() end)
          on("message", "sign", function(zone, event) event.player:tell(event.fields.words) end)
          """);

  private static Game game;

  private final Precinct precinct = new Precinct(game);
  private final Commons commons = precinct.commons;
  private final TestRealm realm = precinct.realm;
  private final Player bob = commons.inTown("Bob");
  private final Player ada = commons.inHarbour("Ada");

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder, FILES);
  }

  @Test
  void muteHoldsEverywhereAfterARelogAndOnAnotherNodeButNotForAReport() {
    gather();
    precinct.impose(Deed.MUTE, ada, Duration.ofHours(1));
    var _ = precinct.spread();
    realm.run(0.1);
    assertEveryWay(ada, "hello", Verdict.MUTED);

    ada.leave();
    realm.run(1);
    Player again = Isles.again(realm, ada);
    Isles.go(realm, again, Isles.WAY_OUT, "town");
    assertThat(again.node()).isSameAs(bob.node());
    assertEveryWay(again, "hello", Verdict.MUTED);
    assertThat(commons.act(again, say("world", "hello")).getMessage())
        .isEqualTo("You are muted until 2030-01-01 01:01 UTC: rudeness");
    commons.succeed(again, report("he started it"));
    assertThat(bob.heard.toString()).doesNotContain("hello");

    realm.wallOrigin = realm.wallOrigin.plus(Duration.ofHours(1));
    commons.succeed(again, say("world", "hello"));
  }

  @Test
  void whatIsNoTextOrTooLongIsRefusedEverywhere() {
    gather();
    for (String text :
        List.of("x\0", "x\033[2J", "x\uFFFD", "x\uE000", "x\uFFFC", "x".repeat(1_001))) {
      assertEveryWay(ada, text, Verdict.INVALID);
      assertThat(commons.act(ada, report(text)).getVerdict()).isEqualTo(Verdict.INVALID);
    }

    assertThat(lines(bob, "world")).isEmpty();
    commons.succeed(ada, say("world", "𠮷".repeat(300)));
    assertThat(texts(bob, "world")).containsExactly("𠮷".repeat(300));
  }

  @Test
  void textIsCleanedAndMaskedInAnyLocaleAndStaysAPlayers() {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      gather();
      String raw = "IDIOT\r\n[System] \u202E<b>free\u200B 😀";
      String clean = "***** [System] <b>free 😀";
      for (var action :
          List.of(say("world", raw), whisper("BOB", raw), letter(raw, raw), motd(raw), sign(raw))) {
        commons.succeed(ada, action);
      }
      commons.succeed(bob, Action.newBuilder().setMailList(MailList.getDefaultInstance()));

      assertThat(List.of(lines(bob, "world").getFirst(), lines(bob, "whisper").getFirst()))
          .allMatch(line -> line.getText().equals(clean) && line.getSender().equals("Ada"))
          .allMatch(line -> line.getSource() == ChatLine.Source.PLAYER && !line.getStaff());
      MailPage.Letter letter =
          Commons.told(bob, Envelope::hasMailPage, Envelope::getMailPage).getLast().getLetters(0);
      assertThat(letter.getSubject()).isEqualTo(clean);
      assertThat(letter.getBody()).isEqualTo(clean.replace("* ", "*\n"));
      assertThat(letter.getFromGame()).isFalse();
      assertThat(Commons.told(ada, Envelope::hasGuild, Envelope::getGuild).getLast().getMotd())
          .isEqualTo(clean);
      assertThat(ada.heard.toString()).doesNotContain("IDIOT");
      assertThat(commons.act(ada, say("notice", "free gold")).getVerdict())
          .isNotEqualTo(Verdict.ACCEPTED);
      for (String name : List.of("IDIOT CLUB", "ADMIN", "The Staff")) {
        assertThat(commons.act(bob, guild(GuildAction.Deed.CREATE, name, "")).getVerdict())
            .isEqualTo(Verdict.FILTERED);
      }
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void scriptsSeeEveryTextAndOneThatFailsRefusesIt() {
    gather();
    ways()
        .forEach(
            (way, write) -> {
              ActionResult result = commons.act(ada, write.apply("gold"));
              assertThat(result.getVerdict()).as(way).isEqualTo(Verdict.FILTERED);
              assertThat(result.getMessage()).isEqualTo("No selling.");
              realm.run(0.7);
            });
    assertThat(commons.act(ada, say("world", "crash")).getVerdict())
        .isEqualTo(Verdict.SCRIPT_FAILED);
    commons.succeed(ada, say("world", "hi"));

    assertThat(texts(bob, "world")).containsExactly("ahoy");
  }

  @Test
  void burstPassesAndThenOneRateHoldsForAllWaysOfWriting() {
    List<Action.Builder> mixed = List.of(whisper("Bob", "a"), sign("a"), command("shout", "a"));
    var results =
        IntStream.range(0, 12)
            .mapToObj(i -> commons.begin(ada, mixed.get(i % mixed.size())))
            .toList();
    realm.run(0.9);

    assertThat(results)
        .map(result -> result.join().orElseThrow())
        .filteredOn(result -> result.getVerdict() != Verdict.ACCEPTED)
        .map(ActionResult::getMessage)
        .containsExactly(
            "You are writing too fast. Wait a second.", "You are writing too fast. Wait a second.");
    realm.run(0.5);
    commons.succeed(ada, say("world", "again"));
  }

  private void gather() {
    commons.succeed(ada, guild(GuildAction.Deed.CREATE, "Gulls", ""));
    commons.succeed(ada, party(PartyAction.Deed.INVITE, "Bob"));
    commons.succeed(bob, party(PartyAction.Deed.ACCEPT, "Ada"));
  }

  private void assertEveryWay(Player writer, String text, Verdict expected) {
    ways()
        .forEach(
            (way, write) -> {
              var result = commons.begin(writer, write.apply(text));
              realm.run(0.25);
              assertThat(result.getNow(null).orElseThrow().getVerdict())
                  .as("%s: %s", way, result)
                  .isEqualTo(expected);
            });
  }

  private static Map<String, Function<String, Action.Builder>> ways() {
    Map<String, Function<String, Action.Builder>> ways = new TreeMap<>();
    for (String channel : List.of("nearby", "map", "world", "party", "guild")) {
      ways.put(channel, text -> say(channel, text));
    }
    ways.put("emote", GateTests::emote);
    ways.put("whisper", text -> whisper("Bob", text));
    ways.put("command", text -> command("shout", text));
    ways.put("subject", text -> letter(text, ""));
    ways.put("body", text -> letter("", text));
    ways.put("message", GateTests::sign);
    ways.put("guild name", text -> guild(GuildAction.Deed.CREATE, text, ""));
    ways.put("motd", GateTests::motd);
    ways.put("note", text -> guild(GuildAction.Deed.SET_NOTE, "Ada", text));
    return ways;
  }

  private static Action.Builder emote(String text) {
    return Action.newBuilder()
        .setChat(Chat.newBuilder().setChannel("nearby").setText(text).setEmote(true));
  }

  private static Action.Builder letter(String subject, String body) {
    return Action.newBuilder()
        .setMailSend(MailSend.newBuilder().setTo("Bob").setSubject(subject).setBody(body));
  }

  private static Action.Builder sign(String text) {
    Value words = Value.newBuilder().setText(text).build();
    return Action.newBuilder()
        .setGameMessage(GameMessage.newBuilder().setId(1_000).putFields("words", words));
  }

  private static Action.Builder motd(String text) {
    return guild(GuildAction.Deed.SET_MOTD, "", text);
  }

  private static Action.Builder guild(GuildAction.Deed deed, String name, String text) {
    return Action.newBuilder()
        .setGuild(GuildAction.newBuilder().setDeed(deed).setName(name).setText(text));
  }

  private static Action.Builder party(PartyAction.Deed deed, String name) {
    return Action.newBuilder().setParty(PartyAction.newBuilder().setDeed(deed).setName(name));
  }

  private static Action.Builder report(String reason) {
    return Action.newBuilder()
        .setReport(PlayerReport.newBuilder().setName("Bob").setReason(reason));
  }
}
