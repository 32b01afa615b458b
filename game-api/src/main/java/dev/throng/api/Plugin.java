package dev.throng.api;

/** A game's code. Each zone has its own, and gets a new one at each reload. */
public interface Plugin extends AutoCloseable {
  /**
   * Says what it handles. It is called once.
   *
   * @throws ScriptException if the plugin cannot run
   */
  void register(Handlers handlers);

  /** Frees what it holds. No handler is called afterwards. */
  @Override
  default void close() {}
}
