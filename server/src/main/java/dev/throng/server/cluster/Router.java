package dev.throng.server.cluster;

import dev.throng.engine.Game;
import dev.throng.engine.Stored;
import dev.throng.engine.map.Copies;
import dev.throng.engine.map.Destination;
import dev.throng.engine.map.GameMap;
import dev.throng.protocol.message.Layers;
import dev.throng.protocol.message.TravelRefused.Reason;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.Routes;
import dev.throng.server.zone.Routing;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.ZoneId;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Finds a zone for a character, and a node for that zone if it has none. Calls block. */
public final class Router implements Routes {
  private static final long NO_NODE = 0;

  private final Directory directory;
  private final Roll roll;
  private final Placer placer;
  private final Occupancy occupancy;
  private final Supplier<Game> game;

  Router(Directory directory, Roll roll, Placer placer, Occupancy occupancy, Supplier<Game> game) {
    this.directory = directory;
    this.roll = roll;
    this.placer = placer;
    this.occupancy = occupancy;
    this.game = game;
  }

  /** It spares the database, so it may name last second's owner, which will send the player on. */
  @Override
  public Routing guess(String realm, long accountId, Whereabouts stored) {
    return find(realm, accountId, stored, layer -> roll.ownerOf(layer).or(() -> ownerOf(layer)));
  }

  @Override
  public boolean isServed(String realm) {
    return roll.survey().members().stream()
        .anyMatch(member -> member.runs(realm) && !member.lapsed());
  }

  /** The node that owns a layer, which is given one if need be; empty if no node takes it. */
  public Optional<Member> ownerOf(ZoneId layer) {
    OptionalLong owner = directory.ownerOf(layer);
    return owner.isPresent()
        ? roll.member(owner.getAsLong())
        : choose(layer.realm(), _ -> true)
            .flatMap(chosen -> roll.member(directory.place(layer, chosen.id())));
  }

  /**
   * The character's instance, or else the map that it is on or came from, or else the start map.
   */
  Routing route(String realm, long accountId, Whereabouts stored) {
    return find(realm, accountId, stored, this::ownerOf);
  }

  Routing route(String realm, long accountId, Whereabouts from, Destination destination) {
    return switch (destination) {
      case Destination.Back _ -> route(realm, accountId, from.refuge());
      case Destination.ToMap to ->
          isPersistent(to.map())
              ? anyLayer(realm, to.map(), from.layer(), accountId, this::ownerOf)
              : refused(Reason.NO_SUCH_PLACE);
      case Destination.ToLayer(int layer) -> openLayer(realm, from, layer, accountId);
      case Destination.ToInstance to -> instance(realm, to, accountId);
      case Destination.ToSpot to -> squeeze(new ZoneId(realm, to.map(), to.layer(), to.instance()));
    };
  }

  Layers layers(ZoneId seenFrom) {
    Copies copies = copiesOf(seenFrom.map()).orElse(Copies.ONE);
    Layers.Builder layers = Layers.newBuilder().setCapacity(copies.maxPlayers());
    for (int number = 1; seenFrom.instance() == 0 && number <= copies.maxLayers(); number++) {
      var layer = ZoneId.ofLayer(seenFrom.realm(), seenFrom.map(), number);
      int players = copies.isCapped() ? occupancy.count(layer) : 0;
      if (number == seenFrom.layer() || players > 0 || roll.ownerOf(layer).isPresent()) {
        layers.addLayersBuilder().setNumber(number).setPlayers(players);
      }
    }
    return layers.build();
  }

  Optional<Copies> copiesOf(String map) {
    return game.get().maps().stream()
        .filter(each -> each.name().equals(map))
        .findFirst()
        .map(GameMap::copies);
  }

  private Routing find(
      String realm, long accountId, Whereabouts stored, Function<ZoneId, Optional<Member>> owners) {
    if (stored.instance() != 0) {
      Routing again = admit(ZoneId.ofInstance(realm, stored.map(), stored.instance()), accountId);
      return again instanceof Routing.To ? again : find(realm, accountId, stored.refuge(), owners);
    }
    if (isPersistent(stored.map())) {
      return anyLayer(realm, stored.map(), stored.layer(), accountId, owners);
    }
    // During a deploy, another node may run a map that this one's version of the game lacks.
    var foreign = ZoneId.ofLayer(realm, stored.map(), 1);
    Optional<Member> owner = roll.ownerOf(foreign);
    return owner.isPresent()
        ? to(foreign, owner)
        : anyLayer(realm, game.get().startMap().name(), stored.layer(), accountId, owners);
  }

