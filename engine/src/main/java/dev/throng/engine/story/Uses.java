package dev.throng.engine.story;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.rules.Interactable;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Notice;
import dev.throng.protocol.message.Using;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.MapObject;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Players' use of doors, chests and nodes. */
final class Uses {
  /** Steps that were on their way when a use began do not end it. */
  private static final int DRIFT_MM = 750;

  /** Each swing of a door is a write to the store, and a message to all who see it. */
  private static final int DOOR_TICKS = TICKS_PER_SECOND;

  private static final int DOOR_BURST = 5;

  /**
   * One that takes time. The object is as it was at the start, and any change to it ends the use.
   */
  private record Use(MapObject object, Position from, long endTick) {}

  private final transient Stage stage;
  private final transient Combat combat;
  private final transient Journals journals;
  private final transient Terms terms;
  private final transient Rewards rewards;
  private final transient Nearness nearness;

  /** By serial, in the order in which they began, which settles a tie for a node. */
  private final Map<Long, Use> underWay = new LinkedHashMap<>();

  /** Until when each player has used up its turns at doors. */
  private final Slots<Long> doorsPaidUntilTick = new Slots<>();

  Uses(
      Stage stage,
      Combat combat,
      Journals journals,
      Terms terms,
      Rewards rewards,
      Nearness nearness) {
    this.stage = stage;
    this.combat = combat;
    this.journals = journals;
    this.terms = terms;
    this.rewards = rewards;
    this.nearness = nearness;
  }

  Ruling begin(Request request, String name) {
    Actor player = request.player();
    MapObject object = stage.object(name);
    Interactable kind = kindOf(object);
    if (object == null || kind == null) {
      return Ruling.of(Verdict.UNKNOWN);
    }
    Verdict verdict = judge(player, object, kind);
    Use present = underWay.get(player.serial());
    if (verdict != Verdict.ACCEPTED || (present != null && present.object().equals(object))) {
      return Ruling.of(verdict);
    } else if (kind.type() == Interactable.Type.DOOR && !takeTurnAtDoor(player)) {
      return Ruling.of(Verdict.TOO_OFTEN);
    }
    stop(player);
    if (kind.useTime().isZero()) {
      return finish(request, object, kind);
    } else if (rewards.foresee(player, kind) instanceof Ruling.Refused refusal) {
      return refusal;
    }
    long endTick = stage.now() + Units.ticks(kind.useTime());
    underWay.put(player.serial(), new Use(object, player.position(), endTick));
    tell(
        player,
        Using.newBuilder()
            .setObject(name)
            .setStartTick((int) stage.now())
            .setEndTick((int) endTick));
    return Ruling.DONE;
  }

  void advance() {
    if (underWay.isEmpty()) {
      return;
    }
    for (long serial : List.copyOf(underWay.keySet())) {
      advance(
          Objects.requireNonNull(stage.find(serial)), Objects.requireNonNull(underWay.get(serial)));
    }
  }

  void stop(Actor actor) {
    if (!underWay.isEmpty() && underWay.remove(actor.serial()) != null) {
      tell(actor, Using.newBuilder());
    }
  }

  void forget(Actor actor) {
    underWay.remove(actor.serial());
    doorsPaidUntilTick.remove(actor);
  }

  private void advance(Actor player, Use use) {
    MapObject object = use.object();
    Interactable kind = kindOf(object);
    if (kind == null
        || !object.equals(stage.object(object.name()))
        || fitness(player) != Verdict.ACCEPTED
        || player.position().horizontalDistanceMm(use.from()) > DRIFT_MM) {
      stop(player);
    } else if (stage.now() >= use.endTick()) {
      stop(player);
      if (judge(player, object, kind) == Verdict.ACCEPTED
          && finish(Request.unasked(player), object, kind) instanceof Ruling.Refused refusal) {
        // The action was answered when the use began.
        Notice.Builder why = Notice.newBuilder().setText(refusal.message());
        stage.tell(player, Envelope.newBuilder().setNotice(why).build());
      }
    }
  }

  private Verdict judge(Actor player, MapObject object, Interactable kind) {
    Verdict verdict = fitness(player);
    if (verdict == Verdict.ACCEPTED) {
      verdict = nearness.toObject(player, object, Units.millimetres(kind.range()));
    }
    if (verdict != Verdict.ACCEPTED) {
      return verdict;
    }
    boolean spent =
        switch (kind.type()) {
          case DOOR -> false;
          case NODE -> object.open();
          case CHEST -> hasEmptied(player, object.name(), kind);
        };
    return spent || !terms.holds(player, kind.requires()) ? Verdict.UNAVAILABLE : Verdict.ACCEPTED;
  }

  private Verdict fitness(Actor player) {
    Verdict verdict = Story.fitness(player);
    return verdict == Verdict.ACCEPTED && combat.isCasting(player) ? Verdict.CASTING : verdict;
  }

  private boolean takeTurnAtDoor(Actor player) {
    long paidUntilTick = Objects.requireNonNullElse(doorsPaidUntilTick.get(player.id()), 0L);
    long nextTick = Math.max(paidUntilTick, stage.now()) + DOOR_TICKS;
    if (nextTick > stage.now() + DOOR_BURST * DOOR_TICKS) {
      stage.tallies().count("objects.limited");
      return false;
    }
    doorsPaidUntilTick.put(player, nextTick);
    return true;
  }

  private Ruling finish(Request request, MapObject object, Interactable kind) {
    Actor player = request.player();
    Ruling ruling = rewards.offer(request, kind);
    if (ruling instanceof Ruling.Refused) {
      return ruling;
    }
    switch (kind.type()) {
      case DOOR, NODE -> stage.edit(new ObjectEdit.SetOpen(object.name(), !object.open()));
      case CHEST -> empty(player, object.name());
    }
    stage.tallies().count("objects.used");
    stage.post(new Happening.Interacted(player, object.name(), object.kind()));
    rewards.giveRest(player, kind.reward());
    return ruling;
  }

  private boolean hasEmptied(Actor player, String chest, Interactable kind) {
    Journal journal = journals.find(player);
    Map<String, Long> opened = journal == null ? null : journal.chestsAtMs.get(mapName());
    Long atMs = opened == null ? null : opened.get(chest);
    Duration reset = kind.reset();
    return atMs != null && (reset == null || stage.wallMs() - atMs < reset.toMillis());
  }

  /** Also forgets the chests that have filled again, so that the journal stays small. */
  private void empty(Actor player, String chest) {
    Map<String, Long> opened =
        journals.toWrite(player).chestsAtMs.computeIfAbsent(mapName(), _ -> new TreeMap<>());
    opened
        .keySet()
        .removeIf(
            other -> {
              Interactable kind = kindOf(stage.object(other));
              return kind != null && !hasEmptied(player, other, kind);
            });
    opened.put(chest, stage.wallMs());
    stage.commit(player, List.of());
  }

  private @Nullable Interactable kindOf(@Nullable MapObject object) {
    return object == null ? null : stage.rules().interactables().get(object.kind());
  }

  private String mapName() {
    return stage.game().map().name();
  }

  private void tell(Actor player, Using.Builder using) {
    stage.tell(player, Envelope.newBuilder().setUsing(using).build());
  }
}
