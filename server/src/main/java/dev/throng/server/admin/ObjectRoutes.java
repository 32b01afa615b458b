package dev.throng.server.admin;

import static io.javalin.http.HandlerType.DELETE;
import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;
import static io.javalin.http.HandlerType.PUT;

import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.account.ZoneRole;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.http.Route;
import dev.throng.server.zone.ZoneId;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lists and changes a persistent zone's objects. A change is answered once it is committed. */
final class ObjectRoutes {
  private static final Logger log = LoggerFactory.getLogger(ObjectRoutes.class);
  private static final String PATH = "/admin/realms/{serverId}/objects";

  private final ZoneRole zones;

  ObjectRoutes(ZoneRole zones) {
    this.zones = zones;
  }

  List<Route> all() {
    return List.of(
        Route.json(GET, PATH, this::list),
        Route.json(PUT, PATH + "/{name}", this::place),
        Route.json(POST, PATH + "/{name}/open", this::setOpen),
        Route.json(DELETE, PATH + "/{name}", this::remove));
  }

  private Object list(Context request) {
    ZoneId zone = zone(request);
    List<MapObject> objects = zones.ask(presence -> presence.objects(zone));
    return Map.of("objects", objects.stream().map(ObjectJson::of).toList());
  }

  private Object place(Context request) {
    ZoneId zone = zone(request);
    MapObject object = ObjectJson.read(name(request), AdminApi.body(request), gameOf(zone));
    apply(zone, new ObjectEdit.Place(object), "placed");
    return ObjectJson.of(object);
  }

  private Object setOpen(Context request) {
    ZoneId zone = zone(request);
    boolean open = AdminApi.body(request).flag("open");
    apply(zone, new ObjectEdit.SetOpen(name(request), open), open ? "opened" : "closed");
    return Route.SUCCESS;
  }

  private Object remove(Context request) {
    apply(zone(request), new ObjectEdit.Remove(name(request)), "removed");
    return Route.SUCCESS;
  }

  private void apply(ZoneId zone, ObjectEdit edit, String verb) {
    Outcome outcome;
    try {
      outcome = zones.ask(presence -> presence.edit(zone, edit));
    } catch (Refusal unanswered) {
      log.warn("An operator's change to the object {} in {} is not confirmed", edit.name(), zone);
      throw new Refusal(
          Code.UNAVAILABLE,
          "The change may be in effect, but is not saved yet: the database or the zone does not"
              + " answer. It is safe to repeat.",
          unanswered.retryAfter());
    }
    switch (outcome) {
      case DONE -> log.info("An operator {} the object {} in {}", verb, edit.name(), zone);
      case NOT_FOUND ->
          throw new Refusal(
              Code.NOT_FOUND, "The zone " + zone + " has no object " + edit.name() + ".");
      case OUTSIDE_MAP, NO_FOOTING -> throw ObjectJson.outside(gameOf(zone).map());
      case MAP_FULL ->
          throw new Refusal(
              Code.NOT_APPLIED, "The map has its limit of " + GameMap.MAX_OBJECTS + " objects.");
      case CHUNK_FULL ->
          throw new Refusal(
              Code.NOT_APPLIED,
              "A chunk that it touches has its limit of " + MapObject.MAX_IN_CHUNK + " objects.");
    }
  }

  /** The start map's first layer, unless the query names another. */
  private ZoneId zone(Context request) {
    String realm = zones.realm(request.pathParam("serverId"));
    String name = request.queryParam("map");
    GameMap map =
        name == null ? zones.game().startMap() : Places.persistentMap(zones.game(), name).map();
    String layer = Objects.requireNonNullElse(request.queryParam("layer"), "1");
    int most = map.copies().maxLayers();
    if (!layer.matches("[1-9][0-9]{0,2}") || Integer.parseInt(layer) > most) {
      throw new Refusal(Code.BAD_REQUEST, "layer must be from 1 to " + most + ".");
    }
    return ZoneId.ofLayer(realm, map.name(), Integer.parseInt(layer));
  }

  private Game gameOf(ZoneId zone) {
    return Places.persistentMap(zones.game(), zone.map());
  }

  private static String name(Context request) {
    return ObjectJson.label("The name in the path", request.pathParam("name"));
  }
}
