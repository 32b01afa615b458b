package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Says which event a happening is to scripts. The event itself is made only if one listens. */
final class Events {
  /** Calls the handlers of an event. */
  interface Audience {
    /** The doer, whose action it is, is told if a handler fails. */
    <E extends Event> void raise(
        Class<E> type, @Nullable String subject, @Nullable Actor doer, Supplier<E> event);
  }

  private static final ClassValue<String> NAMES =
      new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
          return type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
        }
      };

  private final Host host;
  private final Audience audience;

  Events(Host host, Audience audience) {
    this.host = host;
    this.audience = audience;
  }

  /** What scripts call a type of event. */
  static String nameOf(Class<?> type) {
    return NAMES.get(type);
  }

  void committed(Actor player, String name) {
    audience.raise(
        Event.Committed.class, name, player, () -> new Event.Committed(of(player), name));
  }

  /** Tells of all that has come off, and then of all that has been put on. */
  void changedGear(Happening.GoodsCommitted change) {
    Actor player = change.player();
    forEachOnlyIn(
        change.before(),
        change.after(),
        (slot, stack) ->
            audience.raise(
                Event.Unequipped.class,
                stack.item(),
                player,
                () -> new Event.Unequipped(of(player), stack.item(), slot, Wares.idOf(stack))));
    forEachOnlyIn(
        change.after(),
        change.before(),
        (slot, stack) ->
            audience.raise(
                Event.Equipped.class,
                stack.item(),
                player,
                () -> new Event.Equipped(of(player), stack.item(), slot, Wares.idOf(stack))));
  }

  void raise(Happening happening) {
    switch (happening) {
      case Happening.Acquired(var player, var goods, var count, var reason) when count > 0 ->
          audience.raise(
              Event.Gained.class,
              goods,
              player,
              () -> new Event.Gained(of(player), goods, count, reason));
      case Happening.Acquired(var player, var goods, var count, var reason) ->
          audience.raise(
              Event.Lost.class,
              goods,
              player,
              () -> new Event.Lost(of(player), goods, -count, reason));
      case Happening.ItemUsed(var player, var stack, var target) ->
          audience.raise(
              Event.ItemUsed.class,
              stack.item(),
              player,
              () ->
                  new Event.ItemUsed(
                      of(player),
                      stack.item(),
                      Wares.idOf(stack),
                      Wares.dataOf(stack),
                      ifAny(target)));
      case Happening.Tempered(var player, var news) ->
          audience.raise(
              Event.Enhanced.class,
              news.getItem(),
              player,
              () ->
                  new Event.Enhanced(
                      of(player),
                      news.getItem(),
                      news.getId(),
                      news.getOutcome().name().toLowerCase(Locale.ROOT),
                      news.getEnhancement()));
      case Happening.Joined(var player) ->
          audience.raise(
              Event.Joined.class, player.kind(), player, () -> new Event.Joined(of(player)));
      case Happening.Leaving(var actor) when actor.isPlayer() ->
          audience.raise(
              Event.Leaving.class, actor.kind(), null, () -> new Event.Leaving(of(actor)));
      case Happening.Crossed(var player, var trigger, var inward) when inward ->
          audience.raise(
              Event.Entered.class, trigger, player, () -> new Event.Entered(of(player), trigger));
      case Happening.Crossed(var player, var trigger, _) ->
          audience.raise(
              Event.Exited.class, trigger, player, () -> new Event.Exited(of(player), trigger));
      case Happening.Spawned(var npc, var summoner) ->
          audience.raise(
              Event.Spawned.class,
              npc.kind(),
              null,
              () -> new Event.Spawned(of(npc), ifAny(summoner)));
      case Happening.StateChanged(var npc, var previous, var state) ->
          audience.raise(
              Event.StateChanged.class,
              npc.kind(),
              null,
              () -> new Event.StateChanged(of(npc), previous, state));
      case Happening.Used(var user, var ability, var target, var point) ->
          audience.raise(
              Event.Used.class,
              ability,
              user,
              () -> new Event.Used(of(user), ability, ifAny(target), Measures.point(point)));
      case Happening.Hit(var user, var ability, var target) ->
          audience.raise(
              Event.Hit.class,
              ability,
              user,
              () -> new Event.Hit(ifAny(user), ability, of(target)));
      case Happening.Damaged(var target, var source, var amount, var cause) ->
          audience.raise(
              Event.Damaged.class,
              target.kind(),
              source,
              () -> new Event.Damaged(of(target), ifAny(source), amount, cause));
      case Happening.Died(var victim, var killer) ->
          audience.raise(
              Event.Died.class,
              victim.kind(),
              killer,
              () -> new Event.Died(of(victim), ifAny(killer)));
      case Happening.Defeated(var npc, var player) ->
          audience.raise(
              Event.Defeated.class,
              npc.kind(),
              player,
              () -> new Event.Defeated(of(npc), of(player)));
      case Happening.PartyChanged(var player) ->
          audience.raise(
              Event.PartyChanged.class,
              player.kind(),
              player,
              () -> new Event.PartyChanged(of(player)));
      case Happening.Respawned(var player) ->
          audience.raise(
              Event.Respawned.class, player.kind(), player, () -> new Event.Respawned(of(player)));
      case Happening.LevelledUp(var player, var level) ->
          audience.raise(
              Event.LevelledUp.class,
              player.kind(),
              player,
              () -> new Event.LevelledUp(of(player), level));
      case Happening.GuildChanged(var player) ->
          audience.raise(
              Event.GuildChanged.class,
              player.kind(),
              player,
              () -> new Event.GuildChanged(of(player)));
      case Happening.EffectStarted(var target, var effect, var source) ->
          audience.raise(
              Event.EffectStarted.class,
              effect,
              source,
              () -> new Event.EffectStarted(of(target), effect, ifAny(source)));
      case Happening.EffectEnded(var target, var effect) ->
          audience.raise(
              Event.EffectEnded.class,
              effect,
              null,
              () -> new Event.EffectEnded(of(target), effect));
      case Happening.Interacted(var player, var object, var kind) ->
          audience.raise(
              Event.Interacted.class,
              kind,
              player,
              () -> new Event.Interacted(of(player), object, kind));
      case Happening.Talked(var player, var npc) ->
          audience.raise(
              Event.Talked.class, npc.kind(), player, () -> new Event.Talked(of(player), of(npc)));
      case Happening.Chose(var player, var npc, var signal) ->
          audience.raise(
              Event.Chose.class,
              signal,
              player,
              () -> new Event.Chose(of(player), of(npc), signal));
      case Happening.StageReached(var player, var quest, var stage) ->
          audience.raise(
              Event.StageReached.class,
              quest,
              player,
              () -> new Event.StageReached(of(player), quest, stage));
      case Happening.QuestCompleted(var player, var quest) ->
          audience.raise(
              Event.QuestCompleted.class,
              quest,
              player,
              () -> new Event.QuestCompleted(of(player), quest));
      case Happening.Stayed(var player, var map, var portal, var why) ->
          audience.raise(
              Event.TravelFailed.class,
              map,
              player,
              () ->
                  new Event.TravelFailed(
                      of(player), map, portal, why.getReason().name().toLowerCase(Locale.ROOT)));
      case Happening.Leaving _,
          Happening.AtPortal _,
          Happening.Departing _,
          Happening.Settled _,
          Happening.GoodsCommitted _,
          Happening.Placed _,
          Happening.ObjectChanged _,
          Happening.Provoked _,
          Happening.Healed _ -> {}
    }
  }

  /** Wear, enhancement or a new name does not make a unique item another. */
  private static void forEachOnlyIn(Holding one, Holding other, BiConsumer<String, Stack> action) {
    one.in(Slot.Place.GEAR)
        .forEach(
            (slot, stack) -> {
              Stack there = other.stacks().get(slot);
              if (there == null
                  || there.id() != stack.id()
                  || (stack.id() == 0 && !there.item().equals(stack.item()))) {
                action.accept(slot.gear(), stack);
              }
            });
  }

  private Entity of(Actor actor) {
    return host.handle(actor);
  }

  private @Nullable Entity ifAny(@Nullable Actor actor) {
    return host.handleIfAny(actor);
  }
}
