package dev.throng.content.scenario;

import static java.util.Objects.requireNonNull;

import dev.throng.api.Entity;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.scenario.ScenarioFile.Assignment;
import dev.throng.engine.Actor;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Arranges what no player could, through the same API as scripts. */
final class Staging {
  private final Turn turn;
  private final Rehearsal rehearsal;

  Staging(Turn turn) {
    this.turn = turn;
    rehearsal = turn.rehearsal;
  }

  void teleport(Where where) {
    if (!turn.player.teleport(turn.locate(where))) {
      throw new Failure("nobody can stand at " + where);
    }
  }

  void spawn(String kind) {
    Where where = turn.step.at();
    Position at = where == null ? turn.player.actor().position() : turn.locate(where);
    List<Long> before = rehearsal.npcs(kind).stream().map(Actor::serial).toList();
    rehearsal.direct(zone -> zone.spawn(kind, point(at), null));
    Actor npc =
        rehearsal.npcs(kind).stream()
            .filter(each -> !before.contains(each.serial()))
            .min(Comparator.comparingDouble(each -> each.position().horizontalDistanceMm(at)))
            .orElseThrow(
                () ->
                    new Failure(
                        "no %s could stand at %s; there must be ground there, and a player near"
                            .formatted(kind, Places.show(at))));
    turn.cast.name(kind, npc, rehearsal);
    Optional.ofNullable(turn.step.called()).ifPresent(name -> turn.cast.name(name, npc, rehearsal));
  }

  void clear(String kind) {
    // One call may ask for only so much.
    for (Actor npc : rehearsal.npcs(kind)) {
      rehearsal.direct(
          zone -> Optional.ofNullable(zone.entity(npc.serial())).ifPresent(Entity::despawn));
    }
  }

  void block(String map) {
    rehearsal.tour().guide().block(rehearsal.world().game().mapCalled(map).orElseThrow().name());
  }

  void damage(double amount) {
    toTarget((target, source) -> target.damage(amount, source));
  }

  void apply(String effect) {
    toTarget((target, source) -> target.applyEffect(effect, source));
  }

  void set(Assignment values) {
    setVariables(values.realmVariables(), new Afar(rehearsal)::setVariable);
    if (values.guild() != null) {
      turn.cast.enrol(turn.player, values.guild());
    }
    if (Expectation.ZONE.equals(values.of())) {
      direct(rehearsal, zone -> setVariables(values.variables(), zone::setVariable));
      return;
    }
    Actor whose = values.of() == null ? turn.player.actor() : turn.pick(values.of());
    direct(
        rehearsal,
        zone -> {
          Entity entity = Cast.entity(zone, whose);
          setVariables(values.variables(), entity::setVariable);
          setVariables(values.accountVariables(), entity::setAccountVariable);
          values
              .properties()
              .forEach(
                  (id, text) ->
                      entity.setProperty(
                          id,
                          Literals.read(
                              text, requireNonNull(turn.rules().properties().get(id)).type())));
        });
  }

  static void give(Rehearsal rehearsal, Performer player, Map<String, Long> goods) {
    direct(
        rehearsal,
        zone -> {
          if (!Cast.entity(zone, player.actor()).exchange(Map.of(), goods)) {
            throw new ScriptException(
                "%s cannot be given that: %s"
                    .formatted(player.actor().name(), requireNonNull(zone.refusal()).message()));
          }
        });
    rehearsal.tick(); // For the commit's answer.
  }

  /** A value that is refused is the scenario's mistake, and no script's. */
  private static void direct(Rehearsal rehearsal, Consumer<Zone> deed) {
    List<ScriptException> refusals = new ArrayList<>();
    rehearsal.direct(
        zone -> {
          try {
            deed.accept(zone);
          } catch (ScriptException e) {
            refusals.add(e);
          }
        });
    if (!refusals.isEmpty()) {
      throw refusals.getFirst();
    }
  }

  private static Point point(Position at) {
    return new Point(
        at.x() / Units.MM_PER_METRE, at.y() / Units.MM_PER_METRE, at.z() / Units.MM_PER_METRE);
  }

  private static void setVariables(
      Map<String, String> texts, BiConsumer<String, @Nullable Object> set) {
    texts.forEach(
        (name, text) ->
            set.accept(name, text.equals(Expectation.NONE) ? null : Literals.read(text, null)));
  }

  /** From the player to the step's target; or without one, from nobody to the player. */
  private void toTarget(BiConsumer<Entity, @Nullable Entity> deed) {
    String name = turn.step.target();
    Actor target = name == null ? turn.player.actor() : turn.pick(name);
    rehearsal.direct(
        zone ->
            deed.accept(
                Cast.entity(zone, target),
                name == null ? null : Cast.entity(zone, turn.player.actor())));
  }
}
