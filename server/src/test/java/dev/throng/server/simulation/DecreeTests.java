package dev.throng.server.simulation;

import static dev.throng.server.simulation.Guildhall.deed;
import static dev.throng.server.simulation.Guildhall.guildOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.social.moderation.Crier;
import dev.throng.server.store.social.moderation.Decrees;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.text.Names;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An operator and a guild, whose leader Ada and member Bob are on two nodes. */
class DecreeTests {
  private static final Decrees DECREES = Precinct.STORE.decrees();

  private static Game game;

  private final Precinct precinct = new Precinct(game);
  private final Commons commons = precinct.commons;
  private final Player ada = commons.inTown("Ada");
  private final Player bob = commons.inHarbour("Bob");
  private final Player cy = commons.inTown("Cy");

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  @BeforeEach
  void found() {
    Guildhall.found(commons, "Louts", ada, bob);
  }

  @Test
  void newNameReachesEveryMemberIsGuardedAndFreesTheOld() {
    assertThat(rename("louts", "Owls")).isEqualTo(Verdict.ACCEPTED);

    assertThat(List.of(ada, bob)).allMatch(it -> guildOf(it).getName().equals("Owls"));
    assertThat(Precinct.notices(bob)).endsWith("news");
    assertThat(Precinct.notices(cy)).isEmpty();
    assertThat(commons.act(cy, deed(GuildAction.Deed.CREATE, "OWLS")).getVerdict())
        .isEqualTo(Verdict.ALREADY);
    commons.succeed(cy, deed(GuildAction.Deed.CREATE, "Louts"));
    assertThat(rename("Owls", "OWLS")).as("its own keys").isEqualTo(Verdict.ACCEPTED);
  }

  @Test
  void nameThatLooksLikeAnothersIsRefusedAndChangesNothing() {
    Guildhall.found(commons, "Owls", cy);
    String keys = "select name_key || ' ' || guild from guild_names order by 1";
    List<String> before = Commons.DATABASE.select(keys);

    assertThat(rename("Louts", "Ow1s")).isEqualTo(Verdict.ALREADY);

    assertThat(Commons.DATABASE.select(keys)).isEqualTo(before);
    assertThat(precinct.log()).containsExactly("olive operator rename_guild  refused");
  }

  @Test
  void guildWithGoodsIsDisbandedOnlyIfTheyAreForfeit() {
    Commons.DATABASE.execute(
        "insert into holdings (holder, kind, contents) select id, 'guild', cast(? as json) from guilds",
        "{\"v\": 1, \"purse\": {\"gold\": 1}}");

    assertThat(disband(false)).isEqualTo(Verdict.UNAVAILABLE);
    assertThat(guildOf(bob).getName()).isEqualTo("Louts");
    assertThat(disband(true)).isEqualTo(Verdict.ACCEPTED);

    assertThat(List.of(ada, bob)).allMatch(it -> guildOf(it).getName().isEmpty());
    assertThat(disband(true)).isEqualTo(Verdict.UNKNOWN);
  }

  private Verdict rename(String from, String to) {
    return spread(DECREES.rename(order(Deed.RENAME_GUILD), named(from), to, Names.keys(to)));
  }

  private Verdict disband(boolean forfeit) {
    return spread(DECREES.disband(order(Deed.DISBAND_GUILD), named("Louts"), forfeit));
  }

  /** As the admin API does. */
  private Verdict spread(Checked<Decrees.Enacted> result) {
    return switch (result) {
      case Checked.Failed<Decrees.Enacted>(var refusal) -> refusal.verdict();
      case Checked.Passed<Decrees.Enacted>(var enacted) -> {
        SimNode node = ada.node();
        new Crier(node.means.peers(), node.membership.roll())
            .tellOfGuild(enacted.concerned(), "news");
        precinct.realm.run(0.5);
        yield Verdict.ACCEPTED;
      }
    };
  }

  private Order order(Deed deed) {
    return new Order(Order.Agent.operator("olive"), deed, null, "", "rudeness", precinct.now());
  }

  private static Decrees.Named named(String name) {
    return new Decrees.Named(null, Names.loginKey(name));
  }
}
