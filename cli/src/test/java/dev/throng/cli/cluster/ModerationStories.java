package dev.throng.cli.cluster;

import static dev.throng.cli.cluster.Sailor.answer;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.client.auth.ApiException;
import dev.throng.client.game.GameEnd;
import dev.throng.client.social.Chat;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A GM on one node deals with players on the other, and an operator reads of it on a third. */
abstract class ModerationStories extends SocialStories {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Test
  void reportLeadsToAMuteASummonsAndAKickWhichAreAllInTheLog() throws Exception {
    List<Sailor> all = gather(eastIsle, eastIsle, westIsle, westIsle);
    Sailor gm = appoint(all.get(0));
    Sailor ann = all.get(1);
    Sailor pest = all.get(2);
    Sailor stowaway = all.get(3);
    Chat orders = gm.game.chat();

    done(onceOnline(() -> pest.game.chat().whisper(ann.name(), "Give me your pies")));
    ann.awaitLine("Give me your pies");
    done(ann.game.chat().report(pest.name(), "Threats"));
    String report = json("reports", "--about", pest.name()).at("/reports/0/id").asText();
    gm.awaitLine(
        "%s has reported %s. Read it with /reports %s".formatted(ann.name(), pest.name(), report));
    assertThat(cluster.admin("reports", report)).contains("Threats", "Give me your pies", westIsle);

    refused("NOT_PERMITTED", ann.game.chat().command("mute", pest.name() + " 1h Revenge"));
    done(orders.command("mute", pest.name() + " 1h Threats"));
    assertThat(refused("MUTED", pest.game.chat().say(Chat.WORLD, "Unfair"))).contains("Threats");

    assertThat(answer(gm.game.moveTo(2, 0, 0, true))).isTrue();
    Sailor.assertTogether(gm, ann);
    done(orders.command("summon", pest.name()));
    assertThat(pest.awaitIn(eastIsle).game.self().x()).isCloseTo(gm.game.self().x(), within(0.2));
    refused("MUTED", pest.game.chat().say(Chat.NEARBY, "Unfair"));

    done(orders.command("kick", stowaway.name() + " No ticket"));
    assertEnded(stowaway, "KICKED", "No ticket");

    assertThat(json("log", "--from", gm.name()).path("entries"))
        .extracting(
            it -> it.path("deed").asText(),
            it -> it.path("whom").asText(),
            it -> it.path("outcome").asText())
        .containsExactly(
            tuple("kick", stowaway.name(), "done"),
            tuple("summon", pest.name(), "done"),
            tuple("mute", pest.name(), "done"));
  }

  @Test
  void banEndsTheGameOnTheOtherNodeAndShutsEveryDoorUntilItIsLifted() throws Exception {
    Sailor gm = appoint(gather(eastIsle).getFirst());
    Sailor pirate = cluster.enter(cluster.signUp("pirate", cluster.api)).sailTo(westIsle);

    done(gm.game.chat().command("ban", "account:pirate 7d Piracy"));
    assertEnded(pirate, "BANNED", "Piracy");
    assertThatExceptionOfType(ApiException.class)
        .isThrownBy(() -> cluster.logIn("pirate", cluster.otherApi))
        .satisfies(e -> assertThat(e.ban().map(ApiException.Ban::reason)).contains("Piracy"));

    cluster.admin("unban", "account:pirate");
    cluster.enter(cluster.logIn("pirate", cluster.otherApi)).awaitIn(westIsle);
  }

  private Sailor appoint(Sailor sailor) {
    cluster.admin("role", sailor.name(), "gm");
    eventually(
        () ->
            assertThat(sailor.game.chat().state().commands())
                .extracting(Chat.Command::name)
                .contains("ban", "summon"));
    return sailor;
  }

  private JsonNode json(String command, String flag, String whom) throws IOException {
    return JSON.readTree(cluster.admin(command, flag, whom, "--json"));
  }

  private static void assertEnded(Sailor sailor, String code, String reason) {
    GameEnd end = answer(sailor.game.ended());
    assertThat(end.code()).isEqualTo(code);
    assertThat(end.message()).contains(reason);
    assertThat(end.worthRetrying()).isFalse();
  }
}
