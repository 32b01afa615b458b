package dev.throng.content.rehearsal.variables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Stored;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PropertyTests {
  private static final String RULES =
      """
      properties:
        title: {type: text, visibility: public, saved: true, initial: Novice}
        coins: {type: integer, visibility: owner, saved: true, initial: 3}
        karma: {type: number, saved: true}
        afk: {type: flag, visibility: public}
      """;

  private Playtest game;

  @BeforeEach
  void start(@TempDir Path folder) {
    game = new Playtest(folder, RULES).start();
  }

  @Test
  void eachIsToldOnlyToThoseWhoMayKnow() {
    assertThat(told().getLast()).containsOnlyKeys("title", "coins", "afk");
    assertThat(described()).containsOnlyKeys("title", "afk");
    assertThat(described().get("title").getText()).isEqualTo("Novice");
    int revision = game.hero().actor().descriptorRevision();

    set("karma", 0.5);
    assertThat(told()).hasSize(1);
    set("coins", 7);
    assertThat(told().getLast().get("coins").getInteger()).isEqualTo(7);
    assertThat(game.hero().actor().descriptorRevision()).isEqualTo(revision);
    set("title", "Sage");
    assertThat(game.hero().actor().descriptorRevision()).isGreaterThan(revision);
    assertThat(described().get("title").getText()).isEqualTo("Sage");
  }

  @Test
  void aTicksChangesAreOneMessageAndNoChangeIsNone() {
    game.run(
        (_, player) -> {
          player.setProperty("coins", 4);
          player.setProperty("coins", (long) player.property("coins") + 1);
          player.setProperty("afk", true);
        });
    set("coins", 5);
    assertThat(told()).hasSize(2);
    assertThat(told().getLast().get("coins").getInteger()).isEqualTo(5);
  }

  @Test
  void onlySavedOnesComeBack() {
    set("coins", 9);
    set("karma", -2);
    set("afk", true);
    game.relog();
    assertThat(List.of(game.property("coins"), game.property("karma"), game.property("afk")))
        .containsExactly(9L, -2.0, false);
    assertThat(told().getFirst().get("coins").getInteger()).isEqualTo(9);
  }

  @Test
  void aValueOfTheWrongTypeOrSizeIsRefused() {
    assertThat(refusalOf("coins", 1.5)).contains("the property coins must be a whole number");
    assertThat(refusalOf("coins", "5")).contains("must be a number, not text");
    assertThat(refusalOf("coins", Long.MAX_VALUE)).contains("must be from");
    assertThat(refusalOf("karma", Double.NaN)).contains("not NaN");
    assertThat(refusalOf("karma", 1e30)).contains("must be from");
    assertThat(refusalOf("afk", 1)).contains("true or false, not a number");
    assertThat(refusalOf("title", null)).contains("must be text, not nothing");
    assertThat(refusalOf("title", "x".repeat(201))).contains("at most 200 characters");
    assertThat(refusalOf("title", "bell\7")).contains("U+0007");
    assertThat(refusalOf("coin", 1)).contains("no property called 'coin'; did you mean 'coins'?");
  }

  @Test
  void oneThatIsRemovedAndComesBackHasLostNothing() {
    set("coins", 42);
    game.reload("");
    assertThat(told().getLast()).isEmpty();
    assertThat(described()).isEmpty();
    game.relog();
    game.relog();
    game.reload(RULES);
    assertThat(told().getLast().get("coins").getInteger()).isEqualTo(42);
  }

  @Test
  void oneThatChangesTypeAndChangesBackHasLostNothing() {
    set("coins", 42);
    game.reload(RULES.replace("integer", "text"));
    assertThat(game.property("coins")).isEqualTo("3");
    set("coins", "plenty");
    game.relog();
    assertThat(game.property("coins")).isEqualTo("plenty");
    game.reload(RULES);
    assertThat(game.property("coins")).isEqualTo(42L);
  }

  @Test
  void integersAndNumbersCarryOverToEachOther() {
    set("coins", 42);
    set("karma", 2.75);
    game.reload(
        "properties: {coins: {type: number, saved: true}, karma: {type: integer, saved: true}}");
    assertThat(List.of(game.property("coins"), game.property("karma"))).containsExactly(42.0, 2L);
    game.relog();
    game.reload(RULES);
    assertThat(game.property("karma")).isEqualTo(2.75);
  }

  @Test
  void oneThatStopsBeingSavedKeepsWhatWasStoredAndOneThatStartsStoresWhatItHas() {
    set("coins", 42);
    set("afk", true);
    game.reload("properties: {coins: {type: integer}, afk: {type: flag, saved: true}}");
    assertThat(game.property("coins")).isEqualTo(42L);
    set("coins", 1);
    game.relog();
    assertThat(List.of(game.property("coins"), game.property("afk"))).containsExactly(0L, true);
    game.reload(RULES);
    assertThat(game.property("coins")).isEqualTo(42L);
  }

  @Test
  void anEditedRowGivesTheNearestValueThatFits() {
    Map<String, ?> families =
        Map.of(
            "number", Map.of("coins", 1e30, "karma", "lots"),
            "text", Map.of("title", "x".repeat(199) + "💎".repeat(5_000)),
            "flag", 7);
    game.relogWith(Stored.of(Map.of("variables", Map.of("properties", families))));
    assertThat(List.of(game.property("coins"), game.property("karma"), game.property("title")))
        .containsExactly(1_000_000_000_000_000L, 0.0, "x".repeat(199));
  }

  @Test
  void rulesThatWouldMakeADescriptorLargeAreRefused() {
    String texts =
        IntStream.range(0, 8)
            .mapToObj(i -> "  line" + i + ": {type: text, visibility: public}\n")
            .collect(Collectors.joining("", "properties:\n", ""));
    assertThatThrownBy(() -> game.reload(texts)).hasMessageContaining("have fewer that are public");
  }

  private void set(String name, Object value) {
    game.run((_, player) -> player.setProperty(name, value));
  }

  private String refusalOf(String name, Object value) {
    return game.failureOf((_, player) -> player.setProperty(name, value));
  }

  private List<Map<String, Value>> told() {
    return game.heard(
        Envelope::hasOwnProperties, each -> each.getOwnProperties().getPropertiesMap());
  }

  private Map<String, Value> described() {
    return game.rehearsal().world().describe(game.hero().actor()).getPropertiesMap();
  }
}
