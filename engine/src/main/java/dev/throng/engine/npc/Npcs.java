package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Input;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.npc.spatial.Ground;
import dev.throng.engine.party.Parties;
import dev.throng.engine.rules.NpcKind;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.movement.Position;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Spawns NPCs, and decides what they do. Commands to one that is dead or leaving do nothing. */
public final class Npcs implements Part {
  private final Beat beat = new Beat();
  private final Roster roster;
  private final Planner planner;
  private final Threats threats;
  private final Births births;
  private final Spawners spawners;
  private final Deaths deaths;

  private final transient Stage stage;
  private final transient Combat combat;
  private final transient Ground ground;
  private final transient Crowd crowd;
  private final transient Stepper stepper;
  private final transient Transitions transitions;
  private final transient Sleep sleep;
  private final transient Senses senses;
  private final transient Roaming roaming;
  private final transient Brain brain;

  public Npcs(Stage stage, Combat combat, Parties parties) {
    this.stage = stage;
    this.combat = combat;
    roster = new Roster(stage);
    ground = new Ground(stage);
    crowd = new Crowd(stage, roster, ground);
    planner = new Planner(stage, roster, ground);
    stepper = new Stepper(stage, combat, ground);
    threats = new Threats(stage, combat, roster);
    births = new Births(stage, roster, crowd);
    spawners = new Spawners(stage, roster, births, ground);
    transitions = new Transitions(stage, combat, roster, threats, planner, births);
    deaths = new Deaths(stage, combat, parties, roster, transitions);
    sleep = new Sleep(stage, roster, transitions, planner);
    senses = new Senses(stage, combat, roster, threats, transitions, deaths);
    roaming = new Roaming(stage, ground, planner, stepper, crowd, spawners, transitions);
    var tactics = new Tactics(stage, combat, roster);
    var pursuit = new Pursuit(stage, combat, ground, planner, crowd, threats);
    var fighting = new Fighting(stage, ground, planner, stepper, transitions, tactics, pursuit);
    brain = new Brain(stage, threats, transitions, senses, roaming, fighting);
  }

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

  public void useMind(Mind mind) {
    brain.use(mind);
  }

  /** Runs a tick, before anyone moves. */
  public void think() {
    deaths.clearCorpses();
    spawners.fill();
    if (roster.size() > 0) {
      beat.advance();
      sleep.followPlayers(beat);
      roster.forEachAwake(beat, this::thinkInTurn);
      planner.plan();
      roster.forEachWalking(stepper::step);
    }
    stage.tallies().level("npcs.present", roster.size());
    stage.tallies().level("npcs.awake", roster.awakeCount());
  }

  public void pathFound(Input.PathFound found) {
    planner.found(found);
  }

  /**
   * Adds one that no spawner keeps, on the ground near a point. Empty if there is none, or no room,
   * or if the summoner has died, given up or left.
   */
  public Optional<Actor> spawn(String kind, Position near, @Nullable Actor summoner) {
    Nature nature = roster.nature(kind);
    if (nature == null || (summoner != null && !canSummon(summoner))) {
      return Optional.empty();
    }
    int facing = summoner == null ? 0 : summoner.body().facing();
    Optional<Npc> added =
        stage.groundNear(near).flatMap(floor -> births.add(nature, floor, facing, summoner));
    if (summoner != null) {
      added.ifPresent(summon -> senses.takeOverEnemies(summon, summoner));
    }
    return added.map(npc -> npc.actor);
  }

  public void despawn(Actor npc) {
    stage.remove(npc);
  }

  public @Nullable Actor target(Actor npc) {
    return threats.target(roster.of(npc));
  }

  /** From the greatest threat down. */
  public List<Actor> enemies(Actor npc) {
    return threats.enemies(roster.of(npc));
  }

  /** Less than 0 takes threat away from someone who has it, and starts no fight. */
  public void addThreat(Actor npc, Actor enemy, double amount) {
    Npc own = roster.of(npc);
    boolean known = own.fight != null && own.fight.foe(enemy.serial()) != null;
    if (Double.isFinite(amount) && (amount >= 0 || known)) {
      transitions.engage(own, enemy, amount);
    }
  }

  public Position home(Actor npc) {
    return roster.of(npc).home();
  }

  public String state(Actor npc) {
    return roster.of(npc).state;
  }

