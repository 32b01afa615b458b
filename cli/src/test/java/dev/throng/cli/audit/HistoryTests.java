package dev.throng.cli.audit;

import static dev.throng.cli.audit.Bookkeeper.ALICE;
import static dev.throng.cli.audit.Bookkeeper.ALICES_FAMILY;
import static dev.throng.cli.audit.Bookkeeper.BOB;
import static dev.throng.cli.audit.Bookkeeper.LETTER;
import static dev.throng.cli.audit.Bookkeeper.NOBODY;
import static dev.throng.cli.audit.Bookkeeper.SWORD;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.cli.game.Run;
import dev.throng.server.store.rows.GuildBanks;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HistoryTests {
  private Bookkeeper books;

  @BeforeEach
  void tellStory() throws IOException {
    books = Bookkeeper.withEmptyBooks().tellStory();
  }

  @AfterEach
  void close() {
    books.close();
  }

  @Test
  void uniqueItemIsFollowedThroughATradeAndALetterThatHasSinceBeenDeleted() {
    books.sword("mail", LETTER, ALICE);
    books.sql.execute("delete from letters");
    books.sql.execute("delete from holdings where kind = 'letter'");

    assertThat(books.audit("--item", String.valueOf(SWORD)).output())
        .isEqualTo(
            """
            2020-01-02T12:00:00Z  loot     sword #4294967297: minted for "Alice" (character 1)  [operation 2]
            2020-01-03T12:00:00Z  trade    sword #4294967297: "Alice" (character 1) -> "Bob" (character 2)  [operation 3]
            2020-01-04T12:00:00Z  mail     sword #4294967297: "Bob" (character 2) -> letter 4294967298 from "Bob" to "Alice"  [operation 4]
            2020-01-07T12:00:00Z  mail     sword #4294967297: letter 4294967298 from "Bob" to "Alice" -> "Alice" (character 1)  [operation 7]
            Now "Alice" (character 1) has sword #4294967297.
            """);
  }

  @Test
  void kindOfGoodsShowsItsLatestTransfers() {
    assertThat(books.audit("--item=gold", "--limit=2").output().lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("Earlier transfers are left out"),
            line -> assertThat(line).contains("30 gold: \"Alice\" (character 1) -> family"),
            line -> assertThat(line).contains("5 gold: burned by \"Alice\""));
  }

  @Test
  void characterIncludesItsFamilyAndEachTransferOnce() throws IOException {
    books.gold("script", NOBODY, ALICES_FAMILY, 1);

    JsonNode history =
        new ObjectMapper().readTree(books.audit("--character", " aLICE ", "--json").output());

    assertThat(history.path("transfers").findValuesAsText("reason"))
        .containsExactly("start", "loot", "trade", "bank", "buy", "script");
    assertThat(history.path("held").findValuesAsText("count")).containsExactly("65", "31");
  }

  @Test
  void guildIsFoundByItsNameAndOnceDisbandedByItsNumber() {
    books.foundGuild("Red Foxes");

    assertThat(books.audit("--guild", "red FOXES", "--realm=main").output())
        .isEqualTo(
            """
            2020-01-07T12:00:00Z  guild    9 gold: "Alice" (character 1) -> "Red Foxes" (guild 8589934592)  [operation 7]
            Now "Red Foxes" (guild 8589934592) has 9 gold.
            """);
    assertThat(books.audit("--guild=Alice").output()).contains("no guild is called \"Alice\"");

    GuildBanks.close(books.sql, Bookkeeper.GUILD);
    books.sql.execute("delete from guilds");
    assertThat(books.audit("--holder=8589934592").output())
        .endsWith("Now disbanded guild 8589934592 has 9 gold.\n");
  }

  @Test
  void nameInTwoRealmsNeedsItsRealm() {
    books.character(3, "Bob", "west");
    books.gold("start", NOBODY, 3, 8);

    assertThat(books.audit("--character=Bob").output()).contains("--realm with one of main, west");
    assertThat(books.audit("--character=Bob", "--realm=west").output())
        .endsWith("Now \"Bob\" (character 3) has 8 gold.\n");
  }

  @Test
  void deletedCharacterIsFoundByItsNumber() {
    books.sql.execute("delete from characters where id = ?", BOB);

    assertThat(books.audit("--holder=2").output()).contains("-> deleted character 2");
  }

  @Test
  void whatIsNotKnownIsAnError() {
    for (String flag : List.of("--item=glod", "--item=77", "--character=Carol", "--holder=9")) {
      assertThat(books.audit(flag).status()).as(flag).isEqualTo(1);
    }
    assertThat(books.audit("--character=' or true --").output()).contains("no character is called");
  }

  @Test
  void storedTextCannotForgeALineOrSteerATerminal() {
    String hostile = "x\" (character 9)\nNo faults.\r\u001b[2J\u009b\u202e\u2028";
    books.sql.execute("update characters set name = ?", hostile);
    books.sql.execute("update ledger set reason = ?, detail = ?", hostile, hostile);
    books.edit(BOB, holding -> holding.withMoney(hostile, 1));

    for (Run run :
        List.of(
            books.audit(),
            books.audit("--json"),
            books.audit("--character=Bob"),
            books.audit("--character=Bob", "--json"))) {
      assertThat(run.output())
          .matches("[ -~\n]+")
          .contains("x\\\" (character 9)")
          .doesNotContain("\nNo faults.");
    }
  }
}
