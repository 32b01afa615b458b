package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.chat.Channels;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.guild.Guilds;
import dev.throng.engine.npc.Npcs;
import dev.throng.engine.party.Parties;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.reach.Errand;
import dev.throng.engine.reach.Outreach;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.rules.Leaderboard;
import dev.throng.engine.story.Quests;
import dev.throng.engine.story.Story;
import dev.throng.engine.travel.Travel;
import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/** What the handles of one world reach it through. */
record Host(
    Stage stage,
    Combat combat,
    Npcs npcs,
    Story story,
    Parties parties,
    Guilds guilds,
    Channels channels,
    Travel travel,
    Outreach outreach,
    Calls calls,
    Timers timers,
    Speech speech,
    Placing placing,
    Messages messages) {

  /** Throws {@link ScriptException} unless a handler is running. */
  Call call() {
    return calls.current();
  }

  void send(Ask ask, Errand.Purpose purpose) {
    call().send(new Errand(ask, purpose), outreach);
  }

  Leaderboard leaderboard(String id) {
    call();
    return Names.find("leaderboard", id, stage.rules().leaderboards());
  }

  Quests quests() {
    return story.quests();
  }

  Entity handle(Actor actor) {
    return new EntityHandle(this, actor.serial());
  }

  @Nullable Entity handleIfAny(@Nullable Actor actor) {
    return actor == null ? null : handle(actor);
  }

  /** Whom an argument means. */
  Actor actor(@Nullable Entity entity) {
    if (entity instanceof EntityHandle handle && handle.belongsTo(this)) {
      return handle.actor();
    }
    throw new ScriptException(
        entity == null ? "an entity is missing" : "that entity is not one of this zone's");
  }

  Actor player(@Nullable Entity entity) {
    Actor actor = actor(entity);
    if (!actor.isPlayer()) {
      throw new ScriptException("that is for players, and " + actor.kind() + " is an NPC");
    }
    return actor;
  }

  @Nullable Actor actorIfAny(@Nullable Entity entity) {
    return entity == null ? null : actor(entity);
  }

  /** A point at which someone is to be. */
  Position onMap(Point point) {
    Position at = Measures.position(point);
    if (!stage.game().map().layout().bounds().contains(at.x(), at.z())) {
      throw new ScriptException("x " + point.x() + ", z " + point.z() + " is outside the map");
    }
    return at;
  }

  String trigger(String name) {
    if (stage.game().triggerNames().noneMatch(each -> each.equals(name))) {
      throw Names.unknown("trigger", name, stage.game().triggerNames().toList());
    }
    return name;
  }
}
