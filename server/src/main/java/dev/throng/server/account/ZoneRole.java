package dev.throng.server.account;

import dev.throng.engine.ClientVersion;
import dev.throng.engine.Game;
import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.rules.TextRules;
import dev.throng.engine.script.Review;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.settings.Settings;
import dev.throng.server.text.Censor;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.Presence;
import dev.throng.server.zone.Presence.Eviction;
import dev.throng.server.zone.Routes;
import dev.throng.server.zone.Routing;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The zone role as the APIs see it: its realms, where clients find it, and who is in it. */
public final class ZoneRole {
  private static final Logger log = LoggerFactory.getLogger(ZoneRole.class);
  private static final int ANSWER_SECONDS = 3;

  private final Settings settings;
  private final Presence presence;
  private final Routes routes;

  public ZoneRole(Settings settings, Presence presence, Routes routes) {
    this.settings = settings;
    this.presence = presence;
    this.routes = routes;
  }

  /** The zone for a character that is stored there. */
  public Routing.To route(String realm, long accountId, Whereabouts stored) {
    return switch (routes.guess(realm, accountId, stored)) {
      case Routing.To to -> to;
      case Routing.Refused(TravelRefused.Reason why) ->
          throw why == TravelRefused.Reason.FULL
              ? new Refusal(
                  Code.UNAVAILABLE,
                  "The map that the character is on is full. Try again shortly.",
                  Duration.ofSeconds(3))
              : Refusal.unavailable("The game server");
    };
  }

  /** Where a client that reached this API by that host will find a game port. */
  public static String hostOf(Address address, String reachedBy) {
    if (!address.host().isEmpty()) {
      return address.host();
    }
    // "localhost" has two addresses, of which one may not be bound; but a certificate needs the
    // name.
    return reachedBy.equalsIgnoreCase("localhost") && !address.tls()
        ? "127.0.0.1"
        : reachedBy.replaceAll("[\\[\\]]", "");
  }

  void checkClient(String version) {
    ClientVersion oldest = game().oldestClient();
    if (!oldest.admits(version)) {
      throw new Refusal(Code.UPDATE_REQUIRED, oldest.advice());
    }
  }

  boolean isServed(String realm) {
    return routes.isServed(realm);
  }

  /** The realm's id, if there is such a realm. */
  public String realm(String serverId) {
    List<String> ids = settings.realms().stream().map(RealmSettings::id).toList();
    if (!ids.contains(serverId)) {
      throw new Refusal(
          Code.UNKNOWN_SERVER, "serverId must be one of: " + String.join(", ", ids) + ".");
    }
    return serverId;
  }

  /** The version of the game that is running. */
  public Game game() {
    return presence.game();
  }

  public Choices choices() {
    return new Choices(game().rules());
  }

  /** Asks, and waits a few seconds for the answer. */
  public <T> T ask(Function<Presence, CompletableFuture<T>> question) {
    try {
      return question.apply(presence).get(ANSWER_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException e) {
      log.warn("The zone role did not answer: {}", e.toString());
    }
    throw Refusal.unavailable("The game server");
  }

  /** Why the game will not have a name: by its lists, or by its scripts if it asks for that. */
  Optional<String> objection(String realm, TextUse use, String name) {
    Game game = game();
    TextRules rules = game.rules().text();
    Optional<String> listed = Censor.of(rules).objection(name);
    if (listed.isPresent() || !rules.scriptedNames()) {
      return listed;
    }
    ZoneId start = ZoneId.ofLayer(realm, game.startMap().name(), 1);
    String scripted = ask(zones -> zones.objection(start, Review.of(use, name, "", game.rules())));
    return scripted.isEmpty() ? Optional.empty() : Optional.of(scripted);
  }

  int population(String realm) {
    return presence.population(realm);
  }

  /** How many more the realm's nodes would take just now. */
  public int room(String realm) {
    return presence.room(realm);
  }

  /** Ends the account's game. A zone that does not answer cannot keep the account from others. */
  void evict(long accountId, Eviction why) {
    try {
      ask(zones -> zones.evict(accountId, why));
    } catch (Refusal unanswered) {
      log.warn("Account {} may still be in the world; its next entry will fence it", accountId);
    }
  }
}
