package dev.throng.server.social;

import dev.throng.protocol.message.Disconnect;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The accounts that have lately been kicked or banned. Sessions look here, and so wait for no read.
 */
public final class Bars {
  /**
   * What keeps an account out.
   *
   * @param login the only one that it holds for, or null
   */
  public record Bar(Disconnect why, @Nullable String login, long untilMs) {}

  private record Key(long accountId, Disconnect.Reason reason) {}

  private final Map<Key, Bar> bars = new HashMap<>();
  private LongConsumer onBar = _ -> {};

  Bars() {}

  /** Has sessions hear of each account that is barred from now on. */
  public void onBar(LongConsumer listener) {
    onBar = listener;
  }

  /** Why one who has that login may not be in the world. */
  public Optional<Disconnect> against(long accountId, String login, long wallMs) {
    return Stream.of(Disconnect.Reason.BANNED, Disconnect.Reason.KICKED)
        .map(reason -> bars.get(new Key(accountId, reason)))
        .filter(bar -> bar != null && wallMs < bar.untilMs())
        .filter(bar -> bar.login() == null || bar.login().equals(login))
        .map(Bar::why)
        .findFirst();
  }

  /** It replaces any that has the same reason. */
  public void put(long accountId, Bar bar) {
    bars.put(new Key(accountId, bar.why().getReason()), bar);
    onBar.accept(accountId);
  }

  public void expire(long wallMs) {
    bars.values().removeIf(bar -> bar.untilMs() <= wallMs);
  }
}
