package dev.throng.server.game;

import java.util.List;

/**
 * What came of an attempt to reload. Unless it is applied, in whole or in part, nothing has
 * changed.
 */
public sealed interface Reload {
  /**
   * Every realm runs the new version.
   *
   * @param restartedRealms those whose zones failed meanwhile, which is a fault in the server
   */
  record Applied(List<String> restartedRealms) implements Reload {}

  /** The files have mistakes, each on a line that starts with its place if that is known. */
  record Broken(List<String> faults) implements Reload {}

  /** The files are sound, but differ in what a running zone cannot change. */
  record NeedsRestart(List<String> changes) implements Reload {}

  /**
   * A cluster's nodes do not all have the same new version, or did not all answer.
   *
   * @param partly whether some of them have taken it all the same
   */
  record Uneven(List<String> reasons, boolean partly) implements Reload {}
}
