package dev.throng.server.zone;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Question;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.remote.Bulletin;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.Position;
import dev.throng.server.terrain.ChunkLibrary;
import dev.throng.server.zone.CharacterStore.Claim;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A world and its dealings with the outside. Any thread may hand it inputs; one at a time ticks it,
 * and the futures that it gives out complete on that thread. It opens once its scripts have loaded
 * and its stored changes have been read, and until then inputs wait.
 */
public final class Zone {
  private static final Logger LOG = LoggerFactory.getLogger(Zone.class);

  /**
   * What a zone starts from.
   *
   * @param node which must own it
   * @param game on the zone's map
   * @param firstTick before which it does not open
   * @param arriving whether its world is to come from another node, by its {@link Handoff}
   */
  public record Start(
      ZoneId id, long node, Game game, long seed, long firstTick, boolean arriving) {}

  /** Is shown a zone's world and outputs, on the ticking thread. */
  public interface Audience {
    void afterTick(World world, List<Output> outputs);

    /** The outputs are messages, and nothing else in the world has changed to look at. */
    void betweenTicks(World world, List<Output> outputs);

    void post(Bulletin bulletin);
  }

  /** Hears, on any thread, what a character in the zone needs done for it. */
  public interface Escort {
    /** It must enter again from what is stored. */
    void lost(CharacterStore.Loss why);

    void travels(Output.Travel travel);
  }

  private final Start start;
  private final InstantSource wallClock;
  private final ZoneMeters meters;
  private final Paths paths;
  private final Audience audience;
  private final Inbox inbox = new Inbox();
  private final Residents residents;
  private final ZoneRecord record;
  private final ZoneScripts scripts;
  private final Reach.Link reach;
  private final Errands errands;
  private final Handoff handoff;
  private final Recorder recorder;
  private final CompletableFuture<Void> started = new CompletableFuture<>();
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private volatile ObjectIndex objects = ObjectIndex.EMPTY;
  private volatile @Nullable Hooks hooks;
  private volatile boolean failed;
  private volatile boolean closing;
  private volatile boolean stopping;
  private volatile long leadTicks;

  // The ticking thread's own.
  private final List<Input> early = new ArrayList<>();
  private final List<Input> inputs = new ArrayList<>();
  private final List<Output> outputs = new ArrayList<>();
  private @Nullable World world;
  private long wallTimeDueTick;

  public Zone(
      Start start,
      ZoneServices services,
      ChunkLibrary chunks,
      ZoneMeters meters,
      Paths paths,
      Audience audience) {
    this.start = start;
    this.meters = meters;
    this.paths = paths;
    this.audience = audience;
    wallClock = services.wallClock();
    recorder = services.recorders().apply(start.id());
    residents = new Residents(services.characters(), inbox::submit);
    record = new ZoneRecord(services.zones(), start);
    handoff = new Handoff(inbox, residents, record);
    scripts = new ZoneScripts(services.scripts(), start.game());
    reach = services.reach().open(start.id(), inbox::submit);
    var scriptLog = new ScriptLog(start.id().toString(), meters);
    errands =
        new Errands(
            inbox,
            residents,
            record,
            scripts,
            scriptLog,
            chunks,
            paths,
            reach,
            audience::post,
            meters);
  }

  /** Brings in a character that is not here. The result is empty if the zone cannot take it. */
  public CompletableFuture<Optional<Output.Joined>> join(
      Claim claim, Landing landing, Escort escort) {
    return unlessEnded(residents.join(claim, landing, escort));
  }

  /** Takes out a character that has joined; completes once its last save is with the store. */
  public CompletableFuture<Void> leave(Output.Joined who) {
    return residents.leave(who, Input.Leave::new);
  }

  /** The same for one whose way to another zone is ready, and who does not linger. */
  public CompletableFuture<Void> depart(Output.Joined who) {
    return residents.leave(who, Input.Depart::new);
  }

