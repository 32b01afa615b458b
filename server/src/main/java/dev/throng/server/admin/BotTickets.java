package dev.throng.server.admin;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.throng.engine.Game;
import dev.throng.engine.Identity;
import dev.throng.protocol.movement.Position;
import dev.throng.server.account.Choices;
import dev.throng.server.account.EnterTokens;
import dev.throng.server.account.ZoneRole;
import dev.throng.server.http.Body;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.store.Roster;
import dev.throng.server.store.social.moderation.Sanction;
import dev.throng.server.store.social.moderation.Sanctions;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.Routing;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.Whereabouts;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lets bots in without passwords. In a realm, an index always means the same character. */
final class BotTickets {
  private static final int MOST_PER_REQUEST = 1_000;
  private static final int LARGEST_INDEX = 999_999;

  private final Roster roster;
  private final Sanctions sanctions;
  private final EnterTokens tokens;
  private final ZoneRole zones;

  record Issued(List<BotTicket> tickets) {}

  record BotTicket(
      long index,
      long characterId,
      String name,
      @JsonProperty("class") String classId,
      String enterToken,
      String ip,
      int port,
      boolean tls,
      String tlsName) {}

  private record Wanted(long index, Identity who, @Nullable String map, @Nullable Position at) {}

  BotTickets(Roster roster, Sanctions sanctions, EnterTokens tokens, ZoneRole zones) {
    this.roster = roster;
    this.sanctions = sanctions;
    this.tokens = tokens;
    this.zones = zones;
  }

  Issued issue(Body body, String reachedBy) {
    String realm = zones.realm(body.text("serverId"));
    List<Wanted> wanted = read(body, zones.choices(), zones.game());
    if (zones.room(realm) == 0) {
      throw new Refusal(Code.BUSY, "The realm is overloaded.", Duration.ofSeconds(1));
    }
    Map<String, Roster.Entry> bots = roster.bots(realm, wanted.stream().map(Wanted::who).toList());
    checkBans(bots.values());
    List<BotTicket> tickets = new ArrayList<>();
    for (Wanted one : wanted) {
      tickets.add(issue(one, Objects.requireNonNull(bots.get(one.who().name())), reachedBy));
    }
    return new Issued(tickets);
  }

  private void checkBans(Collection<Roster.Entry> bots) {
    List<Long> accounts = bots.stream().map(Roster.Entry::accountId).toList();
    List<Sanction> bans = sanctions.of(accounts, Sanction.Kind.BAN, Instant.now());
    if (!bans.isEmpty()) {
      Sanction ban = bans.getFirst();
      throw Refusal.banned(ban.whom() + " is " + ban.state() + ".", ban.reason(), ban.untilMs());
    }
  }

  /** A point with no map is on the start map. */
  private BotTicket issue(Wanted one, Roster.Entry bot, String reachedBy) {
    boolean placed = one.map() != null || one.at() != null;
    Whereabouts where =
        placed
            ? new Whereabouts(Objects.requireNonNullElse(one.map(), ""), 1, 0, null, null)
            : bot.whereabouts();
    Routing.To to = zones.route(bot.realm(), bot.accountId(), where);
    String token =
        tokens.tokenFor(
            new Ticket(
                bot.accountId(),
                bot.characterId(),
                "",
                to.zone(),
                placed,
                one.at(),
                0,
                false,
                false));
    Address address = to.address();
    return new BotTicket(
        one.index(),
        bot.characterId(),
        one.who().name(),
        one.who().kind(),
        token,
        ZoneRole.hostOf(address, reachedBy),
        address.port(),
        address.tls(),
        address.tlsName());
  }

  private static List<Wanted> read(Body body, Choices choices, Game game) {
    List<Wanted> wanted = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    for (Body bot : body.objects("bots", MOST_PER_REQUEST)) {
      long index = bot.whole("index", LARGEST_INDEX);
      if (!seen.add(index)) {
        throw new Refusal(Code.BAD_REQUEST, "bots has the index " + index + " twice.");
      }
      // No person's name may have a #.
      Identity who = choices.forBot("Bot#" + index, index, bot);
      wanted.add(
          new Wanted(
              index,
              who,
              bot.optionalText("map")
                  .map(name -> Places.persistentMap(game, name).map().name())
                  .orElse(null),
              Places.readIfGiven(bot)));
    }
    return wanted;
  }
}