  /**
   * The usual layer if it is open, and otherwise the first with room, so that the last ones empty.
   */
  private Routing anyLayer(
      String realm,
      String map,
      int usual,
      long accountId,
      Function<ZoneId, Optional<Member>> owners) {
    Copies copies = copiesOf(map).orElse(Copies.ONE);
    boolean open =
        usual > 1
            && usual <= copies.maxLayers()
            && roll.ownerOf(ZoneId.ofLayer(realm, map, usual)).isPresent();
    for (int turn = open ? 0 : 1; turn <= copies.maxLayers(); turn++) {
      var layer = ZoneId.ofLayer(realm, map, turn == 0 ? usual : turn);
      if (occupancy.admit(layer, copies, accountId)) {
        return to(layer, owners.apply(layer));
      }
    }
    return refused(Reason.FULL);
  }

  private Routing openLayer(String realm, Whereabouts from, int layer, long accountId) {
    return layer < 1 || !isPersistent(from.map())
        ? refused(Reason.NO_SUCH_PLACE)
        : admit(ZoneId.ofLayer(realm, from.map(), layer), accountId);
  }

  private Routing instance(String realm, Destination.ToInstance to, long accountId) {
    if (copiesOf(to.map()).filter(Copies::instanced).isEmpty()) {
      return refused(Reason.NO_SUCH_PLACE);
    }
    // One that is open already needs no node to take it.
    long node = choose(realm, placer::hasRoomForInstance).map(Member::id).orElse(NO_NODE);
    Directory.Placement placed =
        directory.openInstance(realm, to.map(), to.key(), Stored.of(to.parameters()), node);
    return placed.node() == NO_NODE
        ? refused(takesZones(realm) ? Reason.FULL : Reason.UNAVAILABLE)
        : admit(placed.zone(), placed.node(), accountId);
  }

  /** It keeps no place, since the traveller needs none. */
  private Routing squeeze(ZoneId zone) {
    if (!zone.expires() && isPersistent(zone.map())) {
      return to(zone, ownerOf(zone));
    }
    OptionalLong owner = directory.ownerOf(zone);
    return owner.isEmpty()
        ? refused(Reason.NO_SUCH_PLACE)
        : to(zone, roll.member(owner.getAsLong()));
  }

  /** To a zone that has an owner already. */
  private Routing admit(ZoneId zone, long accountId) {
    OptionalLong owner = directory.ownerOf(zone);
    return owner.isEmpty()
        ? refused(Reason.NO_SUCH_PLACE)
        : admit(zone, owner.getAsLong(), accountId);
  }

  private Routing admit(ZoneId zone, long owner, long accountId) {
    return occupancy.admit(zone, copiesOf(zone.map()).orElse(Copies.ONE), accountId)
        ? to(zone, roll.member(owner))
        : refused(Reason.FULL);
  }

  /** Looks again before it gives up, since a node may have only just started. */
  private Optional<Member> choose(String realm, Predicate<Member> fits) {
    return placer
        .choose(realm, fits)
        .or(
            () -> {
              roll.refresh();
              return placer.choose(realm, fits);
            });
  }

  private boolean takesZones(String realm) {
    return roll.survey().members().stream().anyMatch(member -> Placer.takesZonesOf(realm, member));
  }

  private boolean isPersistent(String map) {
    return copiesOf(map).filter(copies -> !copies.instanced()).isPresent();
  }

  private static Routing to(ZoneId zone, Optional<Member> owner) {
    Address address = owner.map(member -> member.card().address()).orElse(null);
    return address == null
        ? refused(Reason.UNAVAILABLE)
        : new Routing.To(zone, owner.orElseThrow().id(), address);
  }

  private static Routing refused(Reason why) {
    return new Routing.Refused(why);
  }
}
