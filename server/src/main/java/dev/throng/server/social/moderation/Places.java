package dev.throng.server.social.moderation;

import dev.throng.engine.Game;
import dev.throng.engine.map.Destination;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.schema.Spelling;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.server.social.Checked;
import dev.throng.server.store.social.moderation.Report;
import dev.throng.server.zone.ZoneId;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads where {@code /teleport} is to go: {@code [MAP] X [Y] Z} in metres, or {@code MAP [SPAWN]}.
 */
final class Places {
  private static final Pattern METRES = Pattern.compile("[-+]?\\d{1,7}(\\.\\d{1,6})?");

  /** A destination, and what the log calls it. */
  record Place(Destination to, String label) {}

  private Places() {}

  static Checked<Place> read(List<String> words, Game game, ZoneId here) {
    boolean mapless = words.size() > 1 && words.size() < 4 && isMetres(words.getFirst());
    String name = mapless ? here.map() : words.getFirst();
    List<String> rest = mapless ? words : words.subList(1, words.size());
    GameMap map = game.mapCalled(name).orElse(null);
    if (map == null) {
      return unknown("map", name, game.maps().stream().map(GameMap::name).toList());
    }
    return rest.size() < 2 ? spawn(map, rest, here) : point(map, rest, here);
  }

  static Destination.ToSpot spot(ZoneId zone, Position position) {
    return new Destination.ToSpot(zone.map(), zone.layer(), zone.instance(), position);
  }

  /** With the nearest name that there is. */
  static <T> Checked<T> unknown(String what, String typed, Collection<String> known) {
    String advice =
        Spelling.nearest(typed, known).map(near -> " The nearest is " + near + ".").orElse("");
    return Checked.failed(Verdict.INVALID, "There is no such " + what + "." + advice);
  }

  private static Checked<Place> spawn(GameMap map, List<String> words, ZoneId here) {
    Spawn spawn =
        map.spawns().stream()
            .filter(each -> words.isEmpty() || each.name().equalsIgnoreCase(words.getFirst()))
            .findFirst()
            .orElse(null);
    if (spawn == null) {
      return unknown(
          "spawn point", words.getFirst(), map.spawns().stream().map(Spawn::name).toList());
    }
    Destination to;
    if (map.name().equals(here.map())) {
      to = spot(here, spawn.centre());
    } else if (map.copies().instanced()) {
      to = new Destination.ToInstance(map.name(), spawn.name(), "", Collections.emptySortedMap());
    } else {
      to = new Destination.ToMap(map.name(), spawn.name());
    }
    return new Checked.Passed<>(new Place(to, map.name() + " " + spawn.name()));
  }

  private static Checked<Place> point(GameMap map, List<String> words, ZoneId here) {
    if (!words.stream().allMatch(Places::isMetres)) {
      return Checked.failed(Verdict.INVALID, "A point is in metres, such as 12.5 -40.");
    }
    long x = millimetres(words.getFirst());
    long y = words.size() == 3 ? millimetres(words.get(1)) : 0;
    long z = millimetres(words.getLast());
    boolean own = map.name().equals(here.map());
    if (Math.max(Math.abs(x), Math.abs(z)) > Bounds.HORIZONTAL_LIMIT_MM
        || Math.abs(y) > Bounds.VERTICAL_LIMIT_MM
        || !map.layout().bounds().contains((int) x, (int) z)) {
      return Checked.failed(Verdict.OUT_OF_RANGE, "That is outside the map.");
    } else if (!own && map.copies().instanced()) {
      return Checked.failed(
          Verdict.UNAVAILABLE, "That map is instanced, so go to a spawn point first.");
    }
    var position = new Position((int) x, (int) y, (int) z);
    ZoneId zone = own ? here : ZoneId.ofLayer(here.realm(), map.name(), 1);
    return new Checked.Passed<>(
        new Place(spot(zone, position), map.name() + " " + Report.Point.of(position)));
  }

  private static boolean isMetres(String word) {
    return METRES.matcher(word).matches();
  }

  private static long millimetres(String metres) {
    return Math.round(Double.parseDouble(metres) * 1_000);
  }
}
