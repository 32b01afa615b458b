package dev.throng.engine.travel;

import static dev.throng.engine.travel.Journeys.refusal;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Input;
import dev.throng.engine.Part;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.map.Copies;
import dev.throng.engine.map.Destination;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.story.Story;
import dev.throng.engine.travel.Journey.Phase;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.message.TravelRefused.Reason;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Judges who may leave for another zone, and sees them off. It must hear of things after scripts,
 * which may forbid a journey.
 *
 * <pre>
 * version: 1
 * switchedAt: when the player last changed layer, in milliseconds since 1970
 * hidden: true for one whom an operator has hidden, and who is between zones
 * party: whose instance the player is in, or is going to
 * </pre>
 */
public final class Travel implements Part {
  /** After a refusal, the same kind of try is not heard for this long. */
  static final int REST_TICKS = TICKS_PER_SECOND;

  /** No map's cooldown is longer. */
  public static final Duration LONGEST_COOLDOWN = Duration.ofDays(1);

  public static final Ruling.Refused ON_THE_WAY =
      new Ruling.Refused(Verdict.UNAVAILABLE, "You are on your way elsewhere.");

  private static final int VERSION = 1;
  private static final TravelRefused QUITTING =
      refusal(Reason.UNAVAILABLE, "You are leaving the game.");

  /** What is kept of the few who have any of it. */
  private static final class Notes {
    long switchedAtMs;
    long nextPortalTick;
    long nextWishTick;
    boolean quitting;
  }

  private final Journeys journeys;
  private final Tenants tenants;
  private final Slots<Notes> notes = new Slots<>();
  private final transient Stage stage;
  private final transient Combat combat;
  private final transient Story story;
  private final transient Doorstep doorstep;

  public Travel(Stage stage, Combat combat, Story story, Books books) {
    this.stage = stage;
    this.combat = combat;
    this.story = story;
    journeys = new Journeys(stage, combat, books);
    tenants = new Tenants(stage);
    doorstep = new Doorstep(stage);
  }

  @Override
  public String name() {
    return "travel";
  }

  /** For a script. An instance whose key is empty is the party's, or the player's own. */
  public void send(Actor player, Destination to) {
    setOut(player, to, null, () -> doorstep.outsideTriggers(player));
  }

