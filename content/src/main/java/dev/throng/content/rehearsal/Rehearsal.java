package dev.throng.content.rehearsal;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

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
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world on a fake clock, with no network or database. What it asks of the outside is answered in
 * the next tick.
 */
public final class Rehearsal implements AutoCloseable {
  private static final long START_MS = Instant.parse("2030-01-01T00:00:00Z").toEpochMilli();
  private static final SearchLimits NPC_LIMITS = SearchLimits.DEFAULT.forNpcs();

  private final Venue venue;
  private final Map<Long, Performer> performers = new LinkedHashMap<>();
  private final List<Input> inputs = new ArrayList<>();
  private final List<Consumer<Output>> listeners = new ArrayList<>();
  private final Clerk clerk = new Clerk(this::submit, this::keep);
  private final MemoryRealm realm;
  private final Runnable deafen;
  private Runnable afterTick = () -> {};
  private World world;
  private long skippedMs;

  public Rehearsal(Game game, long seed) {
    this(new Venue(game), game, seed);
  }

  /** For a game that has the venue's ground. */
  public Rehearsal(Venue venue, Game game, long seed) {
    this(venue, game, seed, new MemoryRealm());
  }

  /** The same, as one of several zones of a realm. */
  public Rehearsal(Venue venue, Game game, long seed, MemoryRealm realm) {
    this.venue = venue;
    this.realm = realm;
    deafen = realm.listen(game.map().name(), inputs::add);
    world = new World(venue.adapt(game), Hooks.of(game), seed);
    submit(new Input.RestoreVariables(Stored.EMPTY));
  }

  /** It is another object after a {@link #rebuild}, and so are its actors. */
  public World world() {
    return world;
  }

  public Clerk clerk() {
    return clerk;
  }

  public MemoryRealm realm() {
    return realm;
  }

  /** Has every output shown to a listener. */
  public void listen(Consumer<Output> listener) {
    listeners.add(listener);
  }

  public void afterEachTick(Runnable action) {
    afterTick = action;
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
    long characterId = performers.size() + 1L;
    var performer = new Performer(this, new Input.Join(characterId, identity, at, 0, level, state));
    performers.put(characterId, performer);
    clerk.vault().add(characterId, identity.name());
    realm.name(characterId, identity.name());
    performer.enter();
    return performer;
  }

  public void tick() {
    performers.values().forEach(Performer::beforeTick);
    long tick = world.now() + 1;
    var due = new ArrayList<Input>();
    due.add(new Input.WallTime(wallMs(tick)));
    due.addAll(inputs);
    realm.updateSince(world.realmVersion()).ifPresent(due::add);
    inputs.clear();
    var outputs = new ArrayList<Output>();
    world.tick(tick, due, outputs);
    outputs.forEach(this::carryOut);
    afterTick.run();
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
    skippedMs += time.toMillis();
    clerk.vault().expire(wallMs(world.now()));
  }

  /** Swaps in another version of the game, in a tick of its own. */
  public void reload(Game game) {
    submit(new Input.Reload(0, venue.adapt(game), Hooks.of(game)));
    tick();
  }

  /** Makes the world and its scripts afresh from a checkpoint, which nothing should notice. */
  public void rebuild() {
    try (World old = world) {
      world = World.restore(old.game(), Hooks.of(old.game()), old.checkpoint());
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
    deafen.run();
    world.close();
  }

  Waypoints path(Position from, Position to) {
    return path(from, to, SearchLimits.DEFAULT);
  }

  private Waypoints path(Position from, Position to, SearchLimits limits) {
    return venue.navigator().search(from, to, world.objects(), limits).finish();
  }

  private long wallMs(long tick) {
    return START_MS + skippedMs + tick * 1_000 / TICKS_PER_SECOND;
  }

  private void keep(Output.Save save) {
    Optional.ofNullable(performers.get(save.characterId()))
        .ifPresent(performer -> performer.keep(save));
  }

  private void carryOut(Output output) {
    listeners.forEach(listener -> listener.accept(output));
    performers.values().forEach(performer -> performer.notice(output));
    switch (output) {
      case Output.LoadChunk(ChunkKey key) -> submit(new Input.ChunkLoaded(key, venue.chunk(key)));
      case Output.FindPath(int entityId, long request, Position from, Position to) ->
          submit(new Input.PathFound(entityId, request, path(from, to, NPC_LIMITS)));
      case Output.Save _, Output.Commit _, Output.AskMail _ -> clerk.take(output);
      case Output.Reach(var orders) -> realm.take(world.game().map().name(), orders, this::submit);
      case Output.Retired(Hooks hooks) -> hooks.close();
      default -> {}
    }
  }
}
