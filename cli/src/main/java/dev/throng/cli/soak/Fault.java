package dev.throng.cli.soak;

/** What is done to a cluster. Where no role is named, it is done to a zone node with players. */
public enum Fault {
  KILL_ZONE,
  KILL_API,
  PAUSE,
  CUT_DATABASE,
  CUT_REDIS,
  CUT_BOTH,
  /** From either store or both. */
  CUT_API,
  /** Both links of another zone node. */
  SLOW,
  RESTART_DATABASE,
  RESTART_REDIS,
  DRAIN
}
