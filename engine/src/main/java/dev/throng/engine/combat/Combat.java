package dev.throng.engine.combat;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.Impact;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Fighting, dying and growing, for players and NPCs alike. What is asked of it with an unknown id,
 * or for someone to whom it cannot happen, does nothing. Amounts are cut to what a file may give.
 */
public final class Combat implements Part {
  /** An action that comes no more than this too soon is held until it is due. */
  public static final int EARLY_TICKS = 4;

  /** The furthest that anyone is knocked. */
  public static final int MOST_KNOCKBACK_MM = 30_000;

  private final Agenda agenda;
  private final Fighters fighters;
  private final Trails trails;
  private final Deliveries deliveries;

  private final transient Stage stage;
  private final transient Sides sides;
  private final transient Casts casts;
  private final transient Effects effects;
  private final transient Deaths deaths;
  private final transient Vitals vitals;
  private final transient Impacts impacts;
  private final transient Aiming aiming;
  private final transient Abilities abilities;
  private final transient Progress progress;
  private final transient Keeping keeping;

  public Combat(Stage stage) {
    this.stage = stage;
    agenda = new Agenda(stage);
    fighters = new Fighters(stage, agenda);
    trails = new Trails(stage);
    sides = new Sides(stage);
    casts = new Casts(stage, agenda);
    effects = new Effects(stage, agenda, fighters, casts);
    deaths = new Deaths(stage, agenda, fighters, casts, effects);
    vitals = new Vitals(stage, fighters, casts, effects, deaths);
    impacts = new Impacts(stage, fighters, sides, casts, effects, vitals);
    var targets = new Targets(stage, fighters, sides, trails);
    deliveries = new Deliveries(stage, fighters, targets, impacts);
    aiming = new Aiming(stage, fighters, sides, trails);
    abilities = new Abilities(stage, fighters, sides, casts, effects, aiming, deliveries, impacts);
    progress = new Progress(stage, fighters);
    keeping = new Keeping(stage, fighters);
  }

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
  public void useFormula(ToDoubleFunction<Strike> formula) {
    vitals.useFormula(formula);
  }

  /** Knows what players wear. */
  public interface Outfitter {
    /** What it adds to someone's attributes. It is asked as they are admitted. */
    Map<String, Double> attributes(Actor actor);

    /** Whether the store may already hold other gear for a player than counts here. */
    boolean isChanging(Actor player);
  }

  public void useOutfitter(Outfitter outfitter) {
    fighters.useOutfitter(outfitter);
  }

  /**
   * Must follow a change in what the outfitter gives for a player.
   *
   * @param staysFull whether a full pool grows with its maximum, which a player could abuse
   */
  public void outfitChanged(Actor player, boolean staysFull) {
    if (staysFull) {
      fighters.fit(fighters.of(player));
    }
    fighters.refit(fighters.of(player));
  }

  /** Runs a tick: casts, projectiles, effects, regeneration and respawns. */
  public void resolve() {
    trails.record();
    deliveries.advance();
    for (Actor due = agenda.firstDue(); due != null; due = agenda.firstDue()) {
      wake(fighters.of(due));
    }
    stage.tallies().level("fighters.busy", agenda.size());
  }

  /**
   * Whether an action has come just before its time. Holding it forgives jitter, and unlike letting
   * it through, gains a cheat nothing.
   */
  public boolean isEarly(Actor player, Action action, long heldTicks) {
    Fighter fighter = fighters.of(player);
    long dueTick = action.hasRespawn() ? fighter.respawnTick : 0;
    if (action.hasAttack()) {
      if (heldTicks < EARLY_TICKS && abilities.mustStopFor(fighter, action.getAttack())) {
        return true; // The step that stops it may be just behind.
      }
      dueTick = abilities.readyTick(fighter, action.getAttack());
    }
    return dueTick > stage.now() && dueTick <= stage.now() + EARLY_TICKS;
  }

  public Verdict attack(Actor player, Attack attack) {
    return abilities.attack(fighters.of(player), attack);
  }

