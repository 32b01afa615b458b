package dev.throng.engine.script;

import dev.throng.api.Event;
import dev.throng.api.ScriptException;
import dev.throng.engine.Stored;
import dev.throng.engine.map.Destination;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.variables.Values;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A player's ways to other zones. */
interface TravelFacet extends Facet {
  int LARGEST_PARAMETERS = 2_000;

  @Override
  default void travel(String map, @Nullable String spawn) {
    GameMap to = mapCalled(map);
    Spawn point = spawnOf(to, spawn);
    if (to.copies().instanced()) {
      throw new ScriptException("the map " + to.name() + " is instanced; use enter_instance");
    } else if (to.name().equals(host().stage().game().map().name())) {
      laterSaved(player -> host().stage().travel(player, point));
    } else {
      sendTo(new Destination.ToMap(to.name(), point.name()));
    }
  }

  @Override
  default void enterInstance(
      String map,
      @Nullable String key,
      @Nullable Map<String, Object> parameters,
      @Nullable String spawn) {
    GameMap to = mapCalled(map);
    if (!to.copies().instanced()) {
      throw new ScriptException("the map " + to.name() + " is not instanced; use travel");
    }
    sendTo(
        new Destination.ToInstance(
            to.name(),
            spawnOf(to, spawn).name(),
            key == null ? "" : Text.name("an instance's key", key),
            (parameters == null
                    ? Stored.EMPTY
                    : Values.table("the parameters' table", parameters, LARGEST_PARAMETERS))
                .fields()));
  }

  @Override
  default void leaveInstance() {
    if (!host().stage().isInstance()) {
      throw new ScriptException("this zone is not an instance");
    }
    sendTo(new Destination.Back());
  }

  @Override
  default void refuseTravel(String reason) {
    if (!host().call().handles(Event.Departing.class, player())) {
      throw new ScriptException("that is for a handler of this player's departing event");
    }
    String line = Measures.line(reason);
    later(player(), player -> host().travel().forbid(player, line));
  }

  /** The player is in the call's commit, so it waits for its fare even if another pays that. */
  private void sendTo(Destination to) {
    host().call().countSearch();
    laterSaved(player -> host().travel().send(player, to));
  }

  private GameMap mapCalled(@Nullable String name) {
    host().call();
    return Names.map(host().stage().game().maps(), name);
  }

  private static Spawn spawnOf(GameMap map, @Nullable String name) {
    return name == null ? map.spawns().getFirst() : Names.spawn(map, name);
  }
}
