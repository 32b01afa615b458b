package dev.throng.server.link;

import dev.throng.server.settings.GameSettings.Limits;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Limits how many connections one address holds, and how fast it opens them. */
public final class AddressLimits {
  private static final int MINUTE_MS = 60_000;

  /**
   * So many connections over the limits are still heard out, to tell them why or to learn that they
   * are bots. That costs a TLS handshake each, so it has a limit too.
   */
  private static final int HEARINGS = 256;

  /** One IPv6 customer has a whole /64. */
  private static final int PREFIX_BYTES = 8;

  private final Limits limits;
  private final Map<ByteBuffer, Usage> usages = new HashMap<>();

  public AddressLimits(Limits limits) {
    this.limits = limits;
  }

  /** Null if the connection is to be closed at once. */
  public @Nullable Pass admit(InetAddress address, long nowMs) {
    byte[] bytes = address.getAddress();
    var key = ByteBuffer.wrap(bytes, 0, Math.min(bytes.length, PREFIX_BYTES));
    Usage usage = usages.computeIfAbsent(key, _ -> new Usage(limits, nowMs));
    if (usage.open < limits.connectionsPerAddress() && usage.arrivals.take(nowMs)) {
      usage.open++;
      return new Pass(usage, true);
    }
    return usage.hearings.take(nowMs) ? new Pass(usage, false) : null;
  }

  /** Forgets addresses that have nothing left to answer for. */
  public void expire(long nowMs) {
    usages
        .values()
        .removeIf(u -> u.open == 0 && u.arrivals.isFull(nowMs) && u.hearings.isFull(nowMs));
  }

  public int size() {
    return usages.size();
  }

  private static final class Usage {
    final TokenBucket arrivals;
    final TokenBucket hearings;
    int open;

    Usage(Limits limits, long nowMs) {
      int perMinute = limits.newConnectionsPerMinute();
      arrivals = new TokenBucket(perMinute, MINUTE_MS, perMinute, nowMs);
      hearings = new TokenBucket(perMinute, MINUTE_MS, HEARINGS, nowMs);
    }
  }

  /** One connection's place in its address's counts. */
  public static final class Pass {
    private final Usage usage;
    private final boolean withinLimits;
    private boolean released;
    private boolean refunded;

    private Pass(Usage usage, boolean withinLimits) {
      this.usage = usage;
      this.withinLimits = withinLimits;
    }

    public boolean isWithinLimits() {
      return withinLimits;
    }

    /** How long until the address may open another, if it has closed one. */
    public long waitMs(long nowMs) {
      return usage.arrivals.waitMs(nowMs);
    }

    /** Counts the connection as never made. */
    public void exempt() {
      refund();
      release();
    }

    /** Counts it as open, but not against the rate: the server has asked for it. */
    public void refund() {
      if (!released && !refunded) {
        refunded = true;
        (withinLimits ? usage.arrivals : usage.hearings).giveBack();
      }
    }

    public void release() {
      if (!released && withinLimits) {
        usage.open--;
      }
      released = true;
    }
  }
}
