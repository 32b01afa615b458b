package dev.throng.content.rehearsal;

import dev.throng.api.Zone;
import dev.throng.content.navigation.SearchLimits;
import dev.throng.engine.Actor;
import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.schema.Units;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.ChunkKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world on a fake clock, with no network or database. What it asks of the outside is answered in
 * the next tick. A player who travels comes to another rehearsal, and all of those tick, reload,
 * are heard and close together.
 */
public final class Rehearsal implements AutoCloseable {
  private static final SearchLimits NPC_LIMITS = SearchLimits.DEFAULT.forNpcs();

  private final Tour tour;
  private final Input.Located located;
  private final Venue.Ground ground;
  private final List<Input> inputs = new ArrayList<>();
  private final Runnable deafen;
  private World world;

  public Rehearsal(Game game, long seed) {
    this(game, seed, new MemoryRealm());
  }

  /** In a realm that may have a past, and other zones. */
  public Rehearsal(Game game, long seed, MemoryRealm realm) {
    this(new Tour(new Venue(), game, seed, realm), game, Stored.EMPTY);
  }

  /** The first layer of the game's present map, or an instance of it that has these parameters. */
  public Rehearsal(Venue venue, Game game, long seed, Stored parameters) {
    this(new Tour(venue, game, seed, new MemoryRealm()), game, parameters);
  }

  private Rehearsal(Tour tour, Game game, Stored parameters) {
    this(
        tour, game, game.map().copies().instanced() ? tour.newInstance(parameters) : tour.layer(1));
  }

  Rehearsal(Tour tour, Game game, Input.Located located) {
    this.tour = tour;
    this.located = located;
    ground = tour.venue.groundOf(game);
    world = new World(tour.venue.adapt(game), Hooks.of(game), tour.nextSeed());
    deafen = tour.realm.listen(game.map().name(), inputs::add);
    submit(located);
    submit(new Input.RestoreVariables(Stored.EMPTY));
    tour.zones.add(this);
  }

  public Tour tour() {
    return tour;
  }

  public String map() {
    return world.game().map().name();
  }

  public Input.Located located() {
    return located;
  }

  /** It is another object after a {@link #rebuild}, and so are its actors. */
  public World world() {
    return world;
  }

  public Clerk clerk() {
    return tour.clerk;
  }

  public MemoryRealm realm() {
    return tour.realm;
  }

  /** Has every output shown to a listener. */
  public void listen(Consumer<Output> listener) {
    tour.listeners.add(listener);
  }

  public void afterEachTick(Runnable action) {
    tour.afterTick = action;
  }

  public void submit(Input input) {
    inputs.add(input);
  }

  /** Brings in a new character, at a spawn point if the place is null. It takes a few ticks. */
  public Performer join(Identity identity, @Nullable Position at, int level) {
    return join(identity, at, level, Stored.EMPTY);
  }

  /** The same for one with a past. */
  public Performer join(Identity identity, @Nullable Position at, int level, Stored state) {
    long characterId = tour.performers.size() + 1L;
    var performer = new Performer(this, new Input.Join(characterId, identity, at, 0, level, state));
    tour.performers.put(characterId, performer);
    clerk().vault().add(characterId, identity.name());
    realm().name(characterId, identity.name());
    performer.enter();
    return performer;
  }

  public void tick() {
    tour.tick();
  }

  public void run(Duration time) {
    for (int left = Units.ticks(time); left > 0; left--) {
      tick();
    }
  }

  /** Ticks until something is so, and says whether that came about in time. */
  public boolean runUntil(BooleanSupplier done, Duration limit) {
    for (int left = Units.ticks(limit); !done.getAsBoolean(); left--) {
      if (left == 0) {
        return false;
      }
      tick();
    }
    return true;
  }

  /** Moves the wall clock on, and not the zone's. */
  public void skipWallTime(Duration time) {
    tour.skipWallTime(time);
  }

  /** Swaps in another version of the game, in a tick of its own. */
  public void reload(Game game) {
    tour.game = game;
    for (Rehearsal zone : tour.zones) {
      Game next = game.on(zone.map()).orElseThrow();
      zone.submit(new Input.Reload(0, tour.venue.adapt(next), Hooks.of(next)));
    }
    tick();
  }

  /** Makes each world and its scripts afresh from a checkpoint, which nothing should notice. */
  public void rebuild() {
    for (Rehearsal zone : tour.zones) {
      try (World old = zone.world) {
        zone.world = World.restore(old.game(), Hooks.of(old.game()), old.checkpoint());
      }
    }
  }

  /** Does what a script could, in a tick of its own. A mistake is an output, as a script's is. */
  public void direct(Consumer<Zone> deed) {
    world.direct(deed);
    tick();
  }

  /** Reads the zone as a script would. It takes no time, and may change nothing. */
  public <T> T look(Function<Zone, T> reading) {
    return world.look(reading);
  }

  /** Those of a kind, living or dead, in order of id. */
  public List<Actor> npcs(String kind) {
    return IntStream.range(0, world.idLimit())
        .mapToObj(world::actor)
        .filter(actor -> actor != null && !actor.isPlayer() && actor.kind().equals(kind))
        .toList();
  }

  @Override
  public void close() {
    tour.zones().forEach(tour::close);
  }

  void shut() {
    deafen.run();
    world.close();
  }

  /** Runs this zone's share of a tick. */
  void advance() {
    var due = new ArrayList<Input>();
    due.add(new Input.WallTime(tour.wallMs()));
    due.addAll(inputs);
    realm().updateSince(world.realmVersion()).ifPresent(due::add);
    inputs.clear();
    var outputs = new ArrayList<Output>();
    world.tick(world.now() + 1, due, outputs);
    outputs.forEach(this::carryOut);
  }

  Waypoints path(Position from, Position to) {
    return path(from, to, SearchLimits.DEFAULT);
  }

  private Waypoints path(Position from, Position to, SearchLimits limits) {
    return ground.navigator.search(from, to, world.objects(), limits).finish();
  }

  private void carryOut(Output output) {
    tour.listeners.forEach(listener -> listener.accept(output));
    for (Performer performer : tour.performers.values()) {
      if (performer.zone().equals(this)) {
        performer.notice(output);
      }
    }
    switch (output) {
      case Output.LoadChunk(ChunkKey key) -> submit(new Input.ChunkLoaded(key, ground.chunk(key)));
      case Output.FindPath(int entityId, long request, Position from, Position to) ->
          submit(new Input.PathFound(entityId, request, path(from, to, NPC_LIMITS)));
      case Output.Save _, Output.Commit _, Output.AskMail _, Output.AskBank _ ->
          clerk().take(output, this::submit);
      case Output.Reach(var orders) -> realm().take(map(), orders, this::submit);
      case Output.Retired(Hooks hooks) -> hooks.close();
      default -> {}
    }
  }
}
