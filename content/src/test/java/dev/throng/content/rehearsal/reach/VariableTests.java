package dev.throng.content.rehearsal.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.api.Event.RealmChanged;
import dev.throng.api.Event.RealmWritten;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Output;
import dev.throng.engine.remote.Ask;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariableTests {
  private final List<Object> seenAtJoining = new ArrayList<>();
  private final Outpost outpost;
  private final Playtest game;

  VariableTests(@TempDir Path folder) {
    outpost =
        new Outpost(
            folder,
            handlers -> {
              handlers.on(
                  Event.Joined.class,
                  null,
                  (_, event) -> seenAtJoining.add(event.player().accountVariable("title")));
              handlers.on(
                  RealmWritten.class,
                  "seen",
                  (zone, _) -> zone.log("the copy has " + zone.realmVariable("seen")));
            });
    game = outpost.game;
  }

  @Test
  void accountVariablesAreApartFromTheCharactersAndAreThereAtJoining() {
    game.run(
        (_, player) -> {
          player.setAccountVariable("title", "Founder");
          player.setVariable("title", "Novice");
        });
    game.relog();

    assertThat(seenAtJoining).containsExactly(null, "Founder");
    assertThat(game.<Object>ask((_, player) -> player.variable("title"))).isEqualTo("Novice");
  }

  @Test
  void accountVariableSharesTheFateOfItsHandlersGoods() {
    game.clerk().refuse(_ -> true);
    game.attempt(
        (_, player) -> {
          player.grant("gold", 5);
          player.setAccountVariable("title", "Paid");
        });
    game.pass(1);
    game.hero().enter();

    Output.Save carried = game.outputs(Output.Commit.class).getLast().shares().getFirst().save();
    assertThat(carried.state().table("account").table("variables").fields()).containsKey("title");
    assertThat(seenAtJoining).containsExactly(null, null);
  }

  @Test
  void removingAnAccountsLastVariableIsSavedButNeverHavingOneIsNot() {
    game.relog();
    assertThat(game.hero().stored().state().fields()).doesNotContainKey("account");

    game.run((_, player) -> player.setAccountVariable("title", "Founder"));
    game.run((_, player) -> player.setAccountVariable("title", null));
    game.relog();
    assertThat(game.hero().stored().state().table("account").fields())
        .containsEntry("variables", Map.of());
  }

  @Test
  void accountsHaveLimitsAndNpcsHaveNoAccounts() {
    game.run((_, me) -> IntStream.range(0, 200).forEach(i -> me.setAccountVariable("v" + i, i)));
    game.run((zone, me) -> zone.spawn("boar", new Point(3, 0, 0), null));
    game.pass(0.2);

    assertThat(game.failureOf((_, me) -> me.setAccountVariable("more", 1)))
        .contains("an account's variables may number 200 at most");
    assertThat(game.failureOf((zone, _) -> zone.npcs("boar").getFirst().accountVariable("v1")))
        .contains("that is for players");
  }

  @Test
  void writeShowsInTheCopyByTheTimeOfItsEventAndNotBefore() {
    Object atOnce =
        game.ask(
            (zone, _) -> {
              zone.setRealmVariable("seen", List.of(1, 2.5), Map.of("why", "because"));
              return zone.realmVariable("seen");
            });

    assertThat(atOnce).isNull();
    assertThat(outpost.heard(RealmWritten.class))
        .containsExactly(
            new RealmWritten("seen", true, List.of(1L, 2.5), null, Map.of("why", "because")));
    assertThat(game.log()).containsExactly("the copy has [1, 2.5]");
  }

  @Test
  void additionsStartFromNothingAndCountAnotherZonesWrites() {
    game.run((zone, _) -> zone.addToRealmVariable("kills", 2, null));
    outpost.realm().apply(new Ask.Add("kills", 10));
    game.run((zone, _) -> zone.addToRealmVariable("kills", -5, null));

    assertThat(outpost.heard(RealmWritten.class)).map(RealmWritten::value).containsExactly(2L, 7L);
  }

  @Test
  void onlyTheFirstToCompareAndSetWinsAndTheLoserLearnsWhoDid() {
    game.run(
        (zone, _) -> {
          zone.compareAndSetRealmVariable("first", null, "Ada", null);
          zone.compareAndSetRealmVariable("first", null, "Bob", null);
        });

    assertThat(outpost.heard(RealmWritten.class))
        .containsExactly(
            new RealmWritten("first", true, "Ada", null, null),
            new RealmWritten("first", false, "Ada", null, null));
  }

  @Test
  void valuesCompareAsScriptsSeeThem() {
    game.run(
        (zone, _) -> {
          zone.setRealmVariable("it", Map.of("n", 2, "none", Map.of()), null);
          zone.compareAndSetRealmVariable("it", Map.of("n", 2.5, "none", List.of()), "no", null);
          zone.compareAndSetRealmVariable("it", Map.of("n", 2.0, "none", List.of()), "yes", null);
        });

    assertThat(outpost.realmVariable("it")).isEqualTo("yes");
  }

  @Test
  void changesAndRemovalsByOthersAreToldAndWritesOfTheSameValueAreNot() {
    for (Object value : Arrays.asList("rain", "rain", "snow", null)) {
      outpost.realm().apply(new Ask.Put("weather", value));
      game.pass(0.1);
    }

    assertThat(outpost.heard(RealmChanged.class))
        .containsExactly(
            new RealmChanged("weather", "rain", null),
            new RealmChanged("weather", "snow", "rain"),
            new RealmChanged("weather", null, "snow"));
  }

  @Test
  void writesThatDoNotFitFailAndChangeNothing() {
    outpost.realm().apply(new Ask.Put("text", "x"));
    outpost.realm().apply(new Ask.Put("huge", Long.MAX_VALUE));
    game.run(
        (zone, _) -> {
          zone.addToRealmVariable("text", 1, null);
          zone.addToRealmVariable("huge", 1, null);
          IntStream.range(0, 17)
              .forEach(i -> zone.setRealmVariable("v" + i, "x".repeat(15_900), null));
        });

    assertThat(outpost.heard(RealmWritten.class))
        .filteredOn(write -> !write.applied())
        .map(write -> write.name() + " " + write.failure().reason())
        .containsExactly("text not_a_number", "huge too_large", "v16 full");
    assertThat(outpost.realmVariable("huge")).isEqualTo(Long.MAX_VALUE);
    assertThat(game.failureOf((zone, _) -> zone.setRealmVariable("v", "x".repeat(16_000), null)))
        .contains("larger than the limit of 16000 bytes");
  }

  @Test
  void fullRealmTakesNoNewNameUntilOneIsRemoved() {
    game.run(
        (zone, _) ->
            IntStream.rangeClosed(0, 1_000).forEach(i -> zone.setRealmVariable("v" + i, i, null)));
    assertThat(outpost.heard(RealmWritten.class).getLast().failure().message())
        .contains("1000 variables");

    game.run(
        (zone, _) -> {
          zone.setRealmVariable("v0", null, null);
          zone.setRealmVariable("new", true, null);
        });
    assertThat(outpost.realmVariable("new")).isEqualTo(true);
  }
}
