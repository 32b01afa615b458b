package dev.throng.client.auth;

import dev.throng.client.Ticket;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * <b>Unstable.</b> Gets tickets for bots from the admin API. Bots need no account, and no password
 * to hash.
 */
public final class BotTickets implements AutoCloseable {
  /** The most bots in one request. */
  public static final int MAX_BATCH = 1_000;

  /** A bot, and where it is to start in metres; null for where it last was. */
  public record Wanted(int index, @Nullable Double x, @Nullable Double z) {}

  /** The same index always gets the same character. */
  public record Issued(int index, String name, Ticket ticket) {}

  private record Answer(String ip, int port, boolean tls, List<Entry> tickets) {}

  private record Entry(int index, long characterId, String name, String enterToken) {}

  private final JsonApi api;
  private final String adminToken;

  public BotTickets(URI adminUrl, String adminToken) {
    if (!adminToken.matches("\\p{Graph}+")) {
      // Checked here, since the JDK would quote the header in its complaint.
      throw new IllegalArgumentException("the admin token must be ASCII with no spaces");
    }
    this.api = new JsonApi(adminUrl, null);
    this.adminToken = adminToken;
  }

  public List<Issued> issue(String serverId, List<Wanted> bots) throws IOException {
    var body = Map.of("serverId", serverId, "bots", bots);
    Answer answer = api.call("POST", "/admin/bot-tickets", adminToken, body, Answer.class);

    return answer.tickets.stream().map(entry -> issued(answer, entry)).toList();
  }

  private static Issued issued(Answer answer, Entry entry) {
    var ticket =
        new Ticket(answer.ip, answer.port, answer.tls, entry.enterToken, entry.characterId);
    return new Issued(entry.index, entry.name, ticket);
  }

  @Override
  public void close() {
    api.close();
  }
}
