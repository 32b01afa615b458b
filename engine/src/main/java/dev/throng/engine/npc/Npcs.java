package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.engine.Input;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.protocol.movement.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Spawns NPCs, and decides what they do. */
public final class Npcs implements Part {
  public Npcs(Stage stage, Combat combat) {}

  @Override
  public String name() {
    return "npcs";
  }

  /** What stands in for an NPC's states. */
  public interface Mind {
    /** Whether this state of this kind of NPC is replaced, or added. */
    boolean has(String kind, String state);

    /** Thinks for an NPC that is in such a state. If it fails, the built-in state runs. */
    boolean think(Actor npc, String state);
  }

  public void useMind(Mind mind) {}

  /** Runs a tick, before anyone moves. */
  public void think() {}

  public void pathFound(Input.PathFound found) {}

  /**
   * Adds one that no spawner keeps, on the ground near a point. Empty if there is none, or no room.
   */
  public Optional<Actor> spawn(String kind, Position near, @Nullable Actor summoner) {
    throw new UnsupportedOperationException();
  }

  public void despawn(Actor npc) {
    throw new UnsupportedOperationException();
  }

  public @Nullable Actor target(Actor npc) {
    throw new UnsupportedOperationException();
  }

  /** From the greatest threat down. */
  public List<Actor> enemies(Actor npc) {
    throw new UnsupportedOperationException();
  }

  public void addThreat(Actor npc, Actor enemy, double amount) {
    throw new UnsupportedOperationException();
  }

  public Position home(Actor npc) {
    throw new UnsupportedOperationException();
  }

  public String state(Actor npc) {
    throw new UnsupportedOperationException();
  }

  /** Whether {@link #setState} takes this state for this kind. */
  public boolean isState(String kind, String state) {
    throw new UnsupportedOperationException();
  }

  public void setState(Actor npc, String state) {
    throw new UnsupportedOperationException();
  }

  public void moveTo(Actor npc, Position goal, boolean run) {
    throw new UnsupportedOperationException();
  }

  public void stop(Actor npc) {
    throw new UnsupportedOperationException();
  }

  /** Thinks once as its state does when it is not replaced. */
  public void actAsUsual(Actor npc) {
    throw new UnsupportedOperationException();
  }
}
