package dev.throng.content.scenario;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.map.Trigger;
import dev.throng.engine.party.Outings;
import dev.throng.engine.rules.Interactable;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.schema.Spelling;
import dev.throng.engine.schema.Units;
import dev.throng.engine.variables.Scalars;
import dev.throng.protocol.message.AbandonQuest;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Choose;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.message.LeaveInstance;
import dev.throng.protocol.message.Respawn;
import dev.throng.protocol.message.SwitchLayer;
import dev.throng.protocol.message.Talk;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.MapObject;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Has a player do what is not fighting, through the actions that a client would send. */
final class Errands {
  /** How near a place counts as at it. The middle of an object is inside it. */
  static final int NEAR_MM = 3_000;

  private static final int AT_POINT_MM = 300;
  private static final int BESIDE_MM = 2_000;

  private final Turn turn;
  private final Performer player;

  Errands(Turn turn) {
    this.turn = turn;
    player = turn.player;
  }

  void goTo(Where where) {
    Optional<Trigger> trigger = turn.places.trigger(where);
    int closeMm = where.name() == null ? AT_POINT_MM : BESIDE_MM;
    Supplier<Position> goal = follow(where);
    boolean arrived =
        trigger.isPresent()
            ? turn.approach(goal, () -> player.isIn(trigger.get().name()), where.toString())
            : turn.approach(goal, () -> turn.distanceMm(goal.get()) <= closeMm, where.toString())
                || turn.distanceMm(goal.get()) <= NEAR_MM;
    if (!arrived) {
      throw noWay(where.toString());
    }
  }

  void talk(String npc) {
    turn.pick(npc);
    comeWithin(BESIDE_MM, () -> turn.cast.get(npc, player).position(), npc, true);
    turn.act(
        Action.newBuilder()
            .setInteract(Interact.newBuilder().setNpc(turn.cast.get(npc, player).id())));
  }

  void choose(String words) {
    Talk page = player.talk();
    if (page.getText().isEmpty()) {
      throw new Failure(turn.name() + " is not talking to anyone");
    }
    List<String> choices = page.getChoicesList();
    int[] fitting =
        choices.contains(words)
            ? new int[] {choices.indexOf(words)}
            : IntStream.range(0, choices.size())
                .filter(i -> mentions(choices.get(i), words))
                .toArray();
    if (fitting.length != 1) {
      throw new Failure(
          "expected one choice with %s, but the choices are %s"
              .formatted(quote(words), quoted(choices)));
    }
    turn.act(
        Action.newBuilder()
            .setChoose(Choose.newBuilder().setTalk(page.getNumber()).setChoice(fitting[0])));
  }

  void interact(String name) {
    turn.await(
        () -> object(name).isPresent(), "waiting for a %s that is not used up".formatted(name));
    MapObject object = object(name).orElseThrow();
    Interactable kind =
        turn.rules().interactables().getOrDefault(object.kind(), Interactable.DEFAULT);
    int rangeMm = Math.min(BESIDE_MM, Units.millimetres(kind.range()));
    comeWithin(rangeMm, () -> Places.foot(object.box()), object.name(), false);
    if (turn.act(Action.newBuilder().setInteract(Interact.newBuilder().setObject(object.name())))) {
      turn.await(() -> !player.isUsing(), "using " + object.name());
    }
  }

  void abandon(String quest) {
    turn.act(Action.newBuilder().setAbandonQuest(AbandonQuest.newBuilder().setQuest(quest)));
  }

  void send(String name) {
    MessageKind kind = Objects.requireNonNull(turn.rules().messages().get(name));
    GameMessage.Builder message = GameMessage.newBuilder().setId(kind.id());
    Objects.requireNonNullElse(turn.step.fields(), Map.<String, String>of())
        .forEach(
            (field, text) -> {
              MessageKind.Field declared = kind.fields().get(field);
              message.putFields(
                  field,
                  Scalars.toWire(Literals.read(text, declared == null ? null : declared.type())));
            });
    turn.act(Action.newBuilder().setGameMessage(message));
  }

  void respawn() {
    if (turn.step.verdict() == null) {
      turn.await(
          () ->
              turn.rehearsal.world().now()
                  >= turn.rehearsal.world().status(player.actor()).getRespawnTick(),
          "not allowed to respawn");
    }
    if (turn.act(Action.newBuilder().setRespawn(Respawn.getDefaultInstance()))) {
      turn.await(() -> player.actor().isAlive(), "dead");
    }
  }

  void leaveInstance() {
    turn.act(Action.newBuilder().setLeaveInstance(LeaveInstance.getDefaultInstance()));
  }

  void switchLayer(int layer) {
    turn.act(Action.newBuilder().setSwitchLayer(SwitchLayer.newBuilder().setLayer(layer)));
  }

  void embark(String activity) {
    var result = ActionResult.newBuilder().setVerdict(Verdict.ACCEPTED);
    if (turn.player.consult(new Outings.Embark(activity), Ruling.class)
        instanceof Ruling.Refused(Verdict verdict, String why)) {
      result.setVerdict(verdict).setMessage(why);
    }
    turn.judge(result.build());
  }

  void relog(Duration away) {
    player.leave();
    turn.rehearsal.skipWallTime(away);
    player.enter();
  }

  static boolean mentions(String text, String words) {
    return text.toLowerCase(Locale.ROOT).contains(words.toLowerCase(Locale.ROOT));
  }

  static String quoted(List<String> texts) {
    return texts.isEmpty()
        ? Expectation.NONE
        : texts.stream().map(text -> '"' + text + '"').collect(Collectors.joining(", "));
  }

  /** A place is looked up once, as that may make its ground. */
  private Supplier<Position> follow(Where where) {
    String name = where.name();
    if (name != null && turn.cast.knows(name)) {
      turn.cast.pick(name, player);
      return () -> turn.locate(where);
    }
    Position place = turn.locate(where);
    return () -> place;
  }

  /** If the way ends short of it, the engine's verdict on the action says what is wrong. */
  private void comeWithin(int rangeMm, Supplier<Position> goal, String what, boolean inSight) {
    if (turn.step.verdict() == null) {
      turn.approach(
          goal,
          () -> turn.distanceMm(goal.get()) <= rangeMm && (!inSight || turn.sees(goal.get())),
          what);
    }
  }

  /** The one of that name, or else the nearest of that kind that is not open. */
  private Optional<MapObject> object(String name) {
    List<MapObject> all = turn.rehearsal.world().objects().all();
    Set<String> names = new TreeSet<>();
    all.forEach(each -> names.addAll(List.of(each.name(), each.kind())));
    if (!names.contains(name)) {
      throw new Failure(
          "no object is called %s, or is of that kind%s"
              .formatted(quote(name), Spelling.suggest(name, names)));
    }
    return all.stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .or(
            () ->
                all.stream()
                    .filter(each -> each.kind().equals(name) && !each.open())
                    .min(
                        Comparator.comparingDouble(
                            each -> turn.distanceMm(Places.foot(each.box())))));
  }

  private Failure noWay(String what) {
    return new Failure(
        "%s found no way to %s, and stopped at %s"
            .formatted(turn.name(), what, Places.show(player.actor().position())));
  }
}
