package dev.throng.engine.rules;

import java.util.List;

/**
 * How characters grow.
 *
 * @param experience what it takes to leave each level, from the first; the last level has no entry
 */
public record Levels(List<Long> experience) {
  public static final int MOST = 1_000;
  public static final Levels DEFAULT = new Levels(List.of());
}
