package dev.throng.engine;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Who someone is.
 *
 * @param familyName empty if there is none
 * @param kind the id of a player's class, or of an NPC's kind; empty if the game has no classes
 */
public record Identity(
    String name, String familyName, String kind, SortedMap<String, String> appearance) {
  public Identity {
    appearance = Collections.unmodifiableSortedMap(new TreeMap<>(appearance));
  }

  public static Identity of(String name, String kind) {
    return new Identity(name, "", kind, Collections.emptySortedMap());
  }
}
