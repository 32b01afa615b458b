package dev.throng.server.zone;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Every set of scripts that one zone has been given and has not closed: the one that runs, and any
 * on its way in or out. So none is left open, wherever in a reload the zone fails. Any thread.
 */
final class ZoneScripts {
  private final ScriptLoader loader;
  private final CompletableFuture<Hooks> first;
  private final Set<Hooks> held = new HashSet<>();
  private boolean closed;

  ZoneScripts(ScriptLoader loader, Game game) {
    this.loader = loader;
    first = loader.load(game).thenApply(this::adopt);
  }

  /** Whether the first have loaded, or have failed to. */
  boolean isReady() {
    return first.isDone();
  }

  /** Those that the zone opens with, or throws why they did not load. */
  Hooks first() {
    return first.join();
  }

  synchronized Hooks adopt(Hooks hooks) {
    if (closed) {
      loader.discard(hooks);
    } else {
      held.add(hooks);
    }
    return hooks;
  }

  synchronized void retire(Hooks hooks) {
    if (held.remove(hooks)) {
      loader.discard(hooks);
    }
  }

  /** No handler may be running, or run later. */
  synchronized void close() {
    closed = true;
    held.forEach(loader::discard);
    held.clear();
  }
}
