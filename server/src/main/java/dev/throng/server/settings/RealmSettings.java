package dev.throng.server.settings;

/**
 * One entry of the server list.
 *
 * @param id what clients send as {@code serverId}, and what characters are stored under
 * @param capacity the most characters in the world at once
 */
public record RealmSettings(String id, String name, int capacity) {
  public static final int MAX_CAPACITY = 30_000;
  public static final RealmSettings DEFAULT = new RealmSettings("main", "Main", 10_000);
}
