package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.util.JsonFormat;
import dev.throng.client.play.Result;
import dev.throng.client.play.Story;
import dev.throng.protocol.json.JsonFrames;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.server.link.Stream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Actions on their way up, and what a player must be told on its way down. */
class DeliveryTests {
  private static Arena arena;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    arena = new Arena(folder);
  }

  @ParameterizedTest
  @MethodSource("dev.throng.server.simulation.ConvergenceTests#seeds")
  void eachResultHitAndNoticeComesOnceAndInOrderThroughAStorm(int seed) {
    var realm = arena.open(seed, plan -> plan.weather = Weather.STORM);
    Player attacker = realm.join("attacker", at(0, 0));
    Player victim = realm.join("victim", at(3, 0));
    var notices = new ArrayList<String>();
    attacker.story.onNotice(notice -> notices.add(notice.text()));
    var results = new ArrayList<CompletableFuture<Result>>();
    var said = new ArrayList<>(List.of("Welcome"));
    var dealt = new ArrayList<String>();
    for (int i = 0; i < 40; i++) {
      dealt.add(i % 20 == 7 ? "wound" : "jab");
      results.add(attacker.combat.use(dealt.getLast(), victim.entityId()));
      said.add("line " + i);
      results.add(attacker.story.send(Arena.ECHO, Map.of("text", said.getLast())));
      realm.missesFrames = realm.random.nextInt(4) == 0;
      realm.run(realm.random.nextDouble(0.3, 1.2));
      if (i % 6 == 5) {
        (i % 12 == 5 ? attacker : victim).line.reset();
        realm.await("both are back", 25, () -> attacker.isPlaying() && victim.isPlaying());
      }
    }
    realm.missesFrames = false;
    realm.run(20);

    assertThat(results).allMatch(result -> result.isDone() && result.join().accepted());
    assertThat(resultsOf(attacker.heard)).map(ActionResult::getNumber).isEqualTo(oneTo(80));
    assertThat(notices).isEqualTo(said);
    assertThat(attacker.cues(Cue.Kind.DAMAGED)).map(Cue::getCause).isEqualTo(dealt);
    assertThat(victim.cues(Cue.Kind.DAMAGED)).map(Cue::getCause).isEqualTo(dealt);
    assertThat(victim.combat.status().orElseThrow().health().points()).isEqualTo(1_000 - 838);
  }

  @Test
  void actionWhoseAnswerWasLostWithTheLinkIsNotDoneAgain() {
    var realm = arena.open(1);
    Player attacker = realm.join("attacker", at(0, 0));
    Player victim = realm.join("victim", at(3, 0));
    realm.missesFrames = true;
    var result = attacker.combat.use("wound", victim.entityId());
    realm.run(0.3);
    attacker.line.reset();
    realm.run(1);
    realm.missesFrames = false;
    realm.run(1);

    assertThat(result).isCompletedWithValueMatching(Result::accepted);
    assertThat(realm.drops("action_repeated")).as("on the old stream, and on the new").isEqualTo(2);
    assertThat(victim.cues(Cue.Kind.DAMAGED)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void answerLeavesInTheTickThatGaveIt(boolean running) {
    var realm = arena.open(2);
    Player runner = realm.join("runner", at(0, 0));
    Player victim = realm.join("victim", at(30, 5));
    if (running) {
      runner.runEast();
    }
    realm.run(1);
    var delaysMs = new ArrayList<Double>();
    for (int i = 0; i < 12; i++) {
      runner.habit =
          () -> {
            runner.habit = () -> {};
            double sentMs = realm.time.nowMs();
            var _ =
                runner
                    .combat
                    .use("jab", victim.entityId())
                    .thenRun(() -> delaysMs.add(realm.time.nowMs() - sentMs));
          };
      realm.run(7 / 30.0);
    }

    // The trip there and back, the wait for a tick, and a tick for each step that is still queued.
    int mostMs = 2 * Weather.CLEAN.delayMs() + (running ? 3 : 1) * 34;
    assertThat(delaysMs).hasSize(12).allMatch(ms -> ms <= mostMs);
    assertThat(runner.corrections()).isZero();
  }

  @Test
  void descriptorsOfACrowdDoNotHoldAnAnswerUp() {
    var realm = arena.open(3);
    List<Player> crowd = Habits.crowd(realm, 300, 30, "\uD840\uDC00".repeat(28));
    crowd.forEach(Player::spin);
    realm.run(1);
    Player late = realm.join("late", at(0, 0));
    realm.run(0.5);
    var result = late.combat.use("jab", crowd.getFirst().entityId());
    realm.run(0.15);

    assertThat(late.view().entities()).anyMatch(seen -> seen.name() == null);
    assertThat(result).isDone();
  }

  @Test
  void messageLongerThanAPageArrivesWholeThroughLoss() {
    var realm = arena.open(4, plan -> plan.weather = Weather.STORM);
    Player player = realm.join("player", at(0, 0));
    var got = new ArrayList<Story.Message>();
    player.story.onMessage(got::add);
    var _ = player.story.send(Arena.ORDER, Map.of("count", 5));
    realm.run(20);

    assertThat(got)
        .hasSize(5)
        .containsOnly(new Story.Message(Arena.BLOB, Map.of("text", Arena.BLOB_TEXT)));
  }

  @Test
  void clientThatAcknowledgesNothingIsTurnedOutRatherThanToldLess() {
    var realm = arena.open(5);
    Puppet hoarder = realm.puppet(at(0, 0));
    Player other = realm.join("other", at(1, 0));
    for (int number = 1; number <= 60 && !hoarder.closed; number++) {
      sendJson(
          hoarder,
          "{'action':{'number':"
              + number
              + ",'gameMessage':{'id':1002,'fields':{'count':{'integer':5}}}}}");
      realm.run(0.1);
    }

    assertThat(hoarder.farewell.getReason()).isEqualTo(Reason.TOO_SLOW);
    assertThat(realm.drops("mailbox_full")).isOne();
    assertThat(other.isPlaying()).isTrue();
  }

  @Test
  void actionsOverTheRateOrTheSizeAreEachRefusedOnce() {
    var realm = arena.open(6);
    Puppet masher = realm.puppet(at(0, 0));
    masher.send(attack(1, "x".repeat(9_000)));
    IntStream.rangeClosed(2, 200).forEach(number -> masher.send(attack(number, "nothing")));
    masher.send(attack(200, "nothing"));
    realm.run(2);

    List<ActionResult> results = resultsOf(masher.paged());
    assertThat(results)
        .map(ActionResult::getNumber)
        .containsExactlyInAnyOrderElementsOf(oneTo(200));
    assertThat(results)
        .filteredOn(it -> it.getNumber() == 1)
        .singleElement()
        .matches(it -> it.getVerdict() == Verdict.INVALID && it.getMessage().contains("8192"));
    assertThat(results)
        .filteredOn(it -> it.getNumber() > 121)
        .allMatch(it -> it.getVerdict() == Verdict.TOO_OFTEN);
    assertThat(realm.drops("action_over_rate")).isEqualTo(79);
    assertThat(masher.closed).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{'action':{'respawn':{}}}", "{'watch':{'entities':[1,2,3,4,5,6,7,8,9]}}"})
  void brokenRuleOfTheProtocolIsNamed(String json) {
    var realm = arena.open(7);
    Puppet puppet = realm.puppet(at(0, 0));
    sendJson(puppet, json);
    realm.run(0.2);

    assertThat(puppet.farewell.getReason()).isEqualTo(Reason.MALFORMED);
    assertThat(puppet.farewell.getMessage()).containsAnyOf("count from 1", "more than 8");
  }

  @Test
  void jsonClientFightsAndReadsLongMessagesWithNoProtobuf() throws Exception {
    var realm = arena.open(8);
    Player victim = realm.join("victim", at(3, 0));
    var json = new Puppet(realm, realm.newAddress());
    json.line.dialect = Stream.Dialect.JSON;
    long characterId = realm.createCharacter("json", at(0, 0));
    json.enter(realm.ticketFor(characterId, false), characterId);
    realm.run(1);
    sendJson(json, "{'watch':{'entities':[" + victim.entityId() + ",4000000000]}}");
    sendJson(
        json,
        "{'action':{'number':1,'attack':{'ability':'wound','target':" + victim.entityId() + "}}}");
    sendJson(
        json, "{'action':{'number':2,'gameMessage':{'id':1002,'fields':{'count':{'integer':1}}}}}");
    realm.run(4);

    assertThat(resultsOf(json.paged()))
        .map(ActionResult::getVerdict)
        .containsExactly(Verdict.ACCEPTED, Verdict.ACCEPTED);
    assertThat(json.paged())
        .map(Envelope::getStatus)
        .anyMatch(it -> it.getEntity() == victim.entityId() && it.getPools(0).getPoints() == 600);
    var joined = Envelope.newBuilder();
    JsonFormat.parser()
        .merge(
            ByteString.copyFrom(json.paged().stream().map(it -> it.getPiece().getData()).toList())
                .toString(UTF_8),
            joined);
    assertThat(joined.getGameMessage().getFieldsOrThrow("text").getText())
        .isEqualTo(Arena.BLOB_TEXT);
  }

  private static void sendJson(Puppet puppet, String singleQuoted) {
    try {
      puppet.line.sendFrame(JsonFrames.toFrame(singleQuoted.replace('\'', '"')));
    } catch (MalformedException e) {
      throw new AssertionError(e);
    }
  }

  private static Envelope.Builder attack(int number, String ability) {
    return Envelope.newBuilder()
        .setAction(
            Action.newBuilder()
                .setNumber(number)
                .setAttack(Attack.newBuilder().setAbility(ability)));
  }

  private static List<ActionResult> resultsOf(List<Envelope> messages) {
    return messages.stream()
        .filter(Envelope::hasActionResult)
        .map(Envelope::getActionResult)
        .toList();
  }

  private static List<Integer> oneTo(int last) {
    return IntStream.rangeClosed(1, last).boxed().toList();
  }
}
