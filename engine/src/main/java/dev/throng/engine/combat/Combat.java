package dev.throng.engine.combat;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Fighting, dying and growing, for players and NPCs alike. */
public final class Combat implements Part {
  public Combat(Stage stage) {}

  @Override
  public String name() {
    return "combat";
  }

  /** Damage that is about to be dealt, with what the built-in formula makes of it. */
  public record Strike(
      @Nullable Actor source,
      Actor target,
      @Nullable String cause,
      String school,
      double amount,
      boolean critical,
      double usual) {}

  /** Has damage worked out by something else, which changes nothing in the world. */
  public void useFormula(ToDoubleFunction<Strike> formula) {}

  /** Runs a tick: casts, projectiles, effects, regeneration and respawns. */
  public void resolve() {}

  public Verdict attack(Actor player, Attack attack) {
    throw new UnsupportedOperationException();
  }

  public Verdict cancelCast(Actor actor) {
    throw new UnsupportedOperationException();
  }

  public Verdict respawn(Actor player) {
    throw new UnsupportedOperationException();
  }

  /**
   * Starts any of the game's abilities, aimed at the target or its place. An NPC need not face it.
   */
  public Verdict use(Actor user, String ability, @Nullable Actor target) {
    throw new UnsupportedOperationException();
  }

  /** Whether costs, cooldowns and its state would let it start the ability now. */
  public boolean isReady(Actor user, String ability) {
    throw new UnsupportedOperationException();
  }

  public boolean isCasting(Actor actor) {
    throw new UnsupportedOperationException();
  }

  public boolean isInCombat(Actor actor) {
    return false;
  }

  public @Nullable String faction(Actor actor) {
    throw new UnsupportedOperationException();
  }

  public boolean mayAttack(Actor actor, Actor other) {
    throw new UnsupportedOperationException();
  }

  /** Whether their factions are enemies, so that an NPC attacks on sight. */
  public boolean areEnemies(Actor actor, Actor other) {
    throw new UnsupportedOperationException();
  }

  public boolean areFriends(Actor actor, Actor other) {
    throw new UnsupportedOperationException();
  }

  public int points(Actor actor, String resource) {
    throw new UnsupportedOperationException();
  }

  public int most(Actor actor, String resource) {
    throw new UnsupportedOperationException();
  }

  public double attribute(Actor actor, String attribute) {
    throw new UnsupportedOperationException();
  }

  public int stacks(Actor actor, String effect) {
    throw new UnsupportedOperationException();
  }

  public void damage(Actor target, double amount, @Nullable Actor source) {
    throw new UnsupportedOperationException();
  }

  public void heal(Actor target, double amount, @Nullable Actor source) {
    throw new UnsupportedOperationException();
  }

  public void restore(Actor target, String resource, double amount) {
    throw new UnsupportedOperationException();
  }

  public void applyEffect(Actor target, String effect, @Nullable Actor source) {
    throw new UnsupportedOperationException();
  }

  public void removeEffect(Actor target, String effect) {
    throw new UnsupportedOperationException();
  }

  public void knockBack(Actor target, Position from, int distanceMm) {
    throw new UnsupportedOperationException();
  }

  public void giveExperience(Actor player, long amount) {
    throw new UnsupportedOperationException();
  }

  /**
   * An NPC that starts to evade drops its cast and its harmful effects, and nothing reaches it.
   * When it stops it is as new: whole, out of combat, with no effects and no cooldowns.
   */
  public void setEvading(Actor npc, boolean evading) {
    throw new UnsupportedOperationException();
  }

  /** It changes nothing. */
  public Status status(Actor actor) {
    return Status.newBuilder().setEntity(actor.id()).build();
  }
}
