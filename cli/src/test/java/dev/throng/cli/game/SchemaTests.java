package dev.throng.cli.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion.VersionFlag;
import com.networknt.schema.ValidationMessage;
import dev.throng.content.GameFile;
import dev.throng.content.map.MapFile;
import dev.throng.content.scenario.ScenarioFile;
import dev.throng.engine.rules.Rulebook;
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SchemaTests {
  private static final Path HOME = Path.of(System.getProperty("throng.home"));
  private static final JsonSchemaFactory VALIDATOR = JsonSchemaFactory.getInstance(VersionFlag.V7);

  @TempDir Path folder;

  @BeforeAll
  static void rewriteIfAsked() throws IOException {
    if (Boolean.getBoolean("throng.rewriteSchemas")) {
      for (String format : List.of("game", "map", "rules", "tests", "settings")) {
        Files.writeString(fileOf(format), derive(format));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"game", "map", "rules", "tests", "settings"})
  void followsTheRecordAndTheManual(String format) throws IOException {
    assertThat(fileOf(format))
        .as("run SchemaTests with -Dthrong.rewriteSchemas=true to bring the schema up to date")
        .hasContent(derive(format));
  }

  @ParameterizedTest
  @ValueSource(strings = {"game", "map", "rules", "tests", "settings"})
  void isValidAndDescribesEveryKey(String format) throws IOException {
    JsonNode schema = new ObjectMapper().readTree(fileOf(format).toFile());
    // The validator carries the draft's own schema, and fetches nothing.
    JsonSchema draft = VALIDATOR.getSchema(SchemaLocation.of("classpath:draft-07/schema"));
    List<String> undescribed = new ArrayList<>();
    findUndescribed(schema, format, undescribed);

    assertThat(draft.validate(schema)).isEmpty();
    assertThat(undescribed).as("keys with no meaning in their manual's tables").isEmpty();
  }

  @Test
  void sampleAndNewGamesAreValidAndNameTheirSchemas() throws IOException {
    assertThat(Run.throng("new", folder.toString()).status()).isZero();

    List<Path> files = new ArrayList<>();
    for (Path games : List.of(HOME.resolve("games"), folder)) {
      try (Stream<Path> all = Files.walk(games)) {
        all.filter(file -> file.toString().endsWith(".yaml")).forEach(files::add);
      }
    }
    assertThat(files)
        .contains(
            folder.resolve("tests/boars.yaml"), HOME.resolve("games/meadow/rules/quests.yaml"));
    for (Path file : files) {
      String text = Files.readString(file);
      String named = text.lines().findFirst().orElseThrow().split("\\$schema=", -1)[1];
      assertThat(complaints(file.resolveSibling(named), text)).as("%s", file).isEmpty();
    }
  }

  @Test
  void settingsInTheManualAreValid() throws IOException {
    List<String> examples =
        Pattern.compile("(?s)```yaml\n(.*?)```")
            .matcher(Files.readString(HOME.resolve("docs/settings.md")))
            .results()
            .map(example -> example.group(1))
            .toList();

    assertThat(examples).isNotEmpty();
    for (String example : examples) {
      assertThat(complaints(fileOf("settings"), example)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game     | {version: 1}                                            | required name
          game     | {version: 2, name: x}                                   | maximum
          game     | {version: 1, name: x, startmap: a}                      | additionalProperties startmap
          game     | {version: 1, name: x, movement: {mode: fly}}            | enum
          game     | {version: 1, name: x, movement: {catchUp: 1 second}}    | pattern
          game     | {version: 1, name: x, movement: {maxSlope: 5}}          | minimum
          map      | {version: 1, size: big}                                 | type
          map      | {version: 1, terrain: {seed: 1.5}}                      | type
          map      | {version: 1, terrain: {biomes: [{name: a}]}}            | required colour
          map      | {version: 1, portals: [{to: a}]}                        | required name
          map      | {version: 1, water: {}}                                 | required level
          map      | {version: 1, spawners: [{x: 0, z: 0}]}                  | required npc
          rules    | {version: 1, npcs: {wolf: {name: W, id: wolf}}}         | additionalProperties id
          rules    | {version: 1, effects: {ward: {name: W, shield: big}}}   | type
          rules    | {version: 1, quests: {hunt: {name: H}}}                 | required stages
          tests    | {version: 1, scenarios: [{name: a, steps: [{wait: 5}]}]} | type
          settings | {game: {prot: 7777}}                                    | additionalProperties prot
          settings | {realms: [{name: Europe}]}                              | required id
          """)
  void refusesBadFiles(String format, String text, String complaint) throws IOException {
    assertThat(complaints(fileOf(format), text)).isEqualTo(complaint);
  }

  private static String derive(String format) throws IOException {
    return switch (format) {
      case "game" -> JsonSchemas.derive("Throng game", GameFile.class, byPath("games"));
      case "map" -> JsonSchemas.derive("Throng map", MapFile.class, byPath("maps"));
      case "rules" ->
          JsonSchemas.derive(
              "Throng rules",
              Rulebook.class,
              byTable(
                  "rules",
                  "combat",
                  "npcs",
                  "story",
                  "item-rules",
                  "reach",
                  "parties",
                  "chat",
                  "text",
                  "friends",
                  "guilds",
                  "guild-bank"));
      case "tests" -> JsonSchemas.derive("Throng tests", ScenarioFile.class, byTable("testing"));
      default -> JsonSchemas.derive("Throng settings", Settings.class, byPath("settings"));
    };
  }

  private static JsonSchemas.Manual byPath(String page) throws IOException {
    Meanings meanings = meanings(page);
    return (path, _) -> meanings.ofPath(path);
  }

  private static JsonSchemas.Manual byTable(String... pages) throws IOException {
    Meanings meanings = meanings(pages);
    return (path, record) ->
        meanings.ofKey(path.substring(path.lastIndexOf('.') + 1), record.writtenKeys());
  }

  private static Meanings meanings(String... pages) throws IOException {
    return new Meanings(
        Stream.of(pages).map(page -> HOME.resolve("docs/" + page + ".md")).toList());
  }

  private static void findUndescribed(JsonNode schema, String path, List<String> found) {
    for (var property : schema.path("properties").properties()) {
      String key = path + "." + property.getKey();
      if (!property.getValue().has("description") && !property.getValue().has("properties")) {
        found.add(key);
      }
      findUndescribed(property.getValue(), key, found);
    }
    for (String inner : List.of("items", "additionalProperties")) {
      if (schema.has(inner)) {
        findUndescribed(schema.get(inner), path, found);
      }
    }
  }

  private static String complaints(Path schema, String yaml) throws IOException {
    return VALIDATOR.getSchema(Files.readString(schema)).validate(yaml, InputFormat.YAML).stream()
        .map(SchemaTests::describe)
        .collect(joining("; "));
  }

  private static String describe(ValidationMessage message) {
    return message.getType() + (message.getProperty() == null ? "" : " " + message.getProperty());
  }

  private static Path fileOf(String format) {
    return HOME.resolve("schemas").resolve(format + ".schema.json");
  }
}