  /** Whether {@link #setState} takes this state for this kind. */
  public boolean isState(String kind, String state) {
    return !state.equals(States.DEAD) && brain.knows(kind, state);
  }

  public void setState(Actor npc, String state) {
    if (isState(npc.kind(), state)) {
      command(npc, own -> transitions.enter(own, state));
    }
  }

  public void moveTo(Actor npc, Position goal, boolean run) {
    command(
        npc,
        own -> {
          planner.go(own, ground.floorAt(goal), run);
          own.route.ordered = true;
        });
  }

  public void stop(Actor npc) {
    planner.stop(roster.of(npc));
  }

  /** Thinks once as its state does when it is not replaced. */
  public void actAsUsual(Actor npc) {
    brain.actAsUsual(roster.of(npc));
  }

  @Override
  public void admit(Actor actor, Stored saved) {
    roster.add(actor);
  }

  @Override
  public void dismiss(Actor actor) {
    roster.remove(actor);
  }

  @Override
  public void hear(Happening happening) {
    switch (happening) {
      case Happening.Provoked(Actor target, Actor source, boolean taunt) when !target.isPlayer() ->
          senses.attacked(roster.of(target), source, 0, taunt);
      case Happening.Damaged(Actor target, Actor source, int amount, var _)
          when source != null && !target.isPlayer() ->
          senses.attacked(roster.of(target), source, amount, false);
      case Happening.Healed(Actor target, Actor source, int amount) when source != null ->
          senses.healed(target, source, amount);
      case Happening.Died(Actor victim, var _) -> {
        if (!victim.isPlayer()) {
          deaths.died(roster.of(victim));
        }
        cutTies(victim);
      }
      case Happening.Leaving(Actor actor) -> cutTies(actor);
      case Happening.Joined(Actor player) -> sleep.arrived(player);
      case Happening.Spawned(Actor npc, var _) -> sleep.arrived(npc);
      case Happening.Placed(Actor actor) -> {
        sleep.arrived(actor);
        if (!actor.isPlayer()) {
          roster.of(actor).route.discard();
        }
      }
      case Happening.Talked(Actor player, Actor npc) -> roaming.attend(roster.of(npc), player);
      case Happening.ObjectChanged(String object) -> planner.objectChanged(object);
      default -> {}
    }
  }

  @Override
  public void rewire() {
    roster.rewire(combat);
    spawners.rewire();
  }

  @Override
  public void reloaded() {
    spawners.reloaded();
    for (Npc npc : roster.all()) {
      if (roster.nature(npc.actor.kind()) == null) {
        spawners.replace(npc);
      }
    }
  }

  @Override
  public void describe(Actor actor, EntityDescriptor.Builder descriptor) {
    if (!actor.isPlayer()) {
      NpcKind kind = roster.of(actor).nature.kind();
      descriptor
          .setName(kind.name())
          .setLook(Objects.requireNonNullElse(kind.look(), kind.id()))
          .setScalePercent((int) Math.round(100 * kind.scale()))
          .setTalks(kind.dialogue() != null)
          .setInvulnerable(kind.invulnerable());
    }
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return roster.get(actor.id());
  }

  private void thinkInTurn(Npc npc) {
    if (npc.actor.isLeaving() || sleep.overcomes(npc)) {
      return;
    }
    if (npc.outdated && npc.isActive() && !npc.isBusy()) {
      spawners.replace(npc);
      return;
    }
    roster.refile(npc.actor);
    brain.think(npc);
    crowd.steer(npc);
    planner.review(npc);
  }

  private void command(Actor npc, Consumer<Npc> order) {
    Npc own = roster.of(npc);
    if (own.isActive()) {
      roster.wake(own);
      order.accept(own);
    }
  }

  private boolean canSummon(Actor summoner) {
    return summoner.isAlive()
        && !summoner.isLeaving()
        && (summoner.isPlayer() || !roster.of(summoner).isIn(States.RETURN));
  }

  /** For someone who has died or is leaving. */
  private void cutTies(Actor actor) {
    threats.pardon(actor);
    births.dismissSummonsOf(actor);
    Npc npc = roster.get(actor.id());
    if (npc != null) {
      threats.forget(npc);
      births.release(npc);
      spawners.vacate(npc);
    }
  }
}
