package dev.throng.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.server.account.Http.Reply;
import dev.throng.server.store.TestDatabase;
import dev.throng.server.zone.Presence.Eviction;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LoginTests {
  private static final String REVOKED = "401 BAD_TOKEN";

  private final TestDatabase database = TestDatabase.create();
  @AutoClose private final TestApi node = new TestApi(database.url(), Path.of("unbuilt"));
  private final long alice = node.account("alice", null);
  private final JsonNode first = node.logIn("alice").ok();

  @Test
  void accessLastsAnHourAndItsExpiryEndsNoGame() {
    node.presence.playing.add(alice);
    node.pass(Duration.ofMinutes(60).minusMillis(1));
    assertThat(use(first)).isEqualTo("200");
    node.pass(Duration.ofMillis(1));
    assertThat(use(first)).isEqualTo(REVOKED);

    JsonNode second = refresh(first).ok();
    assertThat(use(second)).isEqualTo("200");
    assertThat(use(first)).isEqualTo(REVOKED);
    assertThat(node.presence.playing).contains(alice);
  }

  @Test
  void eachRefreshRenewsTheThirtyDays() {
    node.presence.playing.add(alice);
    node.pass(Duration.ofDays(29));
    JsonNode second = refresh(first).ok();
    node.pass(Duration.ofDays(29));
    JsonNode third = refresh(second).ok();
    node.pass(Duration.ofDays(30));

    assertThat(refresh(third).outcome()).isEqualTo(REVOKED);
    assertThat(node.presence.playing).contains(alice);
  }

  @Test
  void requestOnItsWayDuringARefreshStillWorks() {
    refresh(first).ok();

    assertThat(use(first)).isEqualTo("200");
  }

  @Test
  void lostReplyToARefreshIsSentAgainEvenADayLater() {
    JsonNode lost = refresh(first).ok();
    node.pass(Duration.ofDays(1));

    assertThat(refresh(first).ok()).isEqualTo(lost).isNotEqualTo(first);
    assertThat(use(lost)).isEqualTo("200");
  }

  @Test
  void refreshesThatRaceGetOnePair() {
    List<JsonNode> grants = Http.race(8, _ -> refresh(first).ok());

    assertThat(Set.copyOf(grants)).hasSize(1);
    assertThat(use(grants.getFirst())).isEqualTo("200");
  }

  @Test
  void spentTokenIsRefusedAndSoonCountsAsStolen() {
    node.presence.playing.add(alice);
    JsonNode second = refresh(first).ok();
    use(second);

    assertThat(refresh(first).outcome()).isEqualTo(REVOKED);
    assertThat(use(second)).isEqualTo("200");
    node.pass(LoginTokens.DUPLICATE_WINDOW);
    assertThat(refresh(first).outcome()).isEqualTo(REVOKED);
    assertThat(use(second)).isEqualTo(REVOKED);
    assertThat(refresh(second).outcome()).isEqualTo(REVOKED);
    assertThat(node.presence.evictions).containsExactly(Eviction.LOGGED_OUT);
  }

  @Test
  void tokenFromTwoRefreshesAgoEndsTheLogin() {
    JsonNode third = refresh(refresh(first).ok()).ok();

    assertThat(refresh(first).outcome()).isEqualTo(REVOKED);
    assertThat(use(third)).isEqualTo(REVOKED);
  }

  @Test
  void madeUpTokenOpensNothingAndEndsNothing() {
    String secret = Secrets.random();
    String access = first.get("accessToken").asText();
    for (String token :
        List.of(
            "x",
            "a1." + alice + "." + secret,
            "r1." + alice + "." + secret + "." + secret,
            "a1.99999999999999999999." + secret,
            "a1." + (alice + 1) + access.substring(access.lastIndexOf('.')))) {
      assertThat(node.http.bearing(token).get("/characters").outcome()).isEqualTo(REVOKED);
      assertThat(node.http.post("/auth/refresh", "refreshToken", token).outcome())
          .isEqualTo(REVOKED);
    }
    assertThat(node.http.post("/auth/refresh", "refreshToken", access).outcome())
        .isEqualTo(REVOKED);
    assertThat(use(first)).isEqualTo("200");
  }

  @Test
  void secondLoginRevokesEveryTokenAndTheGameOfTheFirst() {
    JsonNode ticket = node.as(first).post("/auth/select-server", "serverId", "main").ok();
    node.presence.playing.add(alice);
    JsonNode second = node.logIn("alice").ok();

    assertThat(node.presence.evictions).containsExactly(Eviction.LOGGED_IN_ELSEWHERE);
    assertThat(use(first)).isEqualTo(REVOKED);
    assertThat(refresh(first).outcome()).isEqualTo(REVOKED);
    assertThat(node.redeem(ticket)).isEmpty();
    assertThat(use(second)).isEqualTo("200");
  }

  @Test
  void ofLoginsThatRaceOneSurvives() {
    List<JsonNode> grants = Http.race(8, _ -> node.logIn("alice").ok());

    assertThat(grants.stream().map(this::use)).containsOnlyOnce("200");
  }

  @Test
  void zoneThatDoesNotAnswerCannotHoldAnAccount() {
    node.presence.broken = true;

    assertThat(node.logIn("alice").outcome()).isEqualTo("200");
  }

  @Test
  void otherPolicyRefusesASecondLoginOnlyDuringAGame() {
    try (TestApi strict =
        new TestApi(database.url(), Path.of("unbuilt"), "api.secondLogin=refuse")) {
      strict.presence.playing.add(alice);
      assertThat(strict.logIn("alice").outcome()).isEqualTo("409 ALREADY_PLAYING");
      assertThat(strict.http.post("/auth/login", "account", "alice", "password", "guess").outcome())
          .isEqualTo("401 BAD_CREDENTIALS");
      assertThat(use(first)).isEqualTo("200");

      strict.presence.playing.clear();
      strict.logIn("alice").ok();
      assertThat(use(first)).isEqualTo(REVOKED);

      strict.presence.broken = true;
      assertThat(strict.logIn("alice").outcome()).isEqualTo("503 UNAVAILABLE");
    }
  }

  @Test
  void logoutRevokesEveryTokenAndEndsTheGame() {
    JsonNode ticket = node.as(first).post("/auth/select-server", "serverId", "main").ok();
    node.presence.playing.add(alice);
    node.as(first).postText("/auth/logout", "").ok();

    assertThat(node.presence.evictions).containsExactly(Eviction.LOGGED_OUT);
    assertThat(use(first)).isEqualTo(REVOKED);
    assertThat(refresh(first).outcome()).isEqualTo(REVOKED);
    assertThat(node.redeem(ticket)).isEmpty();
  }

  @Test
  void loginOutlastsARestartWithNoHashing() {
    try (TestApi restarted = new TestApi(database.url(), Path.of("unbuilt"))) {
      restarted.as(first).get("/characters").ok();
      restarted.http.post("/auth/refresh", "refreshToken", first.get("refreshToken")).ok();

      assertThat(restarted.meters.timer("throng.hashing").count()).isZero();
    }
  }

  private String use(JsonNode grant) {
    return node.as(grant).get("/characters").outcome();
  }

  private Reply refresh(JsonNode grant) {
    return node.http.post("/auth/refresh", "refreshToken", grant.get("refreshToken"));
  }
}