  public Verdict cancelCast(Actor actor) {
    boolean casting = isCasting(actor);
    casts.interrupt(fighters.of(actor));
    return casting ? Verdict.ACCEPTED : Verdict.UNAVAILABLE;
  }

  public Verdict respawn(Actor player) {
    return deaths.respawn(fighters.of(player));
  }

  /**
   * Starts any of the game's abilities, aimed at the target or its place. The user need not face
   * it.
   */
  public Verdict use(Actor user, String ability, @Nullable Actor target) {
    return abilities.use(fighters.of(user), ability, target);
  }

  /** Whether costs, cooldowns and its state would let it start the ability now. */
  public boolean isReady(Actor user, String ability) {
    return abilities.isReady(fighters.of(user), ability);
  }

  public boolean isCasting(Actor actor) {
    return fighters.of(actor).cast != null;
  }

  public boolean isInCombat(Actor actor) {
    return fighters.of(actor).isInCombat();
  }

  public @Nullable String faction(Actor actor) {
    return fighters.of(actor).side.faction();
  }

  /** By who they are, whether or not either is alive, hidden or near. */
  public boolean mayAttack(Actor actor, Actor other) {
    return sides.mayAttack(fighters.of(actor).side, fighters.of(other));
  }

  /** Whether their factions are enemies, so that an NPC attacks on sight. */
  public boolean areEnemies(Actor actor, Actor other) {
    return sides.areHostile(faction(actor), faction(other));
  }

  public boolean hasEnemies(@Nullable String faction) {
    return sides.hasEnemies(faction);
  }

  public boolean areFriends(Actor actor, Actor other) {
    return sides.areFriends(fighters.of(actor).side, fighters.of(other).side);
  }

  /** Whether those whom an ability reaches take it as an attack. */
  public boolean isAttack(Ability ability) {
    return sides.isAttack(ability);
  }

  /** The distance that counts for range, between those who stand at two points. */
  public double gapMm(Position feet, Position otherFeet) {
    return Geometry.gapMm(feet, otherFeet, stage.game().movement().physique());
  }

  /** Whether those who stand at two points could aim at each other. */
  public boolean isInSight(Position feet, Position otherFeet) {
    return stage.space().hasLineOfSight(aiming.chestOver(feet), aiming.chestOver(otherFeet));
  }

  public int points(Actor actor, String resource) {
    return most(actor, resource) == 0 ? 0 : fighters.of(actor).points(resource);
  }

  public int most(Actor actor, String resource) {
    Resource rule = stage.rules().resources().get(resource);
    return rule == null ? 0 : Fighters.poolOf(fighters.of(actor), rule).most;
  }

  public double attribute(Actor actor, String attribute) {
    return fighters.of(actor).power.attribute(attribute);
  }

  public int stacks(Actor actor, String effect) {
    Bearing borne = fighters.of(actor).effect(effect);
    return borne == null ? 0 : borne.stacks;
  }

  public void damage(Actor target, double amount, @Nullable Actor source) {
    if (amount > 0) {
      Vitals.Cause cause = Vitals.Cause.of(fighters.ofAny(source));
      vitals.provoke(fighters.of(target), cause.source(), false);
      vitals.hurt(fighters.of(target), amount, Impact.DEFAULT.school(), cause);
    }
  }

  public void heal(Actor target, double amount, @Nullable Actor source) {
    vitals.heal(fighters.of(target), amount, Vitals.Cause.of(fighters.ofAny(source)));
  }

  public void restore(Actor target, String resource, double amount) {
    vitals.restore(fighters.of(target), resource, amount);
  }

  public void applyEffect(Actor target, String effect, @Nullable Actor source) {
    Vitals.Cause cause = Vitals.Cause.of(fighters.ofAny(source));
    if (stage.rules().effects().getOrDefault(effect, Effect.DEFAULT).harmful()) {
      vitals.provoke(fighters.of(target), cause.source(), false);
    }
    effects.apply(fighters.of(target), effect, cause.source(), cause.power());
  }

