package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.rules.Property;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Units;
import dev.throng.engine.variables.Scalars;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.Position;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An entity as a handler sees it. It holds a serial, which never comes to mean anyone else. */
final class EntityHandle implements Entity {
  private static final double FURTHEST_KNOCK_METRES = 30;

  private final Host host;
  private final long serial;

  EntityHandle(Host host, long serial) {
    this.host = host;
    this.serial = serial;
  }

  @Override
  public long id() {
    return serial;
  }

  @Override
  public int clientId() {
    return actor().id();
  }

  @Override
  public boolean exists() {
    return host.stage().find(serial) != null;
  }

  @Override
  public String name() {
    return actor().name();
  }

  @Override
  public boolean isPlayer() {
    return actor().isPlayer();
  }

  @Override
  public String kind() {
    return actor().kind();
  }

  @Override
  public @Nullable String faction() {
    return host.combat().faction(actor());
  }

  @Override
  public int level() {
    return actor().level();
  }

  @Override
  public Point position() {
    return Measures.point(actor().position());
  }

  @Override
  public double facing() {
    return actor().body().facing() * 360.0 / 256;
  }

  @Override
  public double distanceTo(Entity other) {
    return Measures.metresBetween(actor().position(), host.actor(other).position());
  }

  @Override
  public boolean isInside(String trigger) {
    return player().isInside(host.trigger(trigger));
  }

  @Override
  public boolean isAlive() {
    return actor().isAlive();
  }

  @Override
  public boolean isInCombat() {
    return host.combat().isInCombat(actor());
  }

  @Override
  public boolean mayAttack(Entity other) {
    return host.combat().mayAttack(actor(), host.actor(other));
  }

  @Override
  public int health() {
    return resource(Resource.HEALTH);
  }

  @Override
  public int maxHealth() {
    return host.combat().most(actor(), Resource.HEALTH);
  }

  @Override
  public int resource(String resource) {
    Names.find("resource", resource, rules().resources());
    return host.combat().points(actor(), resource);
  }

  @Override
  public double attribute(String attribute) {
    Names.find("attribute", attribute, rules().attributes());
    return host.combat().attribute(actor(), attribute);
  }

  @Override
  public int stacks(String effect) {
    Names.find("effect", effect, rules().effects());
    return host.combat().stacks(actor(), effect);
  }

  @Override
  public void damage(double amount, @Nullable Entity source) {
    Measures.amount(amount);
    Actor from = host.actorIfAny(source);
    later(actor(), target -> host.combat().damage(target, amount, from));
  }

  @Override
  public void heal(double amount, @Nullable Entity source) {
    Measures.amount(amount);
    Actor from = host.actorIfAny(source);
    later(actor(), target -> host.combat().heal(target, amount, from));
  }

  @Override
  public void restore(String resource, double amount) {
    Names.find("resource", resource, rules().resources());
    Measures.signedAmount(amount);
    if (resource.equals(Resource.HEALTH)) {
      throw new ScriptException("health is changed with heal and damage");
    }
    later(actor(), target -> host.combat().restore(target, resource, amount));
  }

  @Override
  public void applyEffect(String effect, @Nullable Entity source) {
    Names.find("effect", effect, rules().effects());
    Actor from = host.actorIfAny(source);
    later(actor(), target -> host.combat().applyEffect(target, effect, from));
  }

  @Override
  public void removeEffect(String effect) {
    Names.find("effect", effect, rules().effects());
    later(actor(), target -> host.combat().removeEffect(target, effect));
  }

  @Override
  public boolean isReady(String ability) {
    Names.find("ability", ability, rules().abilities());
    return host.combat().isReady(actor(), ability);
  }

  @Override
  public void use(String ability, @Nullable Entity target) {
    Names.find("ability", ability, rules().abilities());
    Actor at = host.actorIfAny(target);
    host.call().countSearch();
    later(actor(), user -> host.combat().use(user, ability, at));
  }

  @Override
  public void knockBack(Point from, double distance) {
    Position origin = Measures.position(from);
    Scalars.within("the distance", distance, -FURTHEST_KNOCK_METRES, FURTHEST_KNOCK_METRES);
    later(actor(), target -> host.combat().knockBack(target, origin, Units.millimetres(distance)));
  }

  @Override
  public void teleport(Point to) {
    Position near = host.onMap(to);
    Stage stage = host.stage();
    host.call().countSearch();
    if (stage.hasGround(near) && stage.groundNear(near).isEmpty()) {
      throw new ScriptException("nobody can stand near x " + to.x() + ", z " + to.z());
    }
    later(actor(), actor -> host.placing().teleport(actor, near));
  }

  @Override
  public void giveExperience(long amount) {
    Measures.amount((double) amount);
    later(player(), player -> host.combat().giveExperience(player, amount));
  }

