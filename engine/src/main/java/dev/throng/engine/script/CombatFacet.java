package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.schema.Units;
import dev.throng.engine.variables.Scalars;
import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/** What a handler can ask of an entity about fighting. */
interface CombatFacet extends Facet {
  double FURTHEST_KNOCK_METRES = 30;

  @Override
  default @Nullable String faction() {
    return host().combat().faction(actor());
  }

  @Override
  default boolean isAlive() {
    return actor().isAlive();
  }

  @Override
  default boolean isInCombat() {
    return host().combat().isInCombat(actor());
  }

  @Override
  default boolean mayAttack(Entity other) {
    return host().combat().mayAttack(actor(), host().actor(other));
  }

  @Override
  default int health() {
    return resource(Resource.HEALTH);
  }

  @Override
  default int maxHealth() {
    return host().combat().most(actor(), Resource.HEALTH);
  }

  @Override
  default int resource(String resource) {
    Names.find("resource", resource, rules().resources());
    return host().combat().points(actor(), resource);
  }

  @Override
  default double attribute(String attribute) {
    Names.find("attribute", attribute, rules().attributes());
    return host().combat().attribute(actor(), attribute);
  }

  @Override
  default int stacks(String effect) {
    Names.find("effect", effect, rules().effects());
    return host().combat().stacks(actor(), effect);
  }

  @Override
  default void damage(double amount, @Nullable Entity source) {
    Measures.amount(amount);
    Actor from = host().actorIfAny(source);
    later(actor(), target -> host().combat().damage(target, amount, from));
  }

  @Override
  default void heal(double amount, @Nullable Entity source) {
    Measures.amount(amount);
    Actor from = host().actorIfAny(source);
    later(actor(), target -> host().combat().heal(target, amount, from));
  }

  @Override
  default void restore(String resource, double amount) {
    Names.find("resource", resource, rules().resources());
    Measures.signedAmount(amount);
    if (resource.equals(Resource.HEALTH)) {
      throw new ScriptException("health is changed with heal and damage");
    }
    later(actor(), target -> host().combat().restore(target, resource, amount));
  }

  @Override
  default void applyEffect(String effect, @Nullable Entity source) {
    Names.find("effect", effect, rules().effects());
    Actor from = host().actorIfAny(source);
    later(actor(), target -> host().combat().applyEffect(target, effect, from));
  }

  @Override
  default void removeEffect(String effect) {
    Names.find("effect", effect, rules().effects());
    later(actor(), target -> host().combat().removeEffect(target, effect));
  }

  @Override
  default boolean isReady(String ability) {
    Names.find("ability", ability, rules().abilities());
    return host().combat().isReady(actor(), ability);
  }

  @Override
  default void use(String ability, @Nullable Entity target) {
    Names.find("ability", ability, rules().abilities());
    Actor at = host().actorIfAny(target);
    host().call().countSearch();
    later(actor(), user -> host().combat().use(user, ability, at));
  }

  @Override
  default void knockBack(Point from, double distance) {
    Position origin = Measures.position(from);
    Scalars.within("the distance", distance, -FURTHEST_KNOCK_METRES, FURTHEST_KNOCK_METRES);
    later(
        actor(), target -> host().combat().knockBack(target, origin, Units.millimetres(distance)));
  }

  @Override
  default void giveExperience(long amount) {
    Measures.amount((double) amount);
    laterSaved(player -> host().combat().giveExperience(player, amount));
  }
}
