package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.goods.Holding;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.motion.DrivenMotion;
import dev.throng.engine.motion.PlayerMotion;
import dev.throng.engine.physics.Space;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.wire.PaceMessage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What every {@link Part} plays on: the time, the map, those who are on it, and the way out. */
public final class Stage {
  private static final int GROUND_WITHIN_MM = 6_000;

  private final transient Backstage back;
  private final transient Tallies tallies = new Tallies();
  private final Dice dice;

  /** What the wall clock would have read at tick 0. */
  private long wallOriginMs;

  private Input.Located located = new Input.Located("", 1, 0, Stored.EMPTY);

  Stage(Backstage back, long seed) {
    this.back = back;
    dice = new Dice(seed);
  }

  void setWallMs(long epochMs) {
    wallOriginMs += epochMs - wallMs();
  }

  void locate(Input.Located where) {
    located = where;
  }

  /** Which copy of its map the zone is. */
  public Input.Located located() {
    return located;
  }

  public boolean isInstance() {
    return located.instance() != 0;
  }

  /** The number of this tick. A server that has stalled skips some. */
  public long now() {
    return back.now;
  }

  /** Milliseconds since 1970, good to about a second. */
  public long wallMs() {
    return wallOriginMs + back.now * 1_000 / TICKS_PER_SECOND;
  }

  public Game game() {
    return back.game;
  }

  public Rulebook rules() {
    return back.game.rules();
  }

  public Dice dice() {
    return dice;
  }

  public Tallies tallies() {
    return tallies;
  }

  /** Every entity's id is below this. */
  public int idLimit() {
    return back.actors.idLimit();
  }

  /** How many more entities could come now. An id rests for a while after it has been used. */
  public int freeIds() {
    return back.actors.freeIds(now());
  }

  public @Nullable Actor actor(int entityId) {
    return back.actors.get(entityId);
  }

  /** Null once it has left, whoever has its id by then. */
  public @Nullable Actor find(long serial) {
    return back.actors.find(serial);
  }

  /** Everyone, in order of id. It is a copy, so it is not for every tick. */
  public List<Actor> actors() {
    return back.actors.all();
  }

  /** Rays and overlaps. Hidden entities and the dead are in it. */
  public Space space() {
    return back.space;
  }

  /** For surveys, and for trying steps on a body that is nobody's. */
  public Walker walker() {
    return back.walker;
  }

  /** The nearest firm place within a few metres, if that ground is loaded. */
  public Optional<Position> groundNear(Position point) {
    return back.footing.near(point, GROUND_WITHIN_MM);
  }

  /** Whether the ground at a point is loaded, which it is round every player. */
  public boolean hasGround(Position point) {
    return back.chunks.isKnown(point);
  }

  /** False while the ground at a point is still to load. It is then sent for, so ask again. */
  public boolean demandGround(Position point) {
    return back.chunks.demand(point);
  }

  public @Nullable MapObject object(String name) {
    return back.objects.get(name);
  }

  /** Every object, in order of name. It is a copy, so it is not for every tick. */
  public List<MapObject> objects() {
    return back.objects.all();
  }

  /** Changes an object, and stores the change. */
  public Outcome edit(ObjectEdit edit) {
    return back.scenery.edit(edit, back.outputs);
  }

  /** Adds an NPC just there, and has every part admit it. Empty if no id is free. */
  public Optional<Actor> addNpc(NpcKind kind, Position at, int facing) {
    var motion = new DrivenMotion(back.walker, at, facing & 0xFF);
    Optional<Actor> added = back.actors.add(0, Identity.of(kind.name(), kind.id()), motion, now());
    added.ifPresent(npc -> back.admit(npc, kind.level(), Stored.EMPTY));
    return added;
  }

  /** Takes someone out at the end of this tick. */
  public void remove(Actor actor) {
    back.remove(actor);
  }

