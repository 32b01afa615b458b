package dev.throng.server.social.guild;

import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.ALREADY;
import static dev.throng.protocol.message.Verdict.NOT_INVITED;
import static dev.throng.protocol.message.Verdict.NOT_PERMITTED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static dev.throng.server.social.guild.Court.MEMBER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.document.DocumentException;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.store.Eventually;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Two deeds at once. The first holds its commit until the second is waiting for one of its locks.
 */
@Timeout(120)
class GuildRaceTests {
  private final Court court;

  GuildRaceTests() throws DocumentException {
    court = new Court();
    court.does("Bob", it -> Recruiting.invite(it, "Eve"));
  }

  @Test
  void lastPlaceGoesToOne() {
    court.does("Bob", it -> Recruiting.invite(it, "Fay"));

    assertThat(during("Eve", joining("Owls"), "Fay", joining("Owls"))).isEqualTo(NO_ROOM);
    assertThat(court.tries("Bob", it -> Recruiting.invite(it, "Gus"))).isEqualTo(NO_ROOM);
  }

  @Test
  void characterJoinsOneOfTwoGuilds() {
    court.does("Fay", it -> Tenure.create(it, "Foxes"));
    court.does("Fay", it -> Recruiting.invite(it, "Eve"));

    assertThat(during("Eve", joining("Foxes"), "Eve", joining("Owls"))).isEqualTo(ALREADY);
    assertThat(court.select("select guild from guild_invitations")).isEmpty();
  }

  @Test
  void nameGoesToOneOfTwoFoundersWhoseSpellingsLookAlike() {
    assertThat(
            during(
                "Fay",
                it -> Tenure.create(it, "Apes"),
                "Gus",
                it -> Tenure.create(it, "\u0410pes")))
        .isEqualTo(ALREADY);
    assertThat(court.select("select distinct guild from guild_names")).hasSize(2);
  }

  @Test
  void invitationThatIsBeingWithdrawnAdmitsNobody() {
    assertThat(during("Bob", it -> Recruiting.withdraw(it, "Eve"), "Eve", joining("Owls")))
        .isEqualTo(NOT_INVITED);
  }

  @Test
  void nobodyJoinsAGuildThatIsBeingDisbanded() {
    assertThat(during("Ada", it -> Tenure.disband(it, "Owls"), "Eve", joining("Owls")))
        .isEqualTo(NOT_INVITED);
    assertThat(court.members()).isEmpty();
  }

  @Test
  void disbandingWaitsForADepositThatIsUnderWayAndIsRefused() {
    court.execute("begin");
    court.execute("select from guilds for no key update"); // As the lane does.
    court.fillBank();
    var disbanding =
        CompletableFuture.supplyAsync(() -> court.tries("Ada", it -> Tenure.disband(it, "Owls")));
    awaitRival();
    court.execute("commit");

    assertThat(disbanding.join()).isEqualTo(UNAVAILABLE);
  }

  @Test
  void officerWhoIsBeingDemotedOrRemovedHasNoPower() {
    Function<Sitting, Outcome> kick = it -> Governing.kick(it, "Di");

    assertThat(during("Ada", it -> Governing.setRank(it, "Bob", MEMBER), "Bob", kick))
        .isEqualTo(NOT_PERMITTED);
    assertThat(during("Ada", it -> Governing.kick(it, "Cy"), "Cy", kick)).isEqualTo(NOT_PERMITTED);
  }

  @Test
  void heirWhoLeavesAsItIsCrownedPassesTheLeadOn() {
    assertThat(during("Ada", Court::leave, "Cy", Court::leave)).isEqualTo(ACCEPTED);
    assertThat(court.members()).containsExactly("Bob Leader", "Di Member");
  }

  @Test
  void characterThatIsDeletedAsItJoinsOrIsCrownedLeavesNoTrace() {
    during("Eve", joining("Owls"), () -> court.delete("Eve"));
    during("Ada", it -> Tenure.passLead(it, "Di", Set.of()), () -> court.delete("Di"));
    during("Bob", it -> Recruiting.invite(it, "Fay"), () -> court.delete("Fay"));

    assertThat(court.members()).containsExactly("Ada Leader", "Bob Officer", "Cy Officer");
    assertThat(court.select("select guild from guild_invitations")).isEmpty();
    assertThat(court.tries("Fay", it -> Tenure.create(it, "Ghosts"))).isEqualTo(UNKNOWN);
  }

  private static Function<Sitting, Outcome> joining(String guild) {
    return it -> Recruiting.accept(it, guild);
  }

  private Verdict during(
      String first,
      Function<Sitting, Outcome> deed,
      String second,
      Function<Sitting, Outcome> rival) {
    return during(first, deed, () -> court.tries(second, rival));
  }

  private <T> T during(String first, Function<Sitting, Outcome> deed, Supplier<T> rival) {
    var go = new CompletableFuture<Void>();
    CompletableFuture<T> result = go.thenApplyAsync(_ -> rival.get());
    court.does(
        first,
        sitting -> {
          Outcome outcome = deed.apply(sitting);
          go.complete(null);
          awaitRival();
          return outcome;
        });
    return result.join();
  }

  private void awaitRival() {
    Eventually.holds(
        "the rival waits",
        () -> !court.select("select pid from pg_locks where not granted").isEmpty());
  }
}
