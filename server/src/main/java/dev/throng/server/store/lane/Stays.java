package dev.throng.server.store.lane;

import dev.throng.server.zone.CharacterStore.Stay;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** What the lane has told each stay, for as long as a zone or a job refers to it. Its thread's. */
final class Stays {
  private final Map<Stay, Long> latestCommits = new WeakHashMap<>();
  private final Set<Stay> spoiled = Collections.newSetFromMap(new WeakHashMap<>());

  void committed(Stay stay, long commit) {
    latestCommits.put(stay, commit);
  }

  long latestCommit(Stay stay) {
    return latestCommits.getOrDefault(stay, stay.inheritedCommit());
  }

  /** A save has been given up, and any later commit might rest on it. */
  void spoil(Stay stay) {
    spoiled.add(stay);
  }

  boolean isSpoiled(Stay stay) {
    return !spoiled.isEmpty() && spoiled.contains(stay);
  }
}
