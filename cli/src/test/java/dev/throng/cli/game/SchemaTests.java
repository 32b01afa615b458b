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
import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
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
      for (String format : List.of("game", "map", "settings")) {
        Files.writeString(fileOf(format), derive(format));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"game", "map", "settings"})
  void followsTheRecordAndTheManual(String format) throws IOException {
    assertThat(fileOf(format))
        .as("run SchemaTests with -Dthrong.rewriteSchemas=true to bring the schema up to date")
        .hasContent(derive(format));
  }

  @ParameterizedTest
  @ValueSource(strings = {"game", "map", "settings"})
  void isValidAndDescribesEveryKey(String format) throws IOException {
    JsonNode schema = new ObjectMapper().readTree(fileOf(format).toFile());
    // The validator carries the draft's own schema, and fetches nothing.
    JsonSchema draft = VALIDATOR.getSchema(SchemaLocation.of("classpath:draft-07/schema"));
    List<String> undescribed = new ArrayList<>();
    for (JsonNode properties : schema.findValues("properties")) {
      findUndescribed(properties, undescribed);
    }

    assertThat(draft.validate(schema)).isEmpty();
    assertThat(undescribed).as("keys with no meaning in their manual's tables").isEmpty();
  }

  @Test
  void sampleAndNewGamesAreValidAndNameTheirSchemas() throws IOException {
    assertThat(Run.throng("new", folder.toString()).status()).isZero();

    for (Path file :
        List.of(
            HOME.resolve("games/meadow/game.yaml"),
            HOME.resolve("games/meadow/maps/meadow/map.yaml"),
            HOME.resolve("games/meadow/maps/wilds/map.yaml"),
            folder.resolve("game.yaml"),
            folder.resolve("maps/start/map.yaml"))) {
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
          map      | {version: 1, portals: [{name: a}]}                      | required to
          map      | {version: 1, water: {}}                                 | required level
          settings | {game: {prot: 7777}}                                    | additionalProperties prot
          settings | {realms: [{name: Europe}]}                              | required id
          """)
  void refusesBadFiles(String format, String text, String complaint) throws IOException {
    assertThat(complaints(fileOf(format), text)).isEqualTo(complaint);
  }

  private static String derive(String format) throws IOException {
    Path docs = HOME.resolve("docs");
    return switch (format) {
      case "game" -> JsonSchemas.derive("Throng game", GameFile.class, docs.resolve("games.md"));
      case "map" -> JsonSchemas.derive("Throng map", MapFile.class, docs.resolve("maps.md"));
      default -> JsonSchemas.derive("Throng settings", Settings.class, docs.resolve("settings.md"));
    };
  }

  private static void findUndescribed(JsonNode properties, List<String> found) {
    for (var property : properties.properties()) {
      if (!property.getValue().has("description") && !property.getValue().has("properties")) {
        found.add(property.getKey());
      }
      property.getValue().findValues("properties").forEach(inner -> findUndescribed(inner, found));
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
