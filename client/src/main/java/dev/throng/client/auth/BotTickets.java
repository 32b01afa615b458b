package dev.throng.client.auth;

import dev.throng.client.Ticket;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * <b>Unstable.</b> Gets tickets for bots from the admin API. Bots need no account, and no password
 * to hash. The tickets renew themselves until this is closed.
 */
public final class BotTickets implements AutoCloseable {
  /** The most bots in one request. */
  public static final int MAX_BATCH = 1_000;

  /** Every bot waits behind a renewal, so one that hangs is soon given up. */
  private static final Duration RENEWAL_TIMEOUT = Duration.ofSeconds(10);

  /**
   * A bot, and on which map and where in metres it is to start; with all null, where it last was. A
   * point with no map is on the start map.
   */
  public record Wanted(int index, @Nullable String map, @Nullable Double x, @Nullable Double z) {
    public Wanted(int index, @Nullable Double x, @Nullable Double z) {
      this(index, null, x, z);
    }
  }

  /** The same index always gets the same character. */
  public record Issued(int index, String name, Ticket ticket) {}

  private record Answer(List<Entry> tickets) {}

  private record Entry(
      int index,
      long characterId,
      String name,
      String enterToken,
      String ip,
      int port,
      boolean tls,
      String tlsName) {}

  private final JsonApi api;
  private final String adminToken;
  private final Map<String, BotRenewals> renewalsByRealm = new ConcurrentHashMap<>();
  private volatile boolean closed;

  public BotTickets(URI adminUrl, String adminToken) {
    if (!adminToken.matches("\\p{Graph}+")) {
      // Checked here, since the JDK would quote the header in its complaint.
      throw new IllegalArgumentException("the admin token must be ASCII with no spaces");
    }
    this.api = new JsonApi(adminUrl, null);
    this.adminToken = adminToken;
  }

  public List<Issued> issue(String serverId, List<Wanted> bots) throws IOException {
    return issue(serverId, bots, JsonApi.TIMEOUT);
  }

  public List<Issued> issue(String serverId, List<Wanted> bots, Duration timeout)
      throws IOException {
    if (closed) {
      throw new IOException("the source of the bots' tickets is closed");
    }
    BotRenewals renewals =
        renewalsByRealm.computeIfAbsent(
            serverId, _ -> new BotRenewals(again -> issue(serverId, again, RENEWAL_TIMEOUT)));
    var body = Map.of("serverId", serverId, "bots", bots);
    Answer answer = api.call("POST", "/admin/bot-tickets", adminToken, body, Answer.class, timeout);
    api.requireWhole("/admin/bot-tickets", answer.tickets);
    return answer.tickets.stream().map(entry -> issued(entry, renewals)).toList();
  }

  @Override
  public void close() {
    closed = true;
    renewalsByRealm.values().forEach(BotRenewals::close);
    api.close();
  }

  private static Issued issued(Entry it, BotRenewals renewals) {
    int index = it.index;
    Ticket.Renewer renewer = () -> renewals.renew(index);
    var ticket =
        new Ticket(it.ip, it.port, it.tls, it.tlsName, it.enterToken, it.characterId, "", renewer);
    return new Issued(index, it.name, ticket);
  }
}
