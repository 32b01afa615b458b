package dev.throng.server.simulation;

import static dev.throng.server.simulation.Chatter.channels;
import static dev.throng.server.simulation.Chatter.lines;
import static dev.throng.server.simulation.Chatter.say;
import static dev.throng.server.simulation.Chatter.shown;
import static dev.throng.server.simulation.Chatter.texts;
import static dev.throng.server.simulation.Chatter.tune;
import static dev.throng.server.simulation.Chatter.whisper;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Sighting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Lines for those who were not there, or were on their way. */
class ChatHistoryTests extends Tavern {
  @Test
  void newcomerGetsTheLatestLinesUntilTheyAreOldAndThenNothingIsKept() {
    Player ada = commons.inHarbour("Ada");
    commons.succeed(ada, tune("trade", true));
    commons.succeed(ada, say("trade", "pies"));
    numbers(5).forEach(text -> commons.succeed(ada, say("world", text)));
    commons.succeed(ada, say("nearby", "here"));

    Player bob = commons.inTown("Bob");
    commons.succeed(bob, tune("trade", true));
    assertThat(texts(bob, "world")).containsExactly("2", "3", "4");
    assertThat(texts(bob, "trade")).containsExactly("pies");

    realm.run(61);
    Player cy = commons.inTown("Cy");
    realm.run(0.5);
    assertThat(channels(cy)).contains("world");
    assertThat(texts(cy, "world")).isEmpty();
    assertThat(realm.nodes).map(node -> node.gauge("chat.history.bytes")).containsOnly(0.0);
  }

  @Test
  void travellerGetsEveryWhisperAndPartyLineAtEachMomentOfTheJourney() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    formParty(ada, bob);
    var states = new ArrayList<Sighting.State>();

    Isles.setOut(realm, bob, Isles.TO_HARBOUR);
    for (String text : numbers(20)) {
      states.add(ada.node().society.census().find(bob.characterId).orElseThrow().state());
      var _ = commons.begin(ada, whisper("Bob", text));
      var _ = commons.begin(ada, say("party", text));
      realm.run(0.04);
    }
    realm.run(2);

    assertThat(states).contains(Sighting.State.TRAVELLING);
    assertThat(bob.node()).isNotSameAs(ada.node());
    assertThat(shown(bob, "whisper")).isEqualTo(numbers(20));
    assertThat(shown(bob, "party")).isEqualTo(numbers(20));
  }

  @Test
  void whispersToATravellerAreRefusedBeforeAnyWouldBeLost() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    realm.redeemMs = 3_000;
    Isles.setOut(realm, bob, Isles.TO_HARBOUR);
    realm.run(1);

    var answers = new ArrayList<CompletableFuture<Optional<ActionResult>>>();
    for (String text : numbers(52)) {
      answers.add(commons.begin(ada, whisper("Bob", text)));
      realm.run(0.035);
    }
    realm.run(4);

    assertThat(answers.subList(49, 52))
        .map(answer -> answer.join().orElseThrow().getVerdict())
        .containsExactly(Verdict.ACCEPTED, Verdict.BUSY, Verdict.BUSY);
    assertThat(shown(bob, "whisper")).isEqualTo(numbers(50));
  }

  @Test
  void talkGoesOnThroughALiveMove() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    Player cy = commons.inHarbour("Cy");

    for (String text : numbers(25)) {
      if (text.equals("5")) {
        var _ = realm.nodes.getFirst().moves.drainToStop(Duration.ofSeconds(10));
      }
      var _ = commons.begin(ada, say("nearby", text));
      var _ = commons.begin(cy, say("world", text));
      var _ = commons.begin(cy, whisper("Bob", text));
      realm.run(0.1);
    }
    realm.run(4);

    assertThat(bob.node()).isSameAs(cy.node());
    for (String channel : List.of("nearby", "world", "whisper")) {
      assertThat(shown(bob, channel)).as(channel).isEqualTo(numbers(25));
    }
  }

  @Test
  void historyOutlivesEveryNodeThatHeardIt() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    commons.succeed(ada, say("world", "long ago"));
    commons.succeed(ada, whisper("Bob", "psst"));
    bob.leave();

    SimNode green = realm.addNode();
    realm.run(3);
    for (SimNode blue : realm.nodes.subList(0, 2).reversed()) {
      var _ = blue.moves.drainToStop(Duration.ofSeconds(10));
      realm.run(3);
      blue.kill();
    }
    Player again = Isles.again(realm, bob);
    realm.run(0.5);

    assertThat(again.node()).isSameAs(green);
    assertThat(texts(again, "world")).containsExactly("long ago");
    assertThat(texts(again, "whisper")).containsExactly("psst");
  }

  @Test
  void withoutRedisANodeStillTalksAndAWhisperAfarFailsVisibly() {
    Player ada = commons.inTown("Ada");
    Player bob = commons.inTown("Bob");
    commons.inHarbour("Cy");
    ada.node().lostCache = true;

    commons.succeed(ada, say("world", "anyone?"));
    commons.succeed(ada, whisper("Bob", "you?"));

    assertThat(answer(ada, whisper("Cy", "you?"))).startsWith("UNCERTAIN Cy cannot be reached");
    assertThat(texts(bob, "world")).containsExactly("anyone?");
    assertThat(lines(ada, "whisper")).map(ChatLine::getTo).containsExactly("Bob");
  }

  private static List<String> numbers(int count) {
    return IntStream.range(0, count).mapToObj(String::valueOf).toList();
  }
}
