package dev.throng.server.cluster;

import java.util.OptionalLong;

/** Which node has whom, or had when it was reaped. Calls block. */
public interface Holders {
  OptionalLong ofAccount(long accountId);

  OptionalLong ofCharacter(long characterId);
}
