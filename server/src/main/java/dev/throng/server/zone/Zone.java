package dev.throng.server.zone;

import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.ObjectChange;
import dev.throng.engine.ObjectEdit;
import dev.throng.engine.ObjectIndex;
import dev.throng.engine.Outcome;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.server.terrain.ChunkLibrary;
import dev.throng.server.zone.CharacterStore.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A world and its dealings with the outside. Any thread may hand it inputs; one at a time ticks it,
 * and the futures that it gives out complete on that thread.
 */
public final class Zone {
  private static final Logger LOG = LoggerFactory.getLogger(Zone.class);

  /** Several ticks of movement from the fullest realm. */
  private static final int INBOX_LIMIT = 100_000;

  private final World world;
  private final ZoneRecord record;
  private final ChunkLibrary chunks;
  private final ZoneMeters meters;
  private final BiConsumer<World, List<Output>> afterTick;
  private final Paths paths;
  private final CompletableFuture<Void> started = new CompletableFuture<>();
  private volatile ObjectIndex objects = ObjectIndex.EMPTY;
  private final AtomicLong requests = new AtomicLong();
  private final Map<Long, CompletableFuture<Outcome>> unanswered = new ConcurrentHashMap<>();
  private final Residents residents;
  private final CompletableFuture<Void> failure = new CompletableFuture<>();
  private final List<Input> inputs = new ArrayList<>();
  private final List<Output> outputs = new ArrayList<>();
  private final List<Input> inbox = new ArrayList<>(); // Guarded by itself.

  /**
   * A zone that shows its world and outputs to {@code afterTick}, on the ticking thread, after each
   * tick.
   */
  public Zone(
      String realm,
      Game game,
      ZoneServices services,
      ChunkLibrary chunks,
      ZoneMeters meters,
      Paths paths,
      BiConsumer<World, List<Output>> afterTick) {
    this.paths = paths;
    this.world = new World(game);
    this.residents = new Residents(services.characters(), this::submit);
    this.record = new ZoneRecord(services.zones(), new ZoneStore.Id(realm, game.map().name()));
    this.chunks = chunks;
    this.meters = meters;
    this.afterTick = afterTick;
  }

  /**
   * Brings in a character that is not here. The result is empty if the zone cannot take it.
   *
   * @param placeAt where to put it instead of where it was saved
   * @param onLoss runs, on any thread, if the store refuses one of its saves
   */
  public CompletableFuture<Optional<Output.Joined>> join(
      Claim claim, @Nullable Position placeAt, Consumer<CharacterStore.Loss> onLoss) {
    var joined = residents.join(claim, placeAt, onLoss);
    if (hasFailed()) {
      abandonEveryone();
    }
    return joined;
  }

  /** Takes out a character that has joined; completes once its last save is with the store. */
  public CompletableFuture<Void> leave(Output.Joined who) {
    return residents.leave(who);
  }

  /** Moves an entity, once the ground at the point has loaded. */
  public CompletableFuture<Outcome> teleport(int entityId, Position to) {
    return ask(request -> new Input.Teleport(request, entityId, to));
  }

  /** Changes an object; completes once the change is committed. */
  public CompletableFuture<Outcome> edit(ObjectEdit edit) {
    return ask(request -> new Input.Edit(request, edit))
        .thenCompose(outcome -> record.committed().thenApply(_ -> outcome));
  }

  /** Its objects, as of the latest tick or, until it has had one, the first. */
  public CompletableFuture<ObjectIndex> objects() {
    return started.thenApply(_ -> objects);
  }

  /** Queues an input that must not be lost. */
  public void submit(Input input) {
    synchronized (inbox) {
      inbox.add(input);
    }
  }

  /** Queues an input that its client will repeat, unless a stalled zone has too many already. */
  public boolean offer(Input input) {
    synchronized (inbox) {
      return inbox.size() < INBOX_LIMIT && inbox.add(input);
    }
  }

  public void tick(long tick) {
    try {
      if (!record.isReady()) {
        return;
      }
      inputs.addAll(record.restore());
      synchronized (inbox) {
        inputs.addAll(inbox);
        inbox.clear();
      }
      world.tick(tick, inputs, outputs);
      objects = world.objects();
      started.complete(null);
      outputs.forEach(this::carryOut);
      meters.read(world);
      afterTick.accept(world, outputs);
      paths.tick(objects);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      // Its state can no longer be trusted, so none of it is saved.
      LOG.error("A zone failed in tick {}; its players go back to their last saves", tick, e);
      failure.complete(null);
      abandonEveryone();
    }
    inputs.clear();
    outputs.clear();
  }

  /** Completes if a tick throws, after which the zone must not be ticked again. */
  public CompletableFuture<Void> failure() {
    return failure;
  }

  public boolean hasFailed() {
    return failure.isDone();
  }

  private void carryOut(Output output) {
    switch (output) {
      case Output.Joined joined -> residents.joined(joined);
      case Output.Save save -> residents.save(save);
      case Output.SaveVariables(Stored variables) -> record.save(variables);
      case Output.Tell _, Output.Show _ -> {} // They go out with the tick's frame.
      case Output.FindPath(int entityId, long request, Position from, Position to) -> {
        var _ =
            paths
                .findForNpc(entityId, from, to)
                .thenAccept(way -> submit(new Input.PathFound(entityId, request, way)));
      }
      case Output.ScriptLogged _,
          Output.ScriptFailed _,
          Output.ScriptStopped _,
          Output.Retired _ -> {}
      case Output.NoRoom(long characterId) -> residents.dismiss(characterId);
      case Output.Left(long characterId) -> residents.dismiss(characterId);
      case Output.LoadChunk(ChunkKey key) ->
          chunks.load(key, chunk -> submit(new Input.ChunkLoaded(key, chunk)));
      case Output.SaveObject(ObjectChange change) -> record.save(change);
      case Output.NotRestored(String object, Outcome why) ->
          LOG.warn("The saved change to the object {} does not fit the map now: {}", object, why);
      case Output.Answer(long request, Outcome outcome) ->
          Objects.requireNonNull(unanswered.remove(request)).complete(outcome);
      case Output.Rescued rescued -> {
        meters.rescued();
        LOG.debug("A character was stuck at {}", rescued.from());
      }
      case Output.Crossed crossed -> {
        if (crossed.inward()) {
          meters.triggerEntered();
        }
      }
    }
  }

  private CompletableFuture<Outcome> ask(LongFunction<Input> input) {
    long request = requests.incrementAndGet();
    var answer = new CompletableFuture<Outcome>();
    unanswered.put(request, answer);
    submit(input.apply(request));
    if (hasFailed()) {
      abandonEveryone();
    }
    return answer;
  }

  private void abandonEveryone() {
    residents.dismissAll();
    var why = new IllegalStateException("the zone has failed");
    started.completeExceptionally(why);
    unanswered.values().forEach(answer -> answer.completeExceptionally(why));
  }
}
