package dev.throng.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.server.account.Http;
import dev.throng.server.account.Http.Reply;
import dev.throng.server.account.TestApi;
import dev.throng.server.admin.moderation.ModerationRoutes;
import dev.throng.server.http.Route;
import dev.throng.server.store.social.moderation.Report;
import dev.throng.server.store.social.moderation.Reports;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** An operator on a node that has only the api role, and what players then meet there. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ModerationApiTests {
  private static final String TOKEN = "an-operators-Secret";

  @AutoClose private final TestApi node = new TestApi();
  @AutoClose private final AdminApi api;
  private final Http operator;

  ModerationApiTests() throws IOException {
    var routes =
        new ModerationRoutes(
            node.store.moderation(),
            node.zones::realm,
            () -> CompletableFuture.completedFuture(List.of("far")),
            node::now);
    api =
        AdminApi.start(
            node.settings,
            TOKEN,
            node.store,
            node.tickets,
            node.zones,
            CompletableFuture::new,
            node.meters,
            routes.all().toArray(Route[]::new));
    operator =
        new Http(node.http.client(), "http://127.0.0.1:" + api.port(), Map.of()).bearing(TOKEN);
  }

  @Test
  void bannedAccountIsToldSoAtEveryDoorButOnlyAfterTheRightPassword() {
    node.player("alice");
    JsonNode grant = node.logIn("alice").ok();
    Http alice = node.http.bearing(grant.get("accessToken").asText());
    long untilMs = node.now().toEpochMilli() + 60_000;
    JsonNode done = sanction("ban", "Account: ALICE", "1m", "Gold selling").ok();
    assertThat(done.get("untilMs").asLong()).isEqualTo(untilMs);
    assertThat(done.get("unheard")).map(JsonNode::asText).containsExactly("far");

    for (Reply refused :
        List.of(
            node.logIn("alice"),
            refresh(grant),
            alice.post("/auth/select-server", "serverId", "main"),
            alice.get("/characters"))) {
      assertThat(refused.outcome()).isEqualTo("403 BANNED");
      assertThat(refused.json().get("reason").asText()).isEqualTo("Gold selling");
      assertThat(refused.json().get("untilMs").asLong()).isEqualTo(untilMs);
    }
    assertThat(node.http.post("/auth/login", "account", "alice", "password", "a guess").outcome())
        .isEqualTo("401 BAD_CREDENTIALS");

    node.pass(Duration.ofMinutes(1));
    node.logIn("alice").ok();
    sanction("ban", "account:alice", "forever", "Again").ok();
    node.pass(Duration.ofDays(9_000));
    assertThat(node.logIn("alice").json().get("untilMs").asLong(-1)).isZero();
    operator.post("/admin/unban", "whom", "account:alice").ok();
    node.logIn("alice").ok();
    assertThat(operator.post("/admin/unban", "whom", "account:alice").outcome())
        .isEqualTo("409 NOT_APPLIED");
  }

  @Test
  void kickedClientCannotComeBackWithoutThePasswordAndIsToldWhy() {
    character(node.player("bobby"), "main", "Bob");
    JsonNode first = node.logIn("bobby").ok();
    JsonNode grant = refresh(first).ok();
    operator.post("/admin/kick", "whom", "bob", "reason", "Cool off").ok();

    for (JsonNode tokens : List.of(first, grant)) {
      Http bob = node.http.bearing(tokens.get("accessToken").asText());
      assertThat(bob.post("/auth/select-server", "serverId", "main").outcome())
          .isEqualTo("401 BAD_TOKEN");
      assertThat(refresh(tokens).json().get("message").asText())
          .isEqualTo("You have been kicked. Reason: Cool off");
    }
    Http again = node.http.bearing(node.logIn("bobby").ok().get("accessToken").asText());
    again.post("/auth/select-server", "serverId", "main").ok();
    again.post("/auth/logout").ok();
    assertThat(operator.post("/admin/kick", "whom", "Bob", "reason", "Again").json().toString())
        .contains("NOT_APPLIED", "Bob is not logged in.");
  }

  @Test
  void bannedBotGetsNoTicket() {
    Supplier<Reply> ticket =
        () ->
            operator.post(
                "/admin/bot-tickets", "serverId", "main", "bots", List.of(Map.of("index", 3)));
    ticket.get().ok();
    sanction("ban", "bot#3", "forever", "A trial").ok();
    assertThat(ticket.get().outcome()).isEqualTo("403 BANNED");
  }

  @Test
  void nameThatTwoAccountsHaveInTwoRealmsNeedsItsRealm() {
    character(node.player("carol"), "main", "Sir Twin");
    character(node.player("david"), "west", "Sir Twin");
    assertThat(sanction("mute", "sir twin", "1h", "Spam").json().get("message").asText())
        .contains("main, west");

    operator
        .post(
            "/admin/mute",
            "whom",
            "sir twin",
            "serverId",
            "west",
            "duration",
            "1h",
            "reason",
            "Spam")
        .ok();
    assertThat(operator.get("/admin/sanctions?about=account:carol").ok().get("sanctions"))
        .isEmpty();
    assertThat(operator.get("/admin/sanctions?about=account:david&kind=MUTE").ok().get("sanctions"))
        .map(it -> it.get("whom").asText() + " " + it.get("reason").asText())
        .containsExactly("Sir Twin Spam");
  }

  @Test
  void badOrdersAreRefusedByName() {
    node.player("ellen");
    assertThat(
            Stream.of(
                    sanction("mute", "Nobody", "1h", "Spam"),
                    sanction("mute", "Nul\0l'; drop table staff", "1h", "Spam"),
                    sanction("mute", "account:ellen", "soon", "Spam"),
                    sanction("mute", "account:ellen", "1h", " "),
                    sanction("mute", "account:ellen", "1h", "\u001b[2J"),
                    operator.post("/admin/ban", "whom", "account:ellen", "reason", "No end given"),
                    operator.post("/admin/role", "whom", "account:ellen", "role", "operator"),
                    operator.get("/admin/log?limit=501"),
                    operator.get("/admin/reports/999"))
                .map(reply -> reply.status() + " " + reply.json().get("message").asText()))
        .containsExactly(
            "404 There is no character of that name.",
            "404 There is no character of that name.",
            "400 A duration is like 90s, 30m, 1.5h, 7d or 2w, or else is forever.",
            "400 Give a reason.",
            "400 The reason has a control character.",
            "400 duration is required.",
            "400 The role must be one of: player, moderator, gm, admin.",
            "400 limit must be a whole number from 1 to 500.",
            "404 There is no such report.");
    assertThat(operator.get("/admin/sanctions?about=account:ellen").ok().get("sanctions"))
        .isEmpty();
  }

  @Test
  void logHasEveryDeedAndRefusalAndComesInPages() {
    long id = character(node.player("frank"), "main", "Frank");
    operator.post("/admin/role", "whom", "Frank", "role", "GM", "by", "olive").ok();
    assertThat(operator.get("/admin/staff").ok().get("staff"))
        .map(it -> it.get("account").asText() + " " + it.get("role").asText())
        .containsExactly("frank gm");
    operator.post("/admin/characters/" + id + "/teleport", "x", 1, "z", 2);
    node.presence.hidden.put(id, false);
    operator.post("/admin/characters/" + id + "/hidden", "hidden", true, "reason", "An event").ok();
    operator.post("/admin/unmute", "whom", "Frank");

    JsonNode first = operator.get("/admin/log?about=Frank&limit=3").ok();
    JsonNode rest = operator.get("/admin/log?about=Frank&limit=3&before=" + first.get("next")).ok();
    assertThat(rest.has("next")).isFalse();
    assertThat(Stream.of(first, rest).flatMap(page -> page.get("entries").valueStream()))
        .map(it -> fields(it, "by", "deed", "whom", "detail", "reason", "outcome"))
        .containsExactly(
            "operator|unmute|Frank|||refused",
            "operator|hide|Frank|on|An event|done",
            "operator|teleport|Frank|1.0 0.0 2.0||refused",
            "olive|role|Frank|gm||done");
    assertThat(
            operator
                .get("/admin/log?about=Frank&from=id:0&outcome=done&deed=role")
                .ok()
                .get("entries"))
        .hasSize(1);
    assertThat(operator.get("/admin/log?about=Frank&untilMs=1").ok().get("entries")).isEmpty();
  }

  @Test
  void reportIsListedReadResolvedAndInTheEndClearedOut() {
    var draft =
        new Reports.Draft(
            "west",
            new Report.Witness(901, 1, "Gil", "west/town", new Report.Point(1, 0, 2)),
            new Report.Witness(902, 2, "Hal", "", null),
            "Threats",
            List.of(new Report.Line(5, "whisper", "Hal", "Gil", "<b>\"grr\"</b>", false)));
    node.store.moderation().reports().file(draft, node.now());
    JsonNode listed = operator.get("/admin/reports?serverId=west").ok().at("/reports/0");
    String path = "/admin/reports/" + listed.get("id");
    assertThat(operator.get(path + "?by=olive").ok().at("/report/chat/0/text").asText())
        .isEqualTo("<b>\"grr\"</b>");
    assertThat(
            fields(operator.get("/admin/log?limit=1").ok().at("/entries/0"), "by", "deed", "whom"))
        .isEqualTo("olive|reports|Hal");

    operator.post(path + "/resolve", "note", "Muted", "by", "olive").ok();
    assertThat(operator.post(path + "/resolve").outcome()).isEqualTo("409 NOT_APPLIED");
    assertThat(operator.get("/admin/reports").ok().get("reports")).isEmpty();
    assertThat(
            fields(
                operator.get("/admin/reports?status=any").ok().at("/reports/0"),
                "closedBy",
                "note"))
        .isEqualTo("olive|Muted");

    node.store.moderation().tidy(node.now().plus(Reports.KEPT));
    operator.get(path).ok();
    node.store.moderation().tidy(node.now().plus(Reports.KEPT).plusSeconds(1));
    assertThat(operator.get(path).outcome()).isEqualTo("404 NOT_FOUND");
  }

  private Reply sanction(String deed, String whom, String duration, String reason) {
    return operator.post("/admin/" + deed, "whom", whom, "duration", duration, "reason", reason);
  }

  private Reply refresh(JsonNode grant) {
    return node.http.post("/auth/refresh", "refreshToken", grant.get("refreshToken").asText());
  }

  private static long character(Http player, String realm, String name) {
    return player
        .post("/characters", "serverId", realm, "name", name)
        .ok()
        .get("characterId")
        .asLong();
  }

  private static String fields(JsonNode object, String... names) {
    return Stream.of(names).map(name -> object.get(name).asText()).collect(Collectors.joining("|"));
  }
}
