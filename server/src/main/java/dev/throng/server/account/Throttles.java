package dev.throng.server.account;

import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.settings.ApiSettings;
import dev.throng.server.shared.SharedCache;
import dev.throng.server.shared.SharedCache.Count;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;

/**
 * Limits how often a caller may guess a password or a token, register or ask for an enter token.
 */
final class Throttles {
  /** Far more than a client needs, and too few for one account to crowd the cache. */
  static final int ENTER_TOKENS_PER_MINUTE = 120;

  /** The span is short, since honest players may share the address and must wait it out. */
  static final Duration UNKNOWN_TOKEN_SPAN = Duration.ofSeconds(5);

  static final int UNKNOWN_TOKENS_PER_SPAN = 100;

  private final ApiSettings.Limits limits;
  private final SharedCache cache;

  Throttles(ApiSettings.Limits limits, SharedCache cache) {
    this.limits = limits;
    this.cache = cache;
  }

  void checkGuess(String loginKey, String address) {
    guessLimits(loginKey, address).entrySet().stream()
        .map(limit -> waitFor(limit.getKey(), limit.getValue()))
        .max(Comparator.naturalOrder())
        .ifPresent(wait -> refuseFor(wait, "Too many failed logins."));
  }

  void countWrongGuess(String loginKey, String address) {
    for (String key : guessLimits(loginKey, address).keySet()) {
      cache.increment(key, limits.throttleWindow());
    }
  }

  /** Clears only the pair's count, or a guesser could clear its address's with its own account. */
  void countRightGuess(String loginKey, String address) {
    cache.take(pairKey(loginKey, address));
  }

  void checkRegistration(String address) {
    refuseFor(
        waitFor(registrationKey(address), limits.registrationsPerAddress()),
        "Too many registrations from this address.");
  }

  void countRegistration(String address) {
    Count count = cache.increment(registrationKey(address), limits.throttleWindow());
    if (count.value() > limits.registrationsPerAddress()) {
      refuseFor(count.timeLeft(), "Too many registrations from this address.");
    }
  }

  void countEnterToken(long accountId) {
    Count count = cache.increment("tokens1:" + accountId, Duration.ofMinutes(1));
    if (count.value() > ENTER_TOKENS_PER_MINUTE) {
      refuseFor(count.timeLeft(), "Too many enter tokens for this account.");
    }
  }

  /** Refuses as busy, which clients retry unseen. */
  void checkTokenLookup(String address) {
    Duration wait = waitFor(unknownTokenKey(address), UNKNOWN_TOKENS_PER_SPAN);
    if (wait.isPositive()) {
      throw new Refusal(Code.BUSY, "Too many unknown tokens from this address.", wait);
    }
  }

  void countUnknownToken(String address) {
    cache.increment(unknownTokenKey(address), UNKNOWN_TOKEN_SPAN);
  }

  private Map<String, Integer> guessLimits(String loginKey, String address) {
    return Map.of(
        pairKey(loginKey, address),
        limits.failedLoginsPerAccountAndAddress(),
        "failed1:account:" + loginKey,
        limits.failedLoginsPerAccount(),
        "failed1:address:" + address,
        limits.failedLoginsPerAddress());
  }

  private Duration waitFor(String key, int limit) {
    Count count = cache.count(key);
    return count.value() >= limit ? count.timeLeft() : Duration.ZERO;
  }

  private static String pairKey(String loginKey, String address) {
    return "failed1:pair:" + address + " " + loginKey;
  }

  private static String registrationKey(String address) {
    return "registered1:" + address;
  }

  private static String unknownTokenKey(String address) {
    return "unknown1:" + address;
  }

  private static void refuseFor(Duration wait, String why) {
    if (wait.isPositive()) {
      long seconds = Math.ceilDiv(wait.toMillis(), 1_000);
      throw new Refusal(Code.THROTTLED, why + " Try again in " + seconds + " s.", wait);
    }
  }
}
