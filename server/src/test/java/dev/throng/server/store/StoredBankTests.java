package dev.throng.server.store;

import static dev.throng.server.store.Deal.gold;
import static dev.throng.server.store.TestEconomy.ANN;
import static dev.throng.server.store.TestEconomy.CAT;
import static dev.throng.server.store.TestEconomy.GUILD;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.engine.goods.BankEntry;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Holding;
import dev.throng.server.store.rows.GuildBanks;
import dev.throng.server.store.social.guild.GuildStore;
import dev.throng.server.store.social.guild.LockedGuild;
import dev.throng.server.zone.CharacterStore.Commit;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A guild's bank in PostgreSQL, which holds Ann's sword and 90 of her gold. Commits here are under
 * no rules, so only the store's own checks stand between them and a duplicate.
 */
class StoredBankTests extends ThreeTraders {
  private static final long DAY_MS = Duration.ofDays(1).toMillis();
  private static final long NOON = 22_000 * DAY_MS + DAY_MS / 2;

  private long commits;

  @BeforeEach
  void fill() {
    commits = 1;
    assertThat(isWritten(ann, it -> it.donate(sword, seenBy(ann), NOON))).isTrue();
    assertThat(isWritten(ann, it -> it.donate(gold(90), seenBy(ann), NOON + 1))).isTrue();
  }

  @Test
  void bankIsReadAsItWasWritten() {
    assertThat(draws(bob, 7, NOON + 2)).isTrue();

    BankReply.Seen bank = seenBy(bob);
    assertThat(bank.guildName()).isEqualTo("Foxes");
    assertThat(bank.version()).isEqualTo(3);
    assertThat(bank.contents().stacks().values()).containsExactly(sword);
    assertThat(bank.contents().money("gold")).isEqualTo(83);
    assertThat(bank.access().left(List.of("gold"), NOON)).isEqualTo(23);
    assertThat(bank.log())
        .containsExactly(
            new BankEntry("Bob", "gold", -7, NOON + 2),
            new BankEntry("Ann", "gold", 90, NOON + 1),
            new BankEntry("Ann", "sword", 1, NOON));
    assertThat(holderOf(sword)).isEqualTo(GUILD);
    assertThat(node.characters.askBank(CAT).join()).isEqualTo(new BankReply.NoGuild());
  }

  @ParameterizedTest(name = "in one batch: {0}")
  @ValueSource(booleans = {false, true})
  void secondOfTwoWhoTakeTheSameItemIsOvertaken(boolean together) {
    Commit anns = Deal.by(ann).draw(sword, seenBy(ann), NOON).numbered(9);
    Commit bobs = Deal.by(bob).draw(sword, seenBy(bob), NOON).numbered(9);

    if (together) {
      node.write(anns, bobs);
    } else {
      anotherNode().write(anns);
      node.write(bobs);
    }

    assertThat(ann.news()).containsExactly("committed 9");
    assertThat(bob.news()).containsExactly("refused 9");
    assertThat(node.count("store.goods.commits", "result", "overtaken")).isOne();
    assertThat(holderOf(sword)).isEqualTo(ANN);
    assertThat(seenBy(bob).access().left(List.of(), NOON)).isEqualTo(2);
  }

  @Test
  void nodeThatComesWhileAnotherIsCommittingIsRefusedAtOnce() throws IOException {
    Commit bobs = Deal.by(bob).draw(sword, seenBy(bob), NOON).numbered(9);
    try (HikariDataSource pool = TestEconomy.poolAt(economy.database.url())) {
      var other = new SteppedNode(pool, () -> 0, locks());
      node.atCommit =
          commit -> {
            other.write(bobs);
            assertThat(bob.news()).containsExactly("refused 9");
            commit.run();
          };

      assertThat(isWritten(ann, it -> it.draw(sword, seenBy(ann), NOON))).isTrue();
    }

    assertThat(holderOf(sword)).isEqualTo(ANN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "delete from guild_members where character_id = 2",
        "update guild_members set guild = 7 where character_id = 2",
        "update guild_members set rank = 3 where character_id = 2",
        "update guild_ranks set permissions = '{deposit}'",
        "update guild_ranks set money_a_day = '{\"gold\": 9}'",
        "update guild_ranks set money_a_day = '[]'"
      })
  void rightThatHasGoneSinceTheBankWasReadCountsForNothing(String change) {
    BankReply.Seen bank = seenBy(bob);
    economy.execute(change);

    assertThat(isWritten(bob, it -> it.draw(gold(10), bank, NOON))).isFalse();
  }

  @Test
  void memberOfAnotherGuildCannotUseThisOnesBank() {
    economy.execute(
        """
        insert into guilds (id, realm, name, leader, founded_at) values (7, 'r', 'Owls', 3, now());
        insert into guild_ranks (guild, id, place, name, permissions) values (7, 1, 0, 'Boss', '{}');
        insert into guild_members (character_id, guild, rank, joined_at) values (3, 7, 1, now())
        """);

    assertThat(isWritten(cat, it -> it.draw(sword, seenBy(ann), NOON))).isFalse();
  }

  @Test
  void daysUseOutlastsLeavingAndAChangeOfRankButNotMidnight() {
    assertThat(draws(bob, 20, NOON)).isTrue();
    economy.execute(
        """
        delete from guild_members where character_id = 2;
        update guild_ranks set permissions = '{withdraw}', money_a_day = '{"gold": 25}' where id = 3;
        insert into guild_members (character_id, guild, rank, joined_at)
        select 2, id, 3, now() from guilds
        """);

    assertThat(draws(bob, 6, NOON)).isFalse();
    assertThat(draws(bob, 5, NOON)).isTrue();
    assertThat(draws(bob, 1, NOON + DAY_MS / 2 - 1)).isFalse();
    assertThat(draws(bob, 25, NOON + DAY_MS / 2)).isTrue();
    assertThat(draws(bob, 1, NOON)).as("on a node whose clock is behind").isFalse();
  }

