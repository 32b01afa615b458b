package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Required;

/**
 * One entry of the server list.
 *
 * @param id what clients send as {@code serverId}, and what characters are stored under
 * @param capacity the most characters in the world at once
 */
public record RealmSettings(@Required String id, @Required String name, int capacity) {
  public static final int MAX_CAPACITY = 30_000;
  public static final RealmSettings DEFAULT = new RealmSettings("main", "Main", 10_000);

  public RealmSettings {
    new Checks()
        .that("id", id.matches("[\\w-]{1,32}"), "must be 1 to 32 letters, digits, - or _")
        .label("name", name, 64)
        .range("capacity", capacity, 1, MAX_CAPACITY)
        .done();
  }
}
