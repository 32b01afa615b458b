package dev.throng.cli.cluster;

import static dev.throng.cli.cluster.Sailor.answer;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.client.play.Result;
import dev.throng.client.social.Guild;
import dev.throng.client.social.Party;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** What the stories of social life share. In each, the players are on both zone nodes. */
abstract class SocialStories extends Stories {
  final String eastIsle = cluster.isleOn(east);
  final String westIsle = cluster.isleOn(west);

  /** One newcomer to each of these maps, all at once, who have been told where they may talk. */
  List<Sailor> gather(String... maps) {
    List<Callable<Sailor>> entries =
        Stream.of(maps).<Callable<Sailor>>map(map -> () -> cluster.newcomerTo(map)).toList();
    return Race.of(entries).stream().map(entry -> settled(entry.join())).toList();
  }

  static Sailor settled(Sailor sailor) {
    eventually(() -> assertThat(sailor.game.chat().state().channels()).isNotEmpty());
    return sailor;
  }

  /** They may all be under way at once. Those of one player are done in order. */
  @SafeVarargs
  static void done(CompletableFuture<Result>... actions) {
    for (CompletableFuture<Result> action : actions) {
      Result result = answer(action);
      assertThat(result.code()).as(result.message()).isEqualTo("ACCEPTED");
    }
  }

  /** Gives the reason, which every refusal has. */
  static String refused(String code, CompletableFuture<Result> action) {
    Result result = answer(action);
    assertThat(result.code()).as(result.message()).isEqualTo(code);
    assertThat(result.message()).isNotBlank();
    return result.message();
  }

  /** Repeats an action until word of someone's entry on another node has come to this one. */
  static CompletableFuture<Result> onceOnline(Supplier<CompletableFuture<Result>> action) {
    return CompletableFuture.completedFuture(
        Awaitility.await()
            .dontCatchUncaughtExceptions()
            .atMost(Duration.ofMinutes(2))
            .pollDelay(Duration.ZERO)
            .until(() -> answer(action.get()), result -> !result.code().equals("OFFLINE")));
  }

  static void formParty(Sailor leader, Sailor member) {
    done(onceOnline(() -> leader.game.party().invite(member.name())));
    eventually(
        () ->
            assertThat(member.game.party().state().invitations())
                .extracting(Party.Invitation::from)
                .containsExactly(leader.name()));
    done(member.game.party().accept(leader.name()));
    assertParty(leader, member);
  }

  /** Each of them is shown just these members. */
  static void assertParty(Sailor... members) {
    List<String> names = Stream.of(members).map(Sailor::name).toList();
    for (Sailor member : members) {
      eventually(
          () ->
              assertThat(member.game.party().state().members())
                  .extracting(it -> it.person().name())
                  .containsExactlyInAnyOrderElementsOf(names));
    }
  }

  static void formGuild(String name, Sailor leader, Sailor... members) {
    done(leader.game.guild().create(name));
    for (Sailor member : members) {
      done(leader.game.guild().invite(member.name()));
      eventually(
          () ->
              assertThat(member.game.guild().state().invitations())
                  .extracting(Guild.Invitation::guild, Guild.Invitation::from)
                  .containsExactly(tuple(name, leader.name())));
      done(member.game.guild().accept(name));
    }
    eventually(
        () -> assertThat(leader.game.guild().state().members()).isEqualTo(1 + members.length));
  }
}
