package dev.throng.server.social;

import dev.throng.protocol.message.Mute;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The accounts that may not speak, wherever they are. A node holds them all, so that a player's
 * first word waits for no read.
 */
public final class Mutes {
  private final Map<Long, Mute> byAccount = new HashMap<>();

  Mutes() {}

  public Optional<Mute> of(long accountId, long wallMs) {
    return Optional.ofNullable(byAccount.get(accountId))
        .filter(mute -> mute.getUntilMs() == 0 || wallMs < mute.getUntilMs());
  }

  public void put(long accountId, Mute mute) {
    byAccount.put(accountId, mute);
  }

  public void expire(long wallMs) {
    byAccount.values().removeIf(mute -> mute.getUntilMs() != 0 && mute.getUntilMs() <= wallMs);
  }

  public int size() {
    return byAccount.size();
  }

  public void remove(long accountId) {
    byAccount.remove(accountId);
  }
}