  /** Puts someone just there, at once. The caller vouches for the ground. */
  public void place(Actor actor, Position at, int facing) {
    actor.place(at, facing & 0xFF);
    back.space.entitiesMoved();
    post(new Happening.Placed(actor));
  }

  /** Takes someone to a spawn point in a later tick, once its ground has loaded. */
  public void travel(Actor actor, Spawn to) {
    back.arrivals.add(new Input.Travel(actor.id(), to), now());
  }

  /** Whether a {@link #travel} of theirs is still waiting. */
  public boolean isTravelling(Actor actor) {
    return back.arrivals.isTravelling(actor);
  }

  /**
   * Sets how fast someone goes, and whether they can turn. It does nothing if that is no change.
   */
  public void setPace(Actor actor, int speedPercent, boolean frozen) {
    int percent = Math.clamp(speedPercent, 0, Pace.MAX_PERCENT);
    if (percent != actor.pace().speedPercent() || frozen != actor.pace().frozen()) {
      order(actor, Pace.of(percent, frozen));
    }
  }

  /** Moves someone this far over so many ticks, as far as walls allow, in place of walking. */
  public void push(Actor actor, int xMm, int zMm, int ticks) {
    int steps = Math.clamp(ticks, 1, Pace.MAX_PUSH_STEPS);
    int stepX = Math.clamp(xMm / steps, -Pace.MAX_PUSH_MM, Pace.MAX_PUSH_MM);
    int stepZ = Math.clamp(zMm / steps, -Pace.MAX_PUSH_MM, Pace.MAX_PUSH_MM);
    order(actor, actor.pace().withPush(stepX, stepZ, steps));
  }

  /** Has every part hear of something, later in this tick. */
  public void post(Happening happening) {
    back.happenings.addLast(happening);
  }

  /** How many happenings, each heard in turn, led to the one that is being heard; otherwise 0. */
  public int causes() {
    return back.causes;
  }

  public void output(Output output) {
    back.outputs.add(output);
  }

  /** Sends a message reliably. An NPC is told nothing. */
  public void tell(Actor actor, Envelope message) {
    if (actor.isPlayer()) {
      output(new Output.Tell(actor.id(), message));
    }
  }

  /**
   * Shows a cue to the two whom it names, and to those near its target, or else its source. Nobody
   * else is shown what names someone hidden.
   */
  public void show(Cue.Builder cue, @Nullable Actor source, @Nullable Actor target) {
    cue.setSource(source == null ? 0 : source.id()).setTarget(target == null ? 0 : target.id());
    Envelope message = Envelope.newBuilder().setCue(cue).build();
    if (source != null) {
      tell(source, message);
    }
    if (target != null && !target.equals(source)) {
      tell(target, message);
    }
    Actor middle = target != null ? target : source;
    if (middle != null && !middle.hidden() && (source == null || !source.hidden())) {
      output(new Output.Show(middle.id(), message));
    }
  }

  /** Has a player stored as of the end of this tick, and tells them the news once that is done. */
  public void commit(Actor player, List<Envelope> news) {
    back.saves.commit(player, news, now());
  }

  /** Tells a player something that must not overtake the news of an earlier {@link #commit}. */
  public void tellAfterNews(Actor player, Envelope message) {
    if (!back.saves.holdBehindNews(player, message)) {
      tell(player, message);
    }
  }

  /** Makes a player's part in this tick's commit of goods, with its state if that is unsaved. */
  public Output.Share share(Actor player, Holding own, @Nullable Holding shared) {
    return back.saves.share(player, own, shared, now());
  }

  /** Has a player's saves rest on an earlier commit of goods again, as the later ones are void. */
  public void rewindSaves(Actor player, long commit) {
    back.saves.rewind(player, commit);
  }

  private void order(Actor actor, Pace change) {
    actor.motion().order(change, now());
    if (actor.motion() instanceof PlayerMotion motion) {
      var message = PaceMessage.encode(motion.paceNumber(), change);
      tell(actor, Envelope.newBuilder().setPaceChange(message).build());
    }
  }
}