  public void removeEffect(Actor target, String effect) {
    effects.remove(fighters.of(target), effect);
  }

  /** Less than 0 pulls. Someone who stands just at the point goes backward. */
  public void knockBack(Actor target, Position from, int distanceMm) {
    impacts.knockBack(
        fighters.of(target), from, Math.clamp(distanceMm, -MOST_KNOCKBACK_MM, MOST_KNOCKBACK_MM));
  }

  public void giveExperience(Actor player, long amount) {
    progress.give(fighters.of(player), amount);
  }

  /**
   * An NPC that starts to evade drops its cast and its harmful effects, and nothing reaches it.
   * When it stops it is as new: whole, out of combat, with no effects and no cooldowns.
   */
  public void setEvading(Actor npc, boolean evading) {
    Fighter fighter = fighters.of(npc);
    if (npc.isPlayer() || !fighter.isAlive() || fighter.evading == evading) {
      return;
    }
    fighter.evading = evading;
    if (evading) {
      casts.interrupt(fighter);
      effects.end(fighter, each -> each.rule.harmful() || each.rule.stun() || each.rule.root());
    } else {
      effects.end(fighter, _ -> true);
      fighter.calmDown();
      fighters.resetPools(fighter);
    }
  }

  /** A player who is departing drops its cast, cannot move or be harmed, and uses no ability. */
  public void setDeparting(Actor player, boolean departing) {
    player.setDeparting(departing);
    if (departing) {
      casts.interrupt(fighters.of(player));
    }
    fighters.showState(fighters.of(player));
  }

  /** It changes nothing. */
  public Status status(Actor actor) {
    return Messages.status(fighters.of(actor), stage.rules());
  }

  @Override
  public void admit(Actor actor, Stored saved) {
    Fighter fighter = fighters.add(actor);
    keeping.load(fighter, saved);
    effects.plan(fighter);
    deaths.plan(fighter);
  }

  @Override
  public void greet(Actor player) {
    if (hasSheets()) {
      Fighter fighter = fighters.of(player);
      tellSheet(fighter);
      progress.tell(fighter);
      abilities.tellCooldowns(fighter);
    }
  }

  @Override
  public Map<String, ?> save(Actor player) {
    return keeping.save(fighters.of(player));
  }

  @Override
  public void dismiss(Actor actor) {
    fighters.remove(actor);
    trails.forget(actor);
  }

  @Override
  public void report() {
    fighters.drainAltered(this::tellSheet);
  }

  @Override
  public void rewire() {
    sides.rewire();
    trails.rewire();
    fighters.rewire();
  }

  @Override
  public void reloaded() {
    trails.reloaded();
    for (Actor actor : stage.actors()) {
      Fighter fighter = fighters.of(actor);
      keeping.reloaded(fighter);
      effects.plan(fighter);
      deaths.plan(fighter);
      if (fighter.stunned || casts.abilityOf(fighter) == null) {
        casts.interrupt(fighter);
      }
    }
  }

  @Override
  public void describe(Actor actor, EntityDescriptor.Builder descriptor) {
    Messages.describe(fighters.of(actor), descriptor);
  }

  @Override
  public Object inspect(Actor actor) {
    return fighters.of(actor);
  }

  /** Each step does what is due, and books the fighter's next waking for what is not. */
  private void wake(Fighter fighter) {
    agenda.forget(fighter);
    deaths.advance(fighter);
    abilities.advance(fighter);
    impacts.pulse(fighter);
    effects.advance(fighter);
    fighters.advance(fighter);
    vitals.regenerate(fighter);
  }

  private void tellSheet(Fighter player) {
    if (hasSheets()) {
      stage.tell(player.actor, Messages.sheet(player, stage.rules(), sides));
    }
  }

  private boolean hasSheets() {
    Rulebook rules = stage.rules();
    return !rules.classes().isEmpty()
        || !rules.abilities().isEmpty()
        || !rules.levels().experience().isEmpty();
  }
}