  /** Whether a character that has been told to leave is still here because it was in a fight. */
  public boolean lingers(long characterId) {
    return residents.lingers(characterId);
  }

  /** Moves an entity, once the ground at the point has loaded. */
  public CompletableFuture<Outcome> teleport(int entityId, Position to) {
    return ask(request -> new Input.Teleport(request, entityId, to));
  }

  /** Asks the world about a player. It is cancelled if the player or the zone goes first. */
  @SuppressWarnings("unchecked") // Each part answers with the question's type.
  public <A> CompletableFuture<A> consult(Output.Joined who, Question<A> question) {
    return (CompletableFuture<A>)
        unlessEnded(inbox.consult(who.entityId(), who.characterId(), question));
  }

  /** The same about nobody. */
  @SuppressWarnings("unchecked")
  public <A> CompletableFuture<A> consult(Question<A> question) {
    return (CompletableFuture<A>)
        unlessEnded(inbox.consult(Input.Consult.NOBODY, Input.Consult.NOBODY, question));
  }

  /** Its scripts as of the latest tick, only to ask what they handle. */
  public Optional<Hooks> hooks() {
    return Optional.ofNullable(hooks);
  }

  /** Changes an object; completes once the change is committed. */
  public CompletableFuture<Outcome> edit(ObjectEdit edit) {
    return ask(request -> new Input.Edit(request, edit))
        .thenCompose(outcome -> record.committed().thenApply(_ -> outcome));
  }

  /**
   * Swaps in a game with the same ground and movement. The zone closes the hooks, come what may.
   */
  public CompletableFuture<Outcome> reload(Game game, Hooks hooks) {
    scripts.adopt(hooks);
    return ask(request -> new Input.Reload(request, game, hooks));
  }

  /** Its objects, as of the latest tick or, until it has had one, the first. */
  public CompletableFuture<ObjectIndex> objects() {
    return started.thenApply(_ -> objects);
  }

  /** Queues an input that must not be lost. */
  public void submit(Input input) {
    inbox.submit(input);
  }

  /** Queues an input that its client will repeat, unless a stalled zone has too many already. */
  public boolean offer(Input input) {
    return inbox.offer(input);
  }

  /** From the next tick nobody lingers, and nothing waits to be saved. */
  public void beginClosing() {
    submit(new Input.Closing());
    closing = true;
  }

  /** Makes the next tick the last; completes once all that it gave to save is with the store. */
  public CompletableFuture<Void> stop() {
    stopping = true;
    return ended;
  }

  /** Completes once it has had a tick, or with false if it has ended without one. */
  public CompletableFuture<Boolean> opened() {
    return started.handle((_, failure) -> failure == null);
  }

  /** Completes once it has stopped or failed, or has turned out not to be this node's. */
  public CompletableFuture<Void> ended() {
    return ended.copy();
  }

  /** Completes once its objects and variables so far are durable, or never will be. */
  public CompletableFuture<Void> saved() {
    return record.committed().exceptionally(_ -> null);
  }

  public Handoff handoff() {
    return handoff;
  }

  /**
   * How far its ticks are ahead of the node's. They go on from those of the node that it came from.
   */
  public long leadTicks() {
    return leadTicks;
  }

  /** Call it before the first tick. */
  public void lead(long ticks) {
    leadTicks = ticks;
  }

  public void tick(long nodeTick) {
    if (hasEnded()) {
      return;
    }
    long tick = nodeTick + leadTicks;
    try {
      boolean last = stopping; // Read first, so that the last tick has all that came before.
      if (record.isDenied() || handoff.isDisowned()) {
        end();
        return;
      }
      if (world == null && nodeTick >= start.firstTick() && scripts.isReady() && reach.isReady()) {
        open();
      }
      if (world != null && tick > world.now() && !handoff.isFrozen()) {
        run(world, tick);
        handoff.afterTick(world);
      }
      if (last || (closing && world == null)) {
        end();
      }
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      fail(tick, e);
    }
  }