  @Test
  void commitsOfOneBatchShareTheAllowance() {
    BankReply.Seen bank = seenBy(bob);
    Commit first = Deal.by(bob).draw(gold(20), bank, NOON).numbered(8);
    var next =
        new BankReply.Seen(
            "", bank.access(), 3, first.commit().banks().getFirst().after(), List.of());

    node.write(first, Deal.by(bob).draw(gold(20), next, NOON).numbered(9));

    assertThat(bob.news()).containsExactly("committed 8", "refused 9");
  }

  @Test
  void logAndTakingsDoNotGrow() {
    assertThat(draws(bob, 1, NOON)).isTrue();
    for (int i = 0; i < BankEntry.KEPT; i++) {
      assertThat(draws(ann, 1, NOON + 2 * DAY_MS)).isTrue();
    }

    assertThat(seenBy(bob).log()).hasSize(BankEntry.KEPT).allMatch(it -> it.name().equals("Ann"));
    assertThat(economy.select("select character_id from guild_takings")).containsExactly("1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"kick", "demotion", "disbanding"})
  void withdrawalDuringAChangeToTheGuildIsRefusedAndSoIsItsRetry(String deed) {
    BankReply.Seen bank = seenBy(bob);
    UnaryOperator<Deal> taking = it -> it.draw(sword, bank, NOON);

    govern(
        guild -> {
          switch (deed) {
            case "kick" -> guild.remove(bob.id);
            case "demotion" -> guild.setRank(bob.id, guild.ranks().getLast());
            default -> guild.disband();
          }
          assertThat(seenBy(bob)).as("not yet committed").isEqualTo(bank);
          assertThat(isWritten(bob, taking)).isFalse();
        });

    assertThat(isWritten(bob, taking)).isFalse();
    assertThat(holderOf(sword)).isEqualTo(GUILD);
  }

  @Test
  void withdrawalThatMetAHarmlessChangePassesAtItsNextTry() {
    govern(
        guild -> {
          guild.setMotd("Raid at eight");
          assertThat(draws(bob, 30, NOON)).isFalse();
        });

    assertThat(draws(bob, 30, NOON)).isTrue();
  }

  @Test
  void depositCannotSlipInOnceADisbandingHasFoundTheBankEmpty() {
    assertThat(draws(ann, 90, NOON)).isTrue();
    assertThat(isWritten(ann, it -> it.draw(sword, seenBy(ann), NOON))).isTrue();
    BankReply.Seen bank = seenBy(ann);

    govern(
        guild -> {
          assertThat(guild.hasGoods()).isFalse();
          assertThat(isWritten(ann, it -> it.donate(sword, bank, NOON))).isFalse();
          guild.disband();
        });

    assertThat(isWritten(ann, it -> it.donate(sword, bank, NOON))).isFalse();
    assertThat(holderOf(sword)).isEqualTo(ANN);
  }

  @Test
  void guildThatEndsWithGoodsKeepsThemAndNothingElse() {
    assertThat(draws(bob, 1, NOON)).isTrue();

    govern(LockedGuild::disband);

    assertThat(economy.holding(GUILD).money("gold")).isEqualTo(89);
    assertThat(
            economy.select(
                "select guild from guild_takings union select guild from guild_bank_log"))
        .isEmpty();
  }

  @Test
  void bankIsEmptyIfItIsUnusedOrAllHasBeenTakenOut() {
    assertThat(draws(ann, 90, NOON)).isTrue();
    try (Handle sql = Jdbi.open(economy.database.url())) {
      assertThat(GuildBanks.isEmpty(sql, GUILD + 1)).isTrue();
      assertThat(GuildBanks.isEmpty(sql, GUILD)).isFalse();
      assertThat(isWritten(ann, it -> it.draw(sword, seenBy(ann), NOON))).isTrue();
      assertThat(GuildBanks.isEmpty(sql, GUILD)).isTrue();

      sql.begin().execute("update holdings set contents = '{\"v\": 9}' where holder = ?", GUILD);
      assertThat(GuildBanks.isEmpty(sql, GUILD)).as("one that cannot be read").isFalse();
      sql.rollback();
    }
  }

  /** In a transaction of the guild's own, which is open until this returns. */
  private void govern(Consumer<LockedGuild> deed) {
    var _ =
        new GuildStore(Jdbi.create(economy.database.url()))
            .change(
                NOON,
                change -> {
                  deed.accept(change.lock(GUILD).orElseThrow());
                  return true;
                });
  }

  private BankReply.Seen seenBy(Trader member) {
    return (BankReply.Seen) node.characters.askBank(member.id).join();
  }

  private boolean draws(Trader member, long gold, long atMs) {
    return isWritten(member, it -> it.draw(gold(gold), seenBy(member), atMs));
  }

  /** A refusal takes the trader's working view back, as it would a zone's. */
  private boolean isWritten(Trader member, UnaryOperator<Deal> deal) {
    Holding own = member.own;
    long follows = member.follows;
    node.write(deal.apply(Deal.by(member)).numbered(++commits));
    if (member.news().equals(List.of("committed " + commits))) {
      return true;
    }
    member.own = own;
    member.follows = follows;
    return false;
  }
}
