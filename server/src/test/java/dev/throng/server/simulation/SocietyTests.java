package dev.throng.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Chat;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Census;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What all the features of social life rest on, tried with one that only echoes. */
class SocietyTests {
  private static Game game;

  private final List<String> done = new ArrayList<>();
  private final Map<Long, Integer> reads = new HashMap<>();
  private final List<Echo> echoes = new ArrayList<>();
  private int queries;
  private boolean unreadable;
  private TestRealm realm;

  private final class Echo implements Feature {
    final Society society;

    Echo(Society society) {
      this.society = society;
    }

    @Override
    public String name() {
      return "echo";
    }

    @Override
    public Set<Action.ActionCase> actions() {
      return Set.of(Action.ActionCase.CHAT);
    }

    @Override
    public Runnable read(List<Guest> guests) {
      if (unreadable) {
        throw new IllegalStateException("the database is away");
      }
      queries++;
      return () -> guests.forEach(guest -> reads.merge(guest.characterId, 1, Integer::sum));
    }

    @Override
    public CompletableFuture<Answer> act(Guest guest, Action action) {
      String text = action.getChat().getText();
      if (text.equals("fail")) {
        throw new IllegalStateException("the database is away");
      }
      done.add(text);
      var answer = new CompletableFuture<Answer>();
      realm.time.after(60, () -> answer.complete(new Answer(Verdict.ACCEPTED, text)));
      return answer;
    }
  }

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  @BeforeEach
  void start() {
    realm =
        Isles.cluster(
            game,
            7,
            2,
            plan ->
                plan.society =
                    (means, thread, random) -> {
                      var society = new Society(means, thread, random);
                      echoes.add(society.add(new Echo(society)));
                      return society;
                    });
  }

  @Test
  void everyNodeKnowsWhereEveryoneIsAndNeverLosesATraveller() {
    Player ada = Isles.newcomer(realm, "Ada");
    assertThat(everywhere(ada)).containsExactly("PRESENT town", "PRESENT town");
    assertThat(census(1).find("r", " aDA")).isPresent();
    assertThat(census(1).find("other", "Ada")).isEmpty();

    var seen = new LinkedHashSet<String>();
    ada.moveTo(Isles.TO_HARBOUR);
    for (int ms = 0; ms < 5_000; ms++) {
      realm.run(0.001);
      seen.addAll(everywhere(ada));
    }
    assertThat(seen).containsExactly("PRESENT town", "TRAVELLING town", "PRESENT harbour");

    ada.leave();
    realm.run(1);
    assertThat(everywhere(ada)).containsOnly("nowhere");
  }

  @Test
  void nodeThatWasCutOffOrHasJustStartedCatchesUp() {
    Player ada = Isles.newcomer(realm, "Ada");
    realm.nodes.get(1).lostCache = true;
    Player bob = Isles.newcomer(realm, "Bob");
    ada.leave();
    realm.run(1);
    assertThat(everywhere(ada)).containsExactly("nowhere", "PRESENT town");

    realm.nodes.get(1).lostCache = false;
    realm.addNode();
    realm.run(3);

    assertThat(everywhere(ada)).containsOnly("nowhere");
    assertThat(everywhere(bob)).hasSize(3).containsOnly("PRESENT town");
  }

  @Test
  void playersOfADeadNodeAreExpectedForAWhileAndThenForgotten() {
    Player ada = Isles.newcomer(realm, "Ada");
    ada.renewer = null;
    realm.nodes.getFirst().kill();

    realm.run(9);
    assertThat(everywhere(ada).get(1)).isEqualTo("TRAVELLING town");
    realm.run(31);
    assertThat(everywhere(ada).get(1)).isEqualTo("nowhere");
  }

  @Test
  void crowdThatTricklesInSharesItsQueries() {
    for (int i = 0; i < 100; i++) {
      realm.connect("Guest" + i, TestRealm.at(0, 0));
      realm.run(0.01);
    }
    realm.run(0.7);

    assertThat(reads).hasSize(100);
    assertThat(queries).isLessThan(20);
  }

  @Test
  void actionsAreDoneOnceAndInOrderThroughALiveMove() {
    Player ada = Isles.newcomer(realm, "Ada");
    List<String> said = IntStream.range(0, 60).mapToObj(String::valueOf).toList();
    var answers = new ArrayList<String>();
    for (String text : said) {
      if (text.equals("10")) {
        var _ = realm.nodes.getFirst().moves.drainToStop(Duration.ofSeconds(10));
      }
      say(ada, text, result -> answers.add(result.getMessage()));
      realm.run(0.055);
    }
    realm.run(3);

    assertThat(ada.node()).isSameAs(realm.nodes.get(1));
    assertThat(done).isEqualTo(said);
    assertThat(answers).isEqualTo(said);
    assertThat(everywhere(ada)).containsOnly("PRESENT town");
  }

  @Test
  void everyActionIsAnsweredWhateverGoesWrong() {
    unreadable = true;
    Player ada = Isles.newcomer(realm, "Ada");
    var verdicts = new ArrayList<Verdict>();
    for (int i = 0; i < 33; i++) {
      say(ada, "early", result -> verdicts.add(result.getVerdict()));
    }
    realm.run(11);
    assertThat(verdicts.removeFirst()).isEqualTo(Verdict.TOO_OFTEN);
    assertThat(verdicts).hasSize(32).containsOnly(Verdict.BUSY);

    verdicts.clear();
    unreadable = false;
    say(ada, "fail", result -> verdicts.add(result.getVerdict()));
    say(ada, "late", result -> verdicts.add(result.getVerdict()));
    realm.run(2);
    assertThat(verdicts).containsExactly(Verdict.UNCERTAIN, Verdict.ACCEPTED);
    assertThat(done).containsExactly("late");
  }

  @Test
  void changeIsReadOnWhicheverNodeAndOneThatIsLostWithinAMinute() {
    Player ada = Isles.newcomer(realm, "Ada");
    reads.clear();
    Echo far = echoes.get(1);
    var _ = far.society.reread(far, List.of(ada.characterId));
    realm.run(0.01);
    assertThat(reads).containsExactly(Map.entry(ada.characterId, 1));

    realm.run(Society.SWEEP_MS / 1_000.0);
    assertThat(reads).containsExactly(Map.entry(ada.characterId, 2));
  }

  private void say(Player player, String text, Consumer<ActionResult> onResult) {
    player.core.act(
        Action.newBuilder().setChat(Chat.newBuilder().setText(text)).build(),
        realm.time.nanos() / 1e6,
        result -> onResult.accept(result.orElseThrow()));
  }

  private Census census(int node) {
    return realm.nodes.get(node).society.census();
  }

  private List<String> everywhere(Player player) {
    return realm.nodes.stream()
        .map(node -> node.society.census().find(player.characterId))
        .map(found -> found.map(it -> it.state() + " " + it.zone().map()).orElse("nowhere"))
        .toList();
  }
}
