package dev.throng.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.engine.Identity;
import dev.throng.server.account.Http.Reply;
import dev.throng.server.game.GameFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CreationTests {
  private static final String RULES =
      """
      creation:
        familyName: optional
        appearance: {skin: [tan, pale], hair: [brown, red, white]}
      classes:
        warrior: {name: Warrior, description: Fights <b>up close</b>.}
        mage: {name: Mage}
      """;

  @AutoClose private final TestApi node = new TestApi();
  private final Http alice = node.player("alice");
  private final GameFiles files;

  CreationTests(@TempDir Path folder) {
    files = new GameFiles(folder);
    run(RULES);
  }

  @Test
  void optionsComeInTheOrderWrittenAndFollowTheRunningGame() {
    assertThat(text(node.http.get("/character-options").ok()))
        .isEqualTo(
            """
            {'classes':[{'id':'warrior','name':'Warrior','description':'Fights <b>up close</b>.'},\
            {'id':'mage','name':'Mage','description':''}],\
            'appearance':[{'feature':'skin','options':['tan','pale']},\
            {'feature':'hair','options':['brown','red','white']}],'familyName':'optional'}\
            """);
    JsonNode mage = create("class", "mage").ok();

    run("creation: {familyName: none}");
    assertThat(text(node.http.get("/character-options").ok()))
        .isEqualTo("{'classes':[],'appearance':[],'familyName':'none'}");
    assertThat(refusal("class", "mage")).startsWith("400 UNKNOWN_CLASS: This game has no classes");
    assertThat(refusal("appearance", Map.of("hair", "red"))).startsWith("400 INVALID_APPEARANCE");
    assertThat(refusal("familyName", "Thorn")).startsWith("400 INVALID_FAMILY_NAME");
    assertThat(alice.get("/characters").ok().get("characters")).containsExactly(mage);
  }

  @Test
  void choicesAreStoredListedAndTakenIntoTheWorld() {
    JsonNode made =
        create(
                "class",
                "mage",
                "familyName",
                " O'Ｔhorn\u200b ",
                "appearance",
                Map.of("hair", "red"))
            .ok();

    assertThat(text(made))
        .endsWith(
            "'name':'Ysolde','familyName':'O'Thorn','class':'mage',"
                + "'appearance':{'hair':'red','skin':'tan'},'level':1}");
    assertThat(alice.get("/characters").ok().get("characters")).containsExactly(made);
    var claim = node.claim(made.get("characterId").asLong()).join().orElseThrow();
    assertThat(claim.identity())
        .isEqualTo(
            new Identity(
                "Ysolde", "O'Thorn", "mage", new TreeMap<>(Map.of("hair", "red", "skin", "tan"))));
  }

  @Test
  void whatIsLeftOutOrEmptyGetsTheFirstChoice() {
    String usual =
        "'familyName':'','class':'warrior','appearance':{'hair':'brown','skin':'tan'},'level':1}";
    create("class", "", "familyName", " ", "appearance", Map.of("hair", "")).ok();
    alice.post("/auth/select-server", "serverId", "west").ok();

    assertThat(alice.get("/characters").ok().get("characters"))
        .hasSize(2)
        .allSatisfy(character -> assertThat(text(character)).endsWith(usual));
  }

  @Test
  void refusalNamesItsCauseAndMakesNothing() {
    assertThat(
            List.of(
                refusal("class", "Mage"),
                refusal("class", 1),
                refusal("appearance", Map.of("hair", "green")),
                refusal("appearance", Map.of("tail", "long")),
                refusal("appearance", Map.of("hair", 1)),
                refusal("appearance", List.of("red"))))
        .containsExactly(
            "400 UNKNOWN_CLASS: class must be one of: warrior, mage.",
            "400 BAD_REQUEST: class must be a string.",
            "400 INVALID_APPEARANCE: appearance.hair must be one of: brown, red, white.",
            "400 INVALID_APPEARANCE: appearance may have only these features: skin, hair.",
            "400 BAD_REQUEST: appearance must be an object of strings.",
            "400 BAD_REQUEST: appearance must be an object of strings.");
    for (String name : List.of("<Thorn>", "a\u0000b", "x".repeat(33), "\u200b")) {
      assertThat(refusal("familyName", name))
          .startsWith("400 INVALID_FAMILY_NAME: familyName must");
    }
    assertThat(alice.get("/characters").ok().get("characters")).isEmpty();
  }

  @Test
  void requiredFamilyNameCannotBeSkippedByEnteringWithNoCharacter() {
    run("creation: {familyName: required}");

    assertThat(refusal())
        .isEqualTo("400 INVALID_FAMILY_NAME: familyName is required in this game.");
    assertThat(alice.post("/auth/select-server", "serverId", "main").outcome())
        .isEqualTo("400 UNKNOWN_CHARACTER");
    create("familyName", "Thorn").ok();
    alice.post("/auth/select-server", "serverId", "main").ok();
  }

  private void run(String rules) {
    node.presence.game = files.rules(rules).load();
  }

  private Reply create(Object... choices) {
    List<Object> fields = new ArrayList<>(List.of("serverId", "main", "name", "Ysolde"));
    fields.addAll(List.of(choices));
    return alice.post("/characters", fields.toArray());
  }

  private String refusal(Object... choices) {
    Reply reply = create(choices);
    return reply.outcome() + ": " + reply.message();
  }

  private static String text(JsonNode json) {
    return json.toString().replace('"', '\'');
  }
}
