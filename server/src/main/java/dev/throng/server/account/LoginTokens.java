package dev.throng.server.account;

import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.settings.ApiSettings;
import dev.throng.server.store.Accounts.Account;
import dev.throng.server.store.Login;
import dev.throng.server.store.Login.Rotation;
import dev.throng.server.store.Login.Token;
import dev.throng.server.store.Logins;
import dev.throng.server.zone.Presence.Eviction;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Issues, checks, rotates and revokes the tokens of a login.
 *
 * <pre>
 * access   a1.ACCOUNT.SECRET
 * refresh  r1.ACCOUNT.FAMILY.SECRET
 * </pre>
 *
 * The family stays through every refresh. It shows that a spent token was once ours, however old,
 * so reuse is caught without a list of spent tokens, and nobody can end a login with a guess.
 */
final class LoginTokens {
  /** A spent token that comes this soon is more likely a duplicate than a theft. */
  static final Duration DUPLICATE_WINDOW = Duration.ofSeconds(60);

  private static final Logger log = LoggerFactory.getLogger(LoginTokens.class);
  private static final Pattern ACCESS = Pattern.compile("a1\\.(\\d{1,16})\\." + Secrets.FORM);
  private static final Pattern REFRESH =
      Pattern.compile("r1\\.(\\d{1,16})\\.(" + Secrets.FORM + ")\\." + Secrets.FORM);

  private final ApiSettings settings;
  private final Logins logins;
  private final Bans bans;
  private final Throttles throttles;
  private final ZoneRole zones;
  private final InstantSource clock;

  /** The answer to a login or a refresh. */
  record Grant(String accessToken, long accountId, String refreshToken, long expiresInSeconds) {}

  LoginTokens(
      ApiSettings settings,
      Logins logins,
      Bans bans,
      Throttles throttles,
      ZoneRole zones,
      InstantSource clock) {
    this.settings = settings;
    this.logins = logins;
    this.bans = bans;
    this.throttles = throttles;
    this.zones = zones;
    this.clock = clock;
  }

  /** Revokes any earlier login. It is empty if the password has changed since it was checked. */
  Optional<Grant> start(Account account) {
    String family = Secrets.random();
    Grant grant = grant(account.id(), family, Secrets.random(), Secrets.random());
    Login login =
        new Login(account.id(), Secrets.digest(family), access(grant), refresh(grant), null);
    if (!logins.start(account, login)) {
      return Optional.empty();
    }
    zones.evict(account.id(), Eviction.LOGGED_IN_ELSEWHERE);
    return Optional.of(grant);
  }

  Login authenticate(String accessToken, String address) {
    Matcher parts = ACCESS.matcher(accessToken);
    Login login =
        issuerOf(parts, found -> knows(found, accessToken), address)
            .orElseThrow(LoginTokens::badAccess);
    Rotation rotation = login.rotation();
    if (isLive(accessToken, login.access())) {
      if (rotation != null && !rotation.delivered()) {
        logins.markDelivered(login);
      }
      return login;
    }
    // A request may have been on its way during the refresh.
    if (rotation != null && isLive(accessToken, rotation.earlierAccess())) {
      return login;
    }
    throw badAccess();
  }

  Grant refresh(String refreshToken, String address) {
    // A lost race means that another request moved the login on, so the next look settles it.
    while (true) {
      Optional<Grant> grant = tryRefresh(refreshToken, address);
      if (grant.isPresent()) {
        return grant.get();
      }
    }
  }

  void end(Login login) {
    if (logins.end(login)) {
      zones.evict(login.accountId(), Eviction.LOGGED_OUT);
    }
  }

  static Refusal badAccess() {
    return new Refusal(Code.BAD_TOKEN, "The access token is unknown, expired or revoked.");
  }

  private Optional<Grant> tryRefresh(String token, String address) {
    Matcher parts = REFRESH.matcher(token);
    Instant now = clock.instant();
    Login login =
        issuerOf(parts, found -> Secrets.matches(parts.group(2), found.id()), address)
            .orElseThrow(LoginTokens::badRefresh);
    bans.check(login.accountId());
    if (!now.isBefore(login.refresh().expiresAt())) {
      throw bans.kickOf(login).orElseGet(LoginTokens::badRefresh);
    }
    Rotation latest = login.rotation();
    if (Secrets.matches(token, login.refresh().digest())) {
      Rotation next =
          new Rotation(now, Secrets.random(), login.access(), login.refresh().digest(), false);
      return rotate(login, token, parts.group(2), next);
    }
    if (latest != null && Secrets.matches(token, latest.earlierRefresh())) {
      if (!latest.delivered()) {
        return rotate(login, token, parts.group(2), latest);
      }
      if (now.isBefore(latest.at().plus(DUPLICATE_WINDOW))) {
        throw badRefresh();
      }
    }
    log.warn("A spent refresh token of account {} came back; ending its login", login.accountId());
    end(login);
    throw badRefresh();
  }

  /** The same token and rotation give the same pair, so a lost reply can be sent again. */
  private Optional<Grant> rotate(Login login, String token, String family, Rotation rotation) {
    Grant grant =
        grant(
            login.accountId(),
            family,
            Secrets.derive("access " + token, rotation.salt()),
            Secrets.derive("refresh " + token, rotation.salt()));
    return logins.rotate(login, access(grant), refresh(grant), rotation)
        ? Optional.of(grant)
        : Optional.empty();
  }

  /** The login that issued a token, live or expired. Finding none counts against the address. */
  private Optional<Login> issuerOf(Matcher token, Predicate<Login> issued, String address) {
    if (!token.matches()) {
      return Optional.empty();
    }
    throttles.checkTokenLookup(address);
    Optional<Login> login = logins.of(Long.parseLong(token.group(1))).filter(issued);
    if (login.isEmpty()) {
      throttles.countUnknownToken(address);
    }
    return login;
  }

  private static boolean knows(Login login, String accessToken) {
    Rotation rotation = login.rotation();
    return Secrets.matches(accessToken, login.access().digest())
        || (rotation != null && Secrets.matches(accessToken, rotation.earlierAccess().digest()));
  }

  private boolean isLive(String token, Token stored) {
    return Secrets.matches(token, stored.digest()) && clock.instant().isBefore(stored.expiresAt());
  }

  private Grant grant(long accountId, String family, String accessSecret, String refreshSecret) {
    return new Grant(
        "a1." + accountId + "." + accessSecret,
        accountId,
        "r1." + accountId + "." + family + "." + refreshSecret,
        settings.accessTokenLifetime().toSeconds());
  }

  private Token access(Grant grant) {
    return stored(grant.accessToken(), settings.accessTokenLifetime());
  }

  private Token refresh(Grant grant) {
    return stored(grant.refreshToken(), settings.refreshTokenLifetime());
  }

  private Token stored(String token, Duration lifetime) {
    return new Token(Secrets.digest(token), clock.instant().plus(lifetime));
  }

  private static Refusal badRefresh() {
    return new Refusal(
        Code.BAD_TOKEN, "The refresh token is unknown, spent, expired or revoked. Log in again.");
  }
}