  /** Has an action run, on any thread, whenever {@link #hearEarly} would have something to do. */
  public void onWord(Runnable action) {
    inbox.onWord(action);
  }

  /** Between two ticks, and as one, tells players what the store has committed since the last. */
  public void hearEarly() {
    if (hasEnded() || world == null || !started.isDone() || handoff.isFrozen()) {
      return;
    }
    List<Input.Word> words = inbox.takeWords();
    if (words.isEmpty()) {
      return;
    }
    try {
      beginRecording(world);
      early.addAll(words);
      world.hearEarly(words, outputs);
      errands.run(world.now(), world.game().rules(), outputs);
      audience.betweenTicks(world, outputs);
      outputs.clear();
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      recorder.threw(world.now() + 1, early, outputs, e);
      fail(world.now() + 1, e);
    }
  }

  public boolean hasFailed() {
    return failed;
  }

  /** Whether it has stopped or failed, and so needs no more ticks. */
  public boolean hasEnded() {
    return ended.isDone();
  }

  private void open() {
    if (record.isReady()) {
      world = new World(start.game(), scripts.first(), start.seed());
      inputs.addAll(record.restore());
    } else if (start.arriving()
        && handoff.takeInheritance(scripts.first())
            instanceof Handoff.Inheritance(World inherited, Handoff.Leftovers left)) {
      world = inherited;
      inputs.addAll(left.inputs());
      errands.run(inherited.now(), inherited.game().rules(), left.errands());
    }
  }

  /** All that reaches the world, and all that leaves it, passes through here. */
  private void run(World running, long tick) {
    record.checkSaving();
    if (tick >= wallTimeDueTick) {
      wallTimeDueTick = tick + TICKS_PER_SECOND;
      inputs.add(new Input.WallTime(wallClock.millis()));
    }
    inbox.drainInto(inputs);
    reach.updateSince(running.realmVersion()).map(Input.RealmUpdated::new).ifPresent(inputs::add);

    beginRecording(running);
    try {
      running.tick(tick, inputs, outputs);
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      recorder.threw(tick, recorded(), outputs, e);
      throw e;
    }
    recorder.afterTick(running, recorded(), outputs);

    objects = running.objects();
    hooks = running.hooks();
    errands.run(tick, running.game().rules(), outputs);
    meters.read(running);
    audience.afterTick(running, outputs);
    paths.tick(objects);
    started.complete(null);
    early.clear();
    inputs.clear();
    outputs.clear();
  }

  /** A checkpoint must come before the first of a tick's inputs, however early that is. */
  private void beginRecording(World running) {
    if (early.isEmpty()) {
      recorder.beforeTick(running);
    }
  }

  private List<Input> recorded() {
    inputs.addAll(0, early);
    return inputs;
  }

  /** Its state can no longer be trusted, so none of it is saved. */
  private void fail(long tick, Throwable why) {
    LOG.error(
        "The zone {} failed in tick {}; its players go back to their last saves",
        start.id(),
        tick,
        why);
    meters.failed();
    if (world != null) {
      recorder.failed();
    }
    failed = true;
    end();
  }

  private void end() {
    recorder.close();
    scripts.close();
    reach.close();
    paths.abandon();
    meters.clearLevels();
    ended.complete(null);
    abandonEveryone();
  }

  private CompletableFuture<Outcome> ask(LongFunction<Input> input) {
    return unlessEnded(inbox.ask(input));
  }

  /** What is asked just as the zone ends must not wait for a tick that will never come. */
  private <T> CompletableFuture<T> unlessEnded(CompletableFuture<T> asked) {
    if (hasEnded()) {
      abandonEveryone();
    }
    return asked;
  }

  private void abandonEveryone() {
    residents.dismissAll();
    var why = new IllegalStateException("the zone has " + (hasFailed() ? "failed" : "stopped"));
    started.completeExceptionally(why);
    inbox.failAnswers(why);
  }
}
