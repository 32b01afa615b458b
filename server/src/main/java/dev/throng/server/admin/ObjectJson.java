package dev.throng.server.admin;

import static dev.throng.protocol.terrain.Bounds.VERTICAL_LIMIT_MM;

import dev.throng.content.map.Probe;
import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.http.Body;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** An object as an operator sends and sees it: with the keys and units of {@code map.yaml}. */
record ObjectJson(
    String name,
    String kind,
    double x,
    double y,
    double z,
    double facing,
    double width,
    double height,
    double depth,
    boolean open) {

  /** Neither could be stored as it is. */
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");

  static ObjectJson of(MapObject object) {
    Box box = object.box();
    return new ObjectJson(
        object.name(),
        object.kind(),
        metres(box.x()),
        metres(box.y()),
        metres(box.z()),
        box.facing() * 360.0 / 256,
        metres(box.widthMm()),
        metres(box.heightMm()),
        metres(box.depthMm()),
        object.open());
  }

  static MapObject read(String name, Body body, Game game) {
    String kind = label("kind", body.text("kind"));
    Position at = Places.read(body);
    double degrees = body.optionalNumber("facing", -360, 360, "degrees").orElse(0.0);
    int width = sideMm(body, "width");
    int height = sideMm(body, "height");
    int depth = sideMm(body, "depth");
    boolean open = body.has("open") && body.flag("open");
    if (!game.map().layout().bounds().contains(at.x(), at.z())) {
      throw outside(game.map());
    }
    int y = body.has("y") ? at.y() : groundMm(game, at);
    if (y + height > VERTICAL_LIMIT_MM) {
      throw new Refusal(
          Code.BAD_REQUEST,
          "y plus height must be at most " + VERTICAL_LIMIT_MM / 1_000 + " metres.");
    }
    Box box = new Box(at.x(), y, at.z(), Units.facing(degrees), width, height, depth);
    return new MapObject(name, kind, box, open);
  }

  /** A name or a kind, with its accents coded as a map's are. */
  static String label(String what, String given) {
    String text = Normalizer.normalize(given, Normalizer.Form.NFC);
    if (text.isBlank()
        || text.length() > MapObject.MAX_NAME_LENGTH
        || UNPRINTABLE.matcher(text).find()) {
      throw new Refusal(
          Code.BAD_REQUEST,
          what + " must be 1 to " + MapObject.MAX_NAME_LENGTH + " printable characters.");
    }
    return text;
  }

  static Refusal outside(GameMap map) {
    Bounds edge = map.layout().bounds();
    return new Refusal(
        Code.NOT_APPLIED,
        "That is outside the map, where x is from %s to %s and z from %s to %s."
            .formatted(
                Units.metres(edge.minX()),
                Units.metres(edge.maxX()),
                Units.metres(edge.minZ()),
                Units.metres(edge.maxZ())));
  }

  private static int sideMm(Body body, String name) {
    double metres =
        body.optionalNumber(name, metres(Box.MIN_SIDE_MM), metres(MapObject.MAX_SIDE_MM), "metres")
            .orElseThrow(() -> body.missing(name));
    return Units.millimetres(metres);
  }

  private static int groundMm(Game game, Position at) {
    return Probe.groundOf(game, at.x(), at.z())
        .orElseThrow(
            () -> new Refusal(Code.NOT_APPLIED, "There is no ground there, so y is required."));
  }

  private static double metres(int mm) {
    return mm / 1_000.0;
  }
}
