package dev.throng.server.store.rows;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.Whereabouts.Spot;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The column {@code characters.whereabouts}. Keys that this build does not know are ignored.
 *
 * <pre>
 * {"v": 1, "map": "meadow", "layer": 1}
 * {"v": 1, "map": "crypt", "instance": 41, "spawn": "stairs",
 *  "back": {"map": "meadow", "layer": 1, "x_mm": 0, "y_mm": 0, "z_mm": 0, "facing": 0}}
 * </pre>
 */
public final class WhereaboutsJson {
  private static final Logger LOG = LoggerFactory.getLogger(WhereaboutsJson.class);
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int VERSION = 1;

  private WhereaboutsJson() {}

  static String write(Whereabouts where) {
    ObjectNode json = JSON.createObjectNode().put("v", VERSION).put("map", where.map());
    if (where.instance() == 0) {
      json.put("layer", where.layer());
    } else {
      json.put("instance", where.instance());
    }
    if (where.spawn() != null) {
      json.put("spawn", where.spawn());
    }
    Spot back = where.back();
    if (back != null) {
      json.putObject("back")
          .put("map", back.map())
          .put("layer", back.layer())
          .put("x_mm", back.position().x())
          .put("y_mm", back.position().y())
          .put("z_mm", back.position().z())
          .put("facing", back.facing() & 0xFF);
    }
    return json.toString();
  }

  /** Those of a row of {@code characters}; empty, and logged, if they are damaged. */
  public static Optional<Whereabouts> read(ResultSet row) throws SQLException {
    String text = row.getString("whereabouts");
    try {
      return Optional.of(text == null ? Whereabouts.START : whereabouts(JSON.readTree(text)));
    } catch (JsonProcessingException | IllegalArgumentException e) {
      LOG.warn(
          "Character {} goes to the start map, as its whereabouts are damaged: {}",
          row.getLong("id"),
          e instanceof JsonProcessingException ? "they cannot be parsed" : e.getMessage());
      return Optional.empty();
    }
  }

  private static Whereabouts whereabouts(JsonNode json) {
    number(json, "v", VERSION, VERSION);
    boolean inInstance = json.has("instance");
    return new Whereabouts(
        text(json, "map"),
        inInstance ? 0 : layer(json),
        inInstance ? number(json, "instance", 1, Long.MAX_VALUE) : 0,
        json.hasNonNull("spawn") ? text(json, "spawn") : null,
        json.hasNonNull("back") ? spot(json.path("back")) : null);
  }

  private static Spot spot(JsonNode json) {
    return new Spot(
        text(json, "map"),
        layer(json),
        new Position(
            coordinate(json, "x_mm", Bounds.HORIZONTAL_LIMIT_MM),
            coordinate(json, "y_mm", Bounds.VERTICAL_LIMIT_MM),
            coordinate(json, "z_mm", Bounds.HORIZONTAL_LIMIT_MM)),
        (int) number(json, "facing", 0, 0xFF));
  }

  private static int layer(JsonNode json) {
    return (int) number(json, "layer", 1, Integer.MAX_VALUE);
  }

  private static int coordinate(JsonNode json, String key, long limitMm) {
    return (int) number(json, key, -limitMm, limitMm);
  }

  private static long number(JsonNode json, String key, long least, long most) {
    JsonNode value = json.path(key);
    if (!(value.isInt() || value.isLong()) || value.asLong() < least || value.asLong() > most) {
      throw new IllegalArgumentException(
          "%s must be a whole number from %d to %d".formatted(key, least, most));
    }
    return value.asLong();
  }

  private static String text(JsonNode json, String key) {
    if (!json.path(key).isTextual()) {
      throw new IllegalArgumentException(key + " must be text");
    }
    return json.path(key).asText();
  }
}
