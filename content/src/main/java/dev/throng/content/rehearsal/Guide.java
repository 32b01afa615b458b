package dev.throng.content.rehearsal;

import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.map.Copies;
import dev.throng.engine.map.Destination;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.message.TravelRefused.Reason;
import dev.throng.protocol.movement.Position;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the cluster in a {@link Rehearsal}: opens layers and instances, and takes players
 * there. It can be made slow or wilful.
 */
public final class Guide {
  private record Key(String map, String key) {}

  /** A place in a zone: a position, or else a spawn point. */
  record Landing(Rehearsal zone, @Nullable Position position, int facing, String spawn) {
    static Landing atSpawn(Rehearsal zone, String spawn) {
      return new Landing(zone, null, 0, spawn);
    }
  }

  private final Tour tour;
  private final Map<Key, Rehearsal> instances = new LinkedHashMap<>();
  private final Map<Rehearsal, Long> occupiedAtMs = new HashMap<>();
  private final Map<Performer, Landing> waysBack = new HashMap<>();
  private final Map<Performer, Landing> bound = new LinkedHashMap<>();
  private final Set<Performer> arriving = new LinkedHashSet<>();
  private final Set<String> blocked = new HashSet<>();
  private boolean deaf;

  Guide(Tour tour) {
    this.tour = tour;
  }

  /** Refuses journeys to a map from now on, as if no node could run it. */
  public void block(String map) {
    blocked.add(map);
  }

  /** Leaves every journey unanswered from now on. */
  public void stall() {
    deaf = true;
  }

  boolean isAnyoneBetweenZones() {
    return !arriving.isEmpty() || bound.keySet().stream().anyMatch(each -> !each.isPresent());
  }

  void arrange(Performer player, Output.Travel travel) {
    if (deaf) {
      return;
    }
    Rehearsal here = player.zone();
    var from = new Landing(here, travel.from(), travel.facing(), "");
    try {
      bound.put(player, route(player, from, travel.to()));
      if (here.located().instance() == 0) {
        waysBack.put(player, from);
      }
      here.submit(new Input.Depart(player.actor().id()));
    } catch (Refusal refusal) {
      here.submit(new Input.Stay(player.actor().id(), refusal.toMessage()));
    }
  }

  /** Where someone enters who left in an instance that has since closed; otherwise empty. */
  Optional<Landing> diversion(Performer player) {
    return tour.zones.contains(player.zone()) ? Optional.empty() : Optional.of(wayBack(player));
  }

  /** Runs between ticks. A traveller enters once its last save has been written. */
  void advance() {
    for (Performer player : List.copyOf(bound.keySet())) {
      if (!player.isPresent() && !tour.clerk.isStalled()) {
        player.land(Objects.requireNonNull(bound.remove(player)));
        arriving.add(player);
      }
    }
    instances.values().removeIf(this::closeIfIdle);
  }

  /** Follows a traveller's entry, or the zone's refusal of it. */
  void arrived(Performer player) {
    arriving.remove(player);
  }

  private Landing route(Performer player, Landing from, Destination to) throws Refusal {
    return switch (to) {
      case Destination.ToMap(String map, String spawn) -> Landing.atSpawn(anyLayer(map), spawn);
      case Destination.ToLayer(int number) ->
          new Landing(
              withRoom(
                  layer(from.zone().map(), number)
                      .orElseThrow(() -> new Refusal(Reason.NO_SUCH_PLACE))),
              from.position(),
              from.facing(),
              "");
      case Destination.ToInstance(String map, String spawn, String key, var parameters) -> {
        Game game = gameOn(map);
        Rehearsal instance =
            instances.computeIfAbsent(
                new Key(map, key),
                _ -> new Rehearsal(tour, game, tour.newInstance(Stored.of(parameters))));
        yield Landing.atSpawn(withRoom(instance), spawn);
      }
      case Destination.Back _ -> wayBack(player);
      case Destination.ToSpot _ -> throw new IllegalStateException("a rehearsal has no staff");
    };
  }

  /** One who began in an instance goes to the start map. */
  private Landing wayBack(Performer player) {
    Landing back = waysBack.get(player);
    return back != null
        ? back
        : Landing.atSpawn(
            openLayer(tour.game.on(tour.game.startMap().name()).orElseThrow(), 1), "");
  }

  private Rehearsal anyLayer(String map) throws Refusal {
    Game game = gameOn(map);
    for (int number = 1; number <= game.map().copies().maxLayers(); number++) {
      Rehearsal layer = openLayer(game, number);
      if (hasRoom(layer)) {
        return layer;
      }
    }
    throw new Refusal(Reason.FULL);
  }

  private Rehearsal openLayer(Game game, int number) {
    return layer(game.map().name(), number)
        .orElseGet(() -> new Rehearsal(tour, game, tour.layer(number)));
  }

  private Optional<Rehearsal> layer(String map, int number) {
    return tour.zones.stream()
        .filter(zone -> zone.map().equals(map) && zone.located().layer() == number)
        .findFirst();
  }

  private Game gameOn(String map) throws Refusal {
    if (blocked.contains(map)) {
      throw new Refusal(Reason.UNAVAILABLE);
    }
    return tour.game.on(map).orElseThrow(() -> new Refusal(Reason.NO_SUCH_PLACE));
  }

  private Rehearsal withRoom(Rehearsal zone) throws Refusal {
    if (!hasRoom(zone)) {
      throw new Refusal(Reason.FULL);
    }
    return zone;
  }

  private boolean hasRoom(Rehearsal zone) {
    Copies copies = zone.world().game().map().copies();
    return !copies.isCapped() || countIn(zone) < copies.maxPlayers();
  }

  /** With those who are on their way there. */
  private long countIn(Rehearsal zone) {
    return tour.performers.values().stream()
        .filter(
            each ->
                bound.containsKey(each)
                    ? bound.get(each).zone().equals(zone)
                    : each.zone().equals(zone) && (each.isPresent() || arriving.contains(each)))
        .count();
  }

  private boolean closeIfIdle(Rehearsal instance) {
    if (countIn(instance) > 0
        || bound.keySet().stream().anyMatch(each -> each.zone().equals(instance))) {
      occupiedAtMs.put(instance, tour.wallMs());
      return false;
    }
    long emptyMs = tour.wallMs() - occupiedAtMs.computeIfAbsent(instance, _ -> tour.wallMs());
    if (emptyMs < instance.world().game().map().copies().keepEmpty().toMillis()) {
      return false;
    }
    occupiedAtMs.remove(instance);
    tour.close(instance);
    return true;
  }

  private static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;
    private final Reason reason;

    Refusal(Reason reason) {
      super(null, null, false, false);
      this.reason = reason;
    }

    TravelRefused toMessage() {
      return TravelRefused.newBuilder()
          .setReason(reason)
          .setMessage(
              switch (reason) {
                case FULL -> "There is no room there just now.";
                case NO_SUCH_PLACE -> "That place is not there.";
                default -> "That place cannot be reached just now.";
              })
          .build();
    }
  }
}
