package dev.throng.server.simulation;

import static dev.throng.server.simulation.Chatter.say;
import static dev.throng.server.simulation.Chatter.whisper;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Hooks;
import dev.throng.engine.Question;
import dev.throng.engine.chat.Channels;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Berth;
import dev.throng.server.social.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What chat hands to sessions, seen by guests who have no client. */
class ChatDeliveryTests extends Tavern {
  private static final class Ear implements Berth {
    final List<byte[]> frames = new ArrayList<>();
    boolean behind;

    @Override
    public Optional<Figure> figure() {
      return Optional.empty();
    }

    @Override
    public void send(byte[] frame) {
      frames.add(frame);
    }

    @Override
    public boolean offer(byte[] frame) {
      return !behind && frames.add(frame);
    }

    @Override
    public boolean hasBacklog() {
      return behind;
    }

    @Override
    public void answer(ActionResult result) {}

    @Override
    public <A> CompletableFuture<A> consult(Question<A> question) {
      return new CompletableFuture<>();
    }

    @Override
    public Optional<Hooks> scripts() {
      return Optional.empty();
    }

    @Override
    public boolean isMoving() {
      return false;
    }

    @Override
    public void end(Disconnect why) {}
  }

  @Test
  void allHearersOfANodeShareOneFrame() {
    Player ada = commons.inTown("Ada");
    SimNode far = realm.nodes.getLast();
    List<Ear> ears = listen(far, 1_000);

    commons.succeed(ada, say("world", "hello"));

    byte[] frame = ears.getFirst().frames.getFirst();
    assertThat(ears).allSatisfy(ear -> assertThat(ear.frames).singleElement().isSameAs(frame));
    assertThat(far.meters.get("throng.chat.deliveries").counter().count()).isEqualTo(1_000);
  }

  @Test
  void clientThatIsBehindLosesTheWorldFirstAndNoWhisperUnseen() {
    Player ada = commons.inTown("Ada");
    SimNode far = realm.nodes.getLast();
    Ear ear = listen(far, 1).getFirst();
    ear.behind = true;

    commons.succeed(ada, say("world", "hello"));
    assertThat(ear.frames).isEmpty();
    assertThat(dropped(far, "behind")).isOne();

    var answers = new ArrayList<CompletableFuture<Optional<ActionResult>>>();
    for (int i = 0; i < 60; i++) {
      answers.add(commons.begin(ada, whisper("Ear0", "🐺".repeat(300))));
      realm.run(0.05);
    }
    realm.run(1);
    List<Verdict> verdicts =
        answers.stream().map(it -> it.join().orElseThrow().getVerdict()).toList();
    assertThat(verdicts).startsWith(Verdict.ACCEPTED).endsWith(Verdict.BUSY);
    assertThat(verdicts).filteredOn(Verdict.ACCEPTED::equals).hasSameSizeAs(ear.frames);
  }

  /** They are in the channel {@code world}, and have been sent nothing yet. */
  private List<Ear> listen(SimNode node, int count) {
    var seats = List.of(new Channels.Seat(game.rules().channels().get("world"), true, true));
    List<Ear> ears = IntStream.range(0, count).mapToObj(_ -> new Ear()).toList();
    for (int i = 0; i < count; i++) {
      long id = 1_000L + i;
      var who = new Sighting(id, id, 1, "Ear" + i, "sailor", 1, realm.town, Sighting.State.PRESENT);
      node.society.arrive(who, i + 1, false, ears.get(i));
    }
    realm.run(0.5);
    for (int i = 0; i < count; i++) {
      node.society.hear(realm.town, new Channels.Seating(1_000L + i, seats));
      ears.get(i).frames.clear();
    }
    return ears;
  }
}
