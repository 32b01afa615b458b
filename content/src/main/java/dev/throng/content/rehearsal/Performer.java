package dev.throng.content.rehearsal;

import dev.throng.engine.Actor;
import dev.throng.engine.Fellowship;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Question;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.guild.Membership;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.party.Parties;
import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.script.Review;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Talk;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.WaypointFollower;
import dev.throng.protocol.wire.PaceMessage;
import dev.throng.protocol.wire.Serial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A player in a {@link Rehearsal}, whose link loses nothing and takes one tick. */
public final class Performer {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** What it waited for did not come about. */
  public static final class GaveUp extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private GaveUp(String message) {
      super(message);
    }
  }

  private final Map<String, Boolean> insideByTrigger = new HashMap<>();
  private final List<Envelope> heard = new ArrayList<>();
  private Rehearsal rehearsal;
  private Input.Join stored;
  private int entityId;
  private int actions;
  private int steps;
  private int paceNumber;
  private Pace pace = Pace.USUAL;
  private @Nullable WaypointFollower walk;
  private int turn = -1;
  private Talk talk = Talk.getDefaultInstance();
  private boolean using;
  private Fellowship party = Fellowship.NONE;
  private Membership guild = Membership.NONE;
  private @Nullable Outcome teleported;
  private @Nullable Object answer;

  Performer(Rehearsal rehearsal, Input.Join join) {
    this.rehearsal = rehearsal;
    stored = join;
  }

  /** The one that it is in, or was in last. */
  public Rehearsal zone() {
    return rehearsal;
  }

  public boolean isPresent() {
    return entityId != 0;
  }

  public Actor actor() {
    return Objects.requireNonNull(rehearsal.world().actor(entityId), "the player has left");
  }

  /** Every message that it has been told, oldest first. The caller may clear it. */
  public List<Envelope> heard() {
    return heard;
  }

  /** The page of dialogue that it is reading, which has no text if there is none. */
  public Talk talk() {
    return talk;
  }

  /** Whether it is busy with an object. */
  public boolean isUsing() {
    return using;
  }

  public boolean isIn(String trigger) {
    return insideByTrigger.getOrDefault(trigger, false);
  }

  /** Whether it has some of a path left to run. */
  public boolean isRunning() {
    return walk != null;
  }

  /** The character as it was last saved. */
  public Input.Join stored() {
    return stored;
  }

  /** Comes back as it was last saved, or to where it came from if its instance has closed. */
  public void enter() {
    rehearsal.tour().guide().diversion(this).ifPresentOrElse(this::land, () -> knock(stored));
    await(this::isPresent, "to enter");
  }

  /** Comes back as the store is said to have it. */
  public void enter(Input.Join as) {
    knock(as);
    await(this::isPresent, "to enter");
  }

  void land(Guide.Landing at) {
    rehearsal = at.zone();
    walk = null;
    turn = -1;
    knock(
        new Input.Join(
            stored.characterId(),
            stored.identity(),
            at.position(),
            at.spawn(),
            at.facing(),
            stored.level(),
            stored.state(),
            stored.estate()));
  }

  private void knock(Input.Join as) {
    stored = as;
    actions = 0;
    steps = 0;
    paceNumber = 0;
    pace = Pace.USUAL;
    talk = Talk.getDefaultInstance();
    using = false;
    insideByTrigger.clear();
    Estate estate = rehearsal.clerk().vault().claim(as.characterId());
    rehearsal.submit(
        new Input.Join(
            as.characterId(),
            as.identity(),
            as.position(),
            as.spawn(),
            as.facing(),
            as.level(),
            as.state(),
            estate));
  }

  /** Leaves, however long it has to linger. */
  public void leave() {
    rehearsal.submit(new Input.Leave(entityId));
    await(() -> !isPresent(), "to leave");
  }

  /** Sends an action, and ticks until it is answered. */
  public ActionResult act(Action.Builder action) {
    Supplier<Optional<ActionResult>> answer = send(action);
    await(() -> answer.get().isPresent(), "for an answer");
    return answer.get().orElseThrow();
  }

  /** Sends an action for the next tick, and gives a way to look for its answer. */
  public Supplier<Optional<ActionResult>> send(Action.Builder action) {
    int number = ++actions;
    int from = heard.size();
    rehearsal.submit(new Input.Act(entityId, action.setNumber(number).setStep(steps).build()));
    return () ->
        heard.stream()
            .skip(from)
            .map(Envelope::getActionResult)
            .filter(result -> result.getNumber() == number)
            .findFirst();
  }

  /** Is in a guild from now on, which each zone learns after it has come in, as from a node. */
  public void belong(Membership membership) {
    guild = membership;
    ask(0, guild);
    rehearsal.tick();
  }

  /** Turns toward a point, which takes a tick. */
  public void face(Position point) {
    Body body = actor().body();
    turn =
        (int)
                Math.round(
                    StrictMath.atan2(point.x() - body.x(), point.z() - body.z())
                        * 256
                        / StrictMath.TAU)
            & 0xFF;
    rehearsal.tick();
  }

  /** Starts to run along a path, and goes on while the rehearsal ticks. */
  public void setOff(Position goal) {
    walk =
        new WaypointFollower(
            rehearsal.path(actor().position(), goal), rehearsal.world().game().movement(), true);
  }

  /** Runs as near to a point as it can get. */
  public void runTo(Position goal) {
    setOff(goal);
    await(() -> walk == null, "to arrive");
  }

  /** Gives up its path, and ticks until it stands still, as it must to cast. */
  public void halt() {
    walk = null;
    await(() -> actor().body().gait() != Gait.RUN, "to stop");
  }

  /** Goes to a floor as an operator would send it, and says whether there is one. */
  public boolean teleport(Position to) {
    teleported = null;
    rehearsal.submit(new Input.Teleport(stored.characterId(), entityId, to));
    await(() -> teleported != null, "to be teleported");
    return teleported == Outcome.DONE;
  }

  /** Asks its world what a node might, and ticks until it is answered. */
  public <A> A consult(Question<A> question, Class<A> type) {
    answer = null;
    ask(stored.characterId(), question);
    await(() -> answer != null, "for an answer");
    return type.cast(Objects.requireNonNull(answer));
  }

  /** Shows a text to the scripts as a node's gate would, and ticks until they have seen it. */
  public Review.Finding write(TextUse use, String text, String channel) {
    Review review = Review.of(use, text, channel, rehearsal.world().game().rules());
    if (use.hasAuthor()) {
      return consult(review, Review.Finding.class);
    }
    int nobody = Input.Consult.NOBODY;
    rehearsal.submit(new Input.Consult(stored.characterId(), nobody, nobody, review));
    rehearsal.tick();
    return (Review.Finding) Objects.requireNonNull(answer);
  }

  Fellowship party() {
    return party;
  }

  /** Each zone that it comes to is told, as a node would tell it. */
  void enrol(Fellowship joined) {
    party = joined;
    if (isPresent()) {
      ask(0, new Parties.Enrol(party));
    }
  }

  private void ask(long request, Question<?> question) {
    rehearsal.submit(new Input.Consult(request, entityId, stored.characterId(), question));
  }

  void beforeTick() {
    if (!isPresent()) {
      return;
    }
    Body body = actor().body();
    boolean moving = body.gait() != Gait.IDLE || pace.pushes();
    if (walk != null && walk.isDone()) {
      walk = null;
    }
    if (walk != null || turn >= 0 || moving) {
      send(walk != null ? walk.step(body, pace) : Step.idle(turn >= 0 ? turn : body.facing()));
      turn = -1;
    }
  }

  void keep(Output.Save save) {
    stored =
        new Input.Join(
            save.characterId(),
            stored.identity(),
            save.position(),
            save.facing(),
            save.level(),
            save.state());
  }

  void notice(Output output) {
    long characterId = stored.characterId();
    switch (output) {
      case Output.Joined joined when joined.characterId() == characterId -> {
        entityId = joined.entityId();
        if (party.exists()) {
          enrol(party);
        }
        if (!guild.equals(Membership.NONE)) {
          ask(0, guild);
        }
        rehearsal.tour().guide().arrived(this);
      }
      case Output.NoRoom(long who) when who == characterId ->
          rehearsal.tour().guide().arrived(this);
      case Output.Travel travel when travel.characterId() == characterId ->
          rehearsal.tour().guide().arrange(this, travel);
      case Output.Left left when left.characterId() == characterId -> entityId = 0;
      case Output.Unsound(long who) when who == characterId ->
          rehearsal.submit(new Input.Leave(entityId));
      case Output.Tell(int to, Envelope message) when to == entityId -> hear(message);
      case Output.Crossed(int who, String trigger, boolean inward) when who == entityId ->
          insideByTrigger.put(trigger, inward);
      case Output.Consulted(long request, var given) when request == characterId -> answer = given;
      case Output.Answer(long request, Outcome outcome) when request == characterId ->
          teleported = outcome;
      default -> {}
    }
  }

  private void hear(Envelope message) {
    heard.add(message);
    if (message.hasTalk()) {
      talk = message.getTalk();
    } else if (message.hasUsing()) {
      using = !message.getUsing().getObject().isEmpty();
    } else if (message.hasDeparting() || message.hasTravelRefused()) {
      walk = null;
    } else if (message.hasPaceChange()) {
      paceNumber = message.getPaceChange().getNumber();
      pace = pace.then(PaceMessage.decode(message.getPaceChange()));
    }
  }

  private void send(int step) {
    steps = Serial.plus(steps, 1);
    rehearsal.submit(new Input.Steps(entityId, steps, new int[] {Step.atPace(step, paceNumber)}));
    pace = pace.afterStep();
  }

  private void await(BooleanSupplier done, String what) {
    if (!rehearsal.runUntil(done, PATIENCE)) {
      throw new GaveUp(stored.identity().name() + " waited two minutes " + what);
    }
  }
}