  /** For the staff, whom neither a map's condition nor a script can stop. */
  public Ruling order(Actor player, Destination to) {
    if (isUnderWay(player) || player.isLeaving() || notesOf(player).quitting) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, player.name() + " is on the way elsewhere.");
    }
    Journey journey = Journey.of(player, to, null, doorstep.outsideTriggers(player));
    journey.ordered = true;
    journeys.propose(player, journey);
    return Ruling.LATER;
  }

  /** Stops a journey of which the parts are just hearing. */
  public void forbid(Actor player, String why) {
    Journey journey = journeys.of(player);
    if (journey != null && journey.phase == Phase.PROPOSED && !journey.ordered) {
      journeys.fail(player, refusal(Reason.NOT_ALLOWED, why));
    }
  }

  public Ruling switchLayer(Actor player, int layer) {
    GameMap map = stage.game().map();
    if (stage.isInstance()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "An instance has no layers.");
    } else if (layer < 1 || layer > Copies.MOST_LAYERS) {
      return new Ruling.Refused(Verdict.INVALID, "There is no such layer.");
    } else if (layer == stage.located().layer()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "You are on that layer.");
    } else if (!player.isAlive()) {
      return new Ruling.Refused(Verdict.DEAD, "You are dead.");
    }
    long waitMs =
        notesOf(player).switchedAtMs + map.admission().switchCooldown().toMillis() - stage.wallMs();
    if (notesOf(player).switchedAtMs != 0 && waitMs > 0) {
      return new Ruling.Refused(
          Verdict.NOT_READY,
          "You can change layer again in %s s.".formatted(Math.ceilDiv(waitMs, 1_000)));
    }
    return wish(player, new Destination.ToLayer(layer));
  }

  /** The dead may, and arrive dead. */
  public Ruling leaveInstance(Actor player) {
    return stage.isInstance()
        ? wish(player, new Destination.Back())
        : new Ruling.Refused(Verdict.UNAVAILABLE, "You are not in an instance.");
  }

  /** Whether a journey has begun, though the player may not be held yet. */
  public boolean isUnderWay(Actor player) {
    return journeys.of(player) != null;
  }

  public boolean isInPartysInstance(Actor player) {
    return player.party().exists() && player.party().id() == tenants.party();
  }

  /** The far zone is ready. */
  public void depart(int entityId) {
    Actor player = stage.actor(entityId);
    if (player == null || !player.isPlayer()) {
      return;
    }
    notesOf(player).quitting = true;
    Journey journey = journeys.of(player);
    if (journey != null) {
      journey.enter(Phase.GOING, stage.now());
      if (journey.to instanceof Destination.ToLayer) {
        notesOf(player).switchedAtMs = stage.wallMs();
      }
    }
  }

  public void stay(Input.Stay stay) {
    Actor player = stage.actor(stay.entityId());
    if (player != null && journeys.isIn(player, Phase.ASKED)) {
      journeys.fail(player, stay.why());
    }
  }

  /** A player is logging out. Its journey fails now, while a script can still pay it back. */
  public void quit(int entityId) {
    Actor player = stage.actor(entityId);
    if (player != null && player.isPlayer()) {
      notesOf(player).quitting = true;
      journeys.fail(player, QUITTING);
    }
  }

  public void advance() {
    for (Actor player : tenants.overdue()) {
      if (!isUnderWay(player) && !notesOf(player).quitting) {
        stage.tallies().count("parties.evictions");
        send(player, new Destination.Back());
      }
    }
    journeys.advance();
  }

  @Override
  public void hear(Happening happening) {
    switch (happening) {
      case Happening.AtPortal(Actor player, String portal, Destination to, Position from) -> {
        if (player.isAlive() && !isUnderWay(player) && !isTooSoon(notesOf(player).nextPortalTick)) {
          setOut(player, to, portal, () -> doorstep.outsidePortal(player, from));
        }
      }
      case Happening.Departing departing when journeys.isIn(departing.player(), Phase.PROPOSED) ->
          journeys.hold(departing.player());
      case Happening.Stayed stayed when stayed.portal() != null ->
          notesOf(stayed.player()).nextPortalTick = stage.now() + REST_TICKS;
      case Happening.Stayed stayed ->
          notesOf(stayed.player()).nextWishTick = stage.now() + REST_TICKS;
      default -> {}
    }
  }

  @Override
  public void admit(Actor actor, Stored saved) {
    long switchedAtMs = saved.integer("switchedAt", 0);
    if (switchedAtMs > 0) {
      notesOf(actor).switchedAtMs = Math.min(switchedAtMs, stage.wallMs());
    }
    if (stage.isInstance() && saved.integer("party", 0) != 0) {
      tenants.admit(actor, saved.integer("party", 0));
    }
    if (saved.flag("hidden")) {
      actor.hide(true);
      actor.touch();
    }
  }

  @Override
  public Map<String, ?> save(Actor player) {
    Notes known = notes.get(player.id());
    if (known == null && tenants.party() == 0) {
      return Map.of();
    }
    var saved = new TreeMap<String, Object>();
    if (known != null
        && known.switchedAtMs > Math.max(0, stage.wallMs() - LONGEST_COOLDOWN.toMillis())) {
      saved.put("switchedAt", known.switchedAtMs);
    }
    if (player.isHiddenByOperator() && journeys.isIn(player, Phase.GOING)) {
      saved.put("hidden", true);
    }
    Journey journey = journeys.of(player);
    long party = journey != null && journey.phase == Phase.GOING ? journey.party : tenants.party();
    if (party != 0) {
      saved.put("party", party);
    }
    if (!saved.isEmpty()) {
      saved.put("version", VERSION);
    }
    return saved;
  }

  @Override
  public void dismiss(Actor actor) {
    journeys.forget(actor);
    tenants.dismiss(actor);
    notes.remove(actor);
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return journeys.of(actor);
  }

  /** What a player asks for is no way out of a fight. */
  public Ruling wish(Actor player, Destination to) {
    if (combat.isInCombat(player)) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "You are in a fight.");
    } else if (isTooSoon(notesOf(player).nextWishTick)) {
      return new Ruling.Refused(Verdict.TOO_OFTEN, "Wait a moment before you try again.");
    }
    setOut(player, to, null, () -> Doorstep.under(player));
    return Ruling.DONE;
  }

  private void setOut(
      Actor player, Destination to, @Nullable String portal, Supplier<Doorstep.Spot> from) {
    TravelRefused obstacle = obstacle(player, to);
    if (obstacle == null) {
      journeys.propose(player, Journey.of(player, to, portal, from.get()));
    } else if (isUnderWay(player)) {
      // Its client would take a refusal for the end of the journey that goes on.
      stage.post(new Happening.Stayed(player, Journey.mapOf(to), portal, obstacle));
    } else {
      journeys.refuse(player, to, portal, obstacle);
    }
  }

  private @Nullable TravelRefused obstacle(Actor player, Destination to) {
    if (isUnderWay(player)) {
      return refusal(Reason.UNAVAILABLE, ON_THE_WAY.message());
    } else if (player.isLeaving() || notesOf(player).quitting) {
      return QUITTING;
    }
    return Optional.ofNullable(Journey.mapOf(to))
        .flatMap(stage.game()::mapCalled)
        .map(GameMap::admission)
        .filter(admission -> !story.holds(player, admission.requires()))
        .map(admission -> refusal(Reason.NOT_ALLOWED, admission.refusal()))
        .orElse(null);
  }

  private boolean isTooSoon(long allowedAtTick) {
    boolean early = stage.now() < allowedAtTick;
    if (early) {
      stage.tallies().count("journeys.limited");
    }
    return early;
  }

  private Notes notesOf(Actor player) {
    if (notes.get(player.id()) == null) {
      notes.put(player, new Notes());
    }
    return notes.of(player);
  }
}
