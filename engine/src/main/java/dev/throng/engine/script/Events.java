package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Says which event a happening is to scripts. The event itself is made only if one listens. */
final class Events {
  /** Calls the handlers of an event. */
  interface Audience {
    /** The doer, whose action it is, is told if a handler fails. */
    <E extends Event> void raise(
        Class<E> type, String subject, @Nullable Actor doer, Supplier<E> event);
  }

  private final Host host;
  private final Audience audience;

  Events(Host host, Audience audience) {
    this.host = host;
    this.audience = audience;
  }

  void raise(Happening happening) {
    switch (happening) {
      case Happening.Settled _, Happening.GoodsCommitted _, Happening.Acquired _ -> {}
      case Happening.ItemUsed _ -> {}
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
      case Happening.Respawned(var player) ->
          audience.raise(
              Event.Respawned.class, player.kind(), player, () -> new Event.Respawned(of(player)));
      case Happening.LevelledUp(var player, var level) ->
          audience.raise(
              Event.LevelledUp.class,
              player.kind(),
              player,
              () -> new Event.LevelledUp(of(player), level));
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
      case Happening.Leaving _,
          Happening.Placed _,
          Happening.ObjectChanged _,
          Happening.Provoked _,
          Happening.Healed _ -> {}
    }
  }

  private Entity of(Actor actor) {
    return host.handle(actor);
  }

  private @Nullable Entity ifAny(@Nullable Actor actor) {
    return host.handleIfAny(actor);
  }
}
