package dev.throng.cli.cluster;

import static dev.throng.cli.cluster.Sailor.answer;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.client.play.Result;
import dev.throng.client.social.Chat;
import dev.throng.client.social.Guild;
import dev.throng.client.social.GuildBank;
import dev.throng.client.social.Person.Presence;
import dev.throng.client.social.Rank;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** A guild whose members are on both nodes, and its bank. */
abstract class GuildStories extends SocialStories {
  @Test
  void ranksBindAndTheRosterFollowsAMemberOnTheOtherNode() {
    List<Sailor> all = gather(eastIsle, westIsle, westIsle);
    Sailor ann = all.get(0);
    Sailor bob = all.get(1);
    Sailor cy = all.get(2);
    Guild anns = ann.game.guild();
    Guild bobs = bob.game.guild();
    formGuild("Terns", ann, bob);
    refused("NOT_INVITED", cy.game.guild().accept("Terns"));
    refused("NOT_PERMITTED", bobs.setMotd("Mutiny"));

    List<Rank> ranks = new ArrayList<>(anns.state().ranks());
    ranks.add(1, Rank.named("Herald").withPermissions(Set.of(Rank.Permission.SET_MOTD)));
    done(anns.setRanks(ranks), anns.openRoster());
    Rank herald = rank(ann, "Herald");
    done(anns.setRank(bob.name(), herald));
    eventually(() -> assertThat(bobs.state().rank()).isEqualTo(herald));
    done(bobs.setMotd("We sail at dawn"));
    refused("NOT_PERMITTED", bob.game.chat().say(Chat.GUILD, "Ahoy"));
    refused("NOT_PERMITTED", bobs.kick(ann.name()));
    eventually(() -> assertThat(anns.state().motd()).isEqualTo("We sail at dawn"));
    assertListed(anns, bob, herald, Presence.ONLINE, westIsle);

    bob.leave();
    assertListed(anns, bob, herald, Presence.OFFLINE, "");
  }

  @Test
  void ofTwoOfficersWhoWithdrawOneSwordAtOnceOneGetsIt() {
    List<Sailor> all = gather(eastIsle, eastIsle, westIsle);
    Sailor leader = all.getFirst();
    List<Sailor> officers = all.subList(1, 3);
    formGuild("Petrels", leader, officers.get(0), officers.get(1));
    Rank officer = rank(leader, "Officer");
    officers.forEach(each -> done(leader.game.guild().setRank(each.name(), officer)));
    long sword = leader.forge();
    done(leader.game.guildBank().deposit(leader.belongings().find("sword").orElseThrow(), 0));
    for (Sailor each : officers) {
      eventually(() -> assertThat(each.game.guild().state().rank()).isEqualTo(officer));
      done(each.game.guildBank().open(0));
      eventually(() -> assertThat(contents(each).items()).hasSize(1));
    }
    GuildBank.Lot lot = contents(officers.getFirst()).items().getFirst();

    // So that each node has begun before it could hear of the other.
    east.toDatabase().delay(Duration.ofMillis(50));
    west.toDatabase().delay(Duration.ofMillis(50));
    List<CompletableFuture<Result>> tries =
        officers.stream().map(each -> each.game.guildBank().withdraw(lot, 0)).toList();
    int won = answer(tries.getFirst()).accepted() ? 0 : 1;

    done(tries.get(won));
    refused("CHANGED", tries.get(1 - won));
    assertThat(officers.get(won).swords()).containsExactly(sword);
    assertThat(officers.get(1 - won).swords()).isEmpty();
    for (Sailor each : all) {
      eventually(
          () -> {
            assertThat(contents(each).items()).isEmpty();
            assertThat(contents(each).log())
                .extracting(GuildBank.Entry::name, GuildBank.Entry::count)
                .containsExactly(tuple(officers.get(won).name(), -1L), tuple(leader.name(), 1L));
          });
    }
  }

  private static Rank rank(Sailor member, String name) {
    return member.game.guild().state().ranks().stream()
        .filter(it -> it.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static GuildBank.Contents contents(Sailor member) {
    return member
        .game
        .guildBank()
        .contents()
        .orElseThrow(() -> new AssertionError(member.name() + " sees no bank"));
  }

  private static void assertListed(
      Guild guild, Sailor member, Rank rank, Presence presence, String map) {
    eventually(
        () ->
            assertThat(guild.roster())
                .hasSize(2)
                .extracting(
                    it -> it.person().name(),
                    Guild.Member::rank,
                    it -> it.person().presence(),
                    it -> it.person().map())
                .contains(tuple(member.name(), rank.id(), presence, map)));
  }
}