  @Override
  public @Nullable Object variable(String name) {
    return host.call().toRead().variable(actor(), name);
  }

  @Override
  public void setVariable(String name, @Nullable Object value) {
    host.call().toWrite().setVariable(actor(), name, value);
  }

  @Override
  public Object property(String name) {
    return host.call().toRead().property(actor(), declared(name));
  }

  @Override
  public void setProperty(String name, Object value) {
    host.call().toWrite().setProperty(actor(), declared(name), value);
  }

  @Override
  public void startTimer(String name, double seconds) {
    long dueTick = host.stage().now() + Measures.ticks(seconds);
    host.timers().start(host.call(), actor().serial(), Measures.timerName(name), dueTick);
  }

  @Override
  public void cancelTimer(String name) {
    host.timers().cancel(host.call(), actor().serial(), Measures.timerName(name));
  }

  @Override
  public void say(String text) {
    String line = Measures.line(text);
    later(actor(), speaker -> host.speech().say(speaker, line));
  }

  @Override
  public void tell(String text) {
    String line = Measures.line(text);
    later(player(), player -> host.speech().tell(player, line));
  }

  @Override
  public void send(String message, Map<String, Object> fields) {
    Envelope envelope = host.messages().write(message, fields);
    later(player(), player -> host.stage().tell(player, envelope));
  }

  @Override
  public @Nullable String questStage(String quest) {
    return host.quests().stageOf(player(), quest(quest));
  }

  @Override
  public boolean hasCompleted(String quest) {
    return host.quests().hasCompleted(player(), quest(quest));
  }

  @Override
  public void startQuest(String quest) {
    Quest known = quest(quest);
    later(player(), player -> host.quests().start(player, known));
  }

  @Override
  public void advanceQuest(String quest, String stage) {
    Quest known = quest(quest);
    List<String> stages = known.stages().stream().map(Quest.Stage::id).toList();
    if (!stages.contains(stage)) {
      throw Names.unknown("stage of " + quest, stage, stages);
    }
    later(player(), player -> host.quests().advance(player, known, stage));
  }

  @Override
  public @Nullable Entity target() {
    return host.handleIfAny(host.npcs().target(npc()));
  }

  @Override
  public List<Entity> enemies() {
    return host.npcs().enemies(npc()).stream().map(host::handle).toList();
  }

  @Override
  public void addThreat(Entity enemy, double amount) {
    Measures.signedAmount(amount);
    Actor other = host.actor(enemy);
    later(npc(), npc -> host.npcs().addThreat(npc, other, amount));
  }

  @Override
  public Point home() {
    return Measures.point(host.npcs().home(npc()));
  }

  @Override
  public String state() {
    return host.npcs().state(npc());
  }

  @Override
  public void setState(String state) {
    String kind = npc().kind();
    if (!host.npcs().isState(kind, Text.name("a state's name", state))) {
      throw new ScriptException(kind + " cannot be put in a state called " + Text.quote(state));
    }
    later(npc(), npc -> host.npcs().setState(npc, state));
  }

  @Override
  public void moveTo(Point goal, boolean run) {
    Position to = host.onMap(goal);
    later(npc(), npc -> host.npcs().moveTo(npc, to, run));
  }

  @Override
  public void stop() {
    later(npc(), host.npcs()::stop);
  }

  @Override
  public void actAsUsual() {
    if (!host.call().thinksFor(npc())) {
      throw new ScriptException("only the handler of an NPC's state can have it act as usual");
    }
    later(npc(), host.npcs()::actAsUsual);
  }

  @Override
  public void despawn() {
    later(npc(), host.npcs()::despawn);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EntityHandle handle && handle.serial == serial;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(serial);
  }

  @Override
  public String toString() {
    return "entity " + serial;
  }

  boolean belongsTo(Host other) {
    return host.stage().equals(other.stage());
  }

  /** Throws {@link ScriptException} if it has left, or if no handler is running. */
  Actor actor() {
    host.call();
    Actor actor = host.stage().find(serial);
    if (actor == null) {
      throw new ScriptException(this + " has left the zone");
    }
    return actor;
  }

  private Actor player() {
    Actor actor = actor();
    if (!actor.isPlayer()) {
      throw new ScriptException("that is for players, and " + actor.kind() + " is an NPC");
    }
    return actor;
  }

  private Actor npc() {
    Actor actor = actor();
    if (actor.isPlayer()) {
      throw new ScriptException("that is for NPCs, and " + actor.name() + " is a player");
    }
    return actor;
  }

  private void later(Actor actor, Consumer<Actor> command) {
    host.call().later(() -> command.accept(actor));
  }

  private Rulebook rules() {
    return host.stage().rules();
  }

  private Property declared(String name) {
    return Names.find("property", name, rules().properties());
  }

  private Quest quest(String id) {
    return Names.find("quest", id, rules().quests());
  }
}
