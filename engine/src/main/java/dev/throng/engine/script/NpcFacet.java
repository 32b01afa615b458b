package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.plugin.Text;
import dev.throng.protocol.movement.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a handler can ask of an NPC's mind. */
interface NpcFacet extends Facet {
  @Override
  default @Nullable Entity target() {
    return host().handleIfAny(host().npcs().target(npc()));
  }

  @Override
  default List<Entity> enemies() {
    return host().npcs().enemies(npc()).stream().map(host()::handle).toList();
  }

  @Override
  default void addThreat(Entity enemy, double amount) {
    Measures.signedAmount(amount);
    Actor other = host().actor(enemy);
    later(npc(), npc -> host().npcs().addThreat(npc, other, amount));
  }

  @Override
  default Point home() {
    return Measures.point(host().npcs().home(npc()));
  }

  @Override
  default String state() {
    return host().npcs().state(npc());
  }

  @Override
  default void setState(String state) {
    String kind = npc().kind();
    if (!host().npcs().isState(kind, Text.name("a state's name", state))) {
      throw new ScriptException(kind + " cannot be put in a state called " + Text.quote(state));
    }
    later(npc(), npc -> host().npcs().setState(npc, state));
  }

  @Override
  default void moveTo(Point goal, boolean run) {
    Position to = host().onMap(goal);
    later(npc(), npc -> host().npcs().moveTo(npc, to, run));
  }

  @Override
  default void stop() {
    later(npc(), host().npcs()::stop);
  }

  @Override
  default void actAsUsual() {
    if (!host().call().thinksFor(npc())) {
      throw new ScriptException("only the handler of an NPC's state can have it act as usual");
    }
    later(npc(), host().npcs()::actAsUsual);
  }

  @Override
  default void despawn() {
    later(npc(), host().npcs()::despawn);
  }

  private Actor npc() {
    Actor actor = actor();
    if (actor.isPlayer()) {
      throw new ScriptException("that is for NPCs, and " + actor.name() + " is a player");
    }
    return actor;
  }
}
