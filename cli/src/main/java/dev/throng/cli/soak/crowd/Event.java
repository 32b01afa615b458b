package dev.throng.cli.soak.crowd;

/** What happens to bots in a cluster. A run in which one of these never did proves too little. */
public enum Event {
  JOURNEY,
  JOURNEY_ACROSS_NODES,
  JOURNEY_TO_LAYER,
  JOURNEY_TO_INSTANCE,
  /** The SDK found a new session by itself, after it had lost one. */
  FAILOVER,
  /** A session went on at another node. */
  LIVE_MOVE,
  SECOND_LOGIN,
  /** The first session had not been told that it was over, so it was put to the test. */
  SECOND_LOGIN_PAST_SILENT_NODE,
  TRADE_ABROAD,
  MAIL_ACROSS_NODES,
  GUILD_BANK_ACROSS_NODES
}
