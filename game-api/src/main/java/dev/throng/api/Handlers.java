package dev.throng.api;

import org.jspecify.annotations.Nullable;

/** Where a plugin says what it handles. A name that the game's rules lack is an error. */
public interface Handlers {
  /**
   * Calls a handler at each event of a type.
   *
   * @param subject only events about this, as each type explains; null for all
   */
  <E extends Event> void on(Class<E> type, @Nullable String subject, Handler<E> handler);

  /**
   * Replaces one state of a kind of NPC: {@code idle}, {@code patrol}, {@code chase}, {@code
   * attack}, {@code flee}, {@code return} or {@code dead}. Any other name adds a state. While an
   * NPC is awake and in the state, the handler is called five times a second.
   */
  void state(String npc, String state, Handler<Entity> handler);

  /**
   * Replaces the damage formula. It may read, log and draw random numbers, but change nothing. Less
   * than 0 counts as 0. If it fails, the usual damage is dealt.
   */
  void damageFormula(Formula formula);

  /** Answers something that has happened. */
  @FunctionalInterface
  interface Handler<T> {
    void handle(Zone zone, T subject);
  }

  /** Gives the damage of a blow, before shields. */
  @FunctionalInterface
  interface Formula {
    double damage(Zone zone, Blow blow);
  }
}
