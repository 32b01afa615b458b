package dev.throng.server.admin;

import static io.javalin.http.HandlerType.POST;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.protocol.movement.Position;
import dev.throng.server.account.EnterTokens;
import dev.throng.server.account.ZoneRole;
import dev.throng.server.admin.moderation.Logbook;
import dev.throng.server.game.Reload;
import dev.throng.server.http.Body;
import dev.throng.server.http.JsonServer;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.http.Route;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.Store;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Report;
import io.javalin.http.Context;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The admin API's port and routes. */
public final class AdminApi implements AutoCloseable {
  private static final int BODY_BYTES = 262_144;

  private final JsonServer server;

  private AdminApi(JsonServer server) {
    this.server = server;
  }

  /**
   * Binds the port on 127.0.0.1 and serves.
   *
   * @throws java.net.BindException if the port is taken
   */
  public static AdminApi start(
      Settings settings,
      String token,
      Store store,
      EnterTokens tickets,
      ZoneRole zones,
      Supplier<CompletableFuture<Reload>> reloads,
      MeterRegistry meters,
      Route... others)
      throws IOException {
    BotTickets bots =
        new BotTickets(store.roster(), store.moderation().sanctions(), tickets, zones);
    var logbook = new Logbook(store.moderation(), InstantSource.system());
    InetAddress bound = settings.bindAddress();
    List<Route> routes =
        new ArrayList<>(
            List.of(
                Route.json(
                    POST,
                    "/admin/bot-tickets",
                    request -> bots.issue(body(request), host(request, bound))),
                Route.json(
                    POST,
                    "/admin/characters/{id}/teleport",
                    request -> teleport(request, zones, logbook)),
                Route.json(
                    POST,
                    "/admin/characters/{id}/hidden",
                    request -> hide(request, zones, logbook))));
    routes.addAll(List.of(others));
    routes.addAll(new ObjectRoutes(zones).all());
    Duration patience = settings.reload().patience(settings.realms().size());
    routes.add(new ReloadRoute(reloads, patience).route());
    InetSocketAddress address =
        new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), settings.admin().port());
    return new AdminApi(
        new JsonServer("admin", address, null, request -> admit(request, token), routes, meters));
  }

  /** The port that was bound, which matters if the settings asked for 0. */
  public int port() {
    return server.port();
  }

  @Override
  public void close() {
    server.close();
  }

  private static void admit(Context request, String token) {
    if (Route.bearerToken(request)
        .filter(offered -> MessageDigest.isEqual(offered.getBytes(UTF_8), token.getBytes(UTF_8)))
        .isEmpty()) {
      throw new Refusal(
          Code.BAD_TOKEN,
          "Send the admin token as Authorization: Bearer TOKEN. It is the setting adminToken,"
              + " or else the file admin-token in the data folder.");
    }
  }

  /** The caller came by loopback, where the game port may not be. */
  private static String host(Context request, InetAddress game) {
    return game.isAnyLocalAddress() || game.getHostAddress().equals("127.0.0.1")
        ? request.req().getServerName()
        : game.getHostAddress();
  }

  private static Object teleport(Context request, ZoneRole zones, Logbook logbook) {
    long id = Body.pathId(request);
    Body body = body(request);
    Position to = Places.read(body);
    logbook.carryOut(
        Deed.TELEPORT,
        id,
        Report.Point.of(to).toString(),
        body,
        () -> zones.ask(presence -> presence.teleport(id, to)),
        "Character " + id + " is not in the world, or nobody can stand there.");
    return Route.SUCCESS;
  }

  private static Object hide(Context request, ZoneRole zones, Logbook logbook) {
    long id = Body.pathId(request);
    Body body = body(request);
    boolean hidden = body.flag("hidden");
    logbook.carryOut(
        Deed.HIDE,
        id,
        hidden ? "on" : "off",
        body,
        () -> zones.ask(presence -> presence.hide(id, hidden)),
        "Character " + id + " is not in the world.");
    return Route.SUCCESS;
  }

  static Body body(Context request) {
    return Body.of(request, BODY_BYTES);
  }
}
