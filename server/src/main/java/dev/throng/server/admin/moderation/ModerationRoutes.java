package dev.throng.server.admin.moderation;

import static dev.throng.server.admin.moderation.Fields.orRefuse;
import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.throng.server.http.Body;
import dev.throng.server.http.Route;
import dev.throng.server.social.moderation.Typed;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Labels;
import dev.throng.server.store.social.moderation.ModerationStore;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.store.social.moderation.Report;
import dev.throng.server.store.social.moderation.Reports;
import dev.throng.server.store.social.moderation.Role;
import dev.throng.server.store.social.moderation.Sanction;
import dev.throng.server.store.social.moderation.StaffLog;
import dev.throng.server.store.social.moderation.Subject;
import dev.throng.server.store.social.moderation.Whom;
import dev.throng.server.store.social.moderation.Window;
import io.javalin.http.Context;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What operators do to accounts, and their lists. They need only the database, so any node serves.
 */
public final class ModerationRoutes {
  private static final List<Role> GIVEN = List.of(Role.PLAYER, Role.MODERATOR, Role.GM, Role.ADMIN);
  private static final List<Sanction.Kind> LASTING = List.of(Sanction.Kind.MUTE, Sanction.Kind.BAN);

  /**
   * A change that has been committed.
   *
   * @param untilMs only for a mute or a ban; 0 if it has no end
   * @param unheard the zone nodes that have not confirmed it, and will find it when they next poll
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Done(
      boolean success, long accountId, String whom, @Nullable Long untilMs, List<String> unheard) {}

  record Listed(
      long accountId,
      String whom,
      String kind,
      String reason,
      String by,
      long sinceMs,
      long untilMs) {
    static Listed of(Sanction it) {
      return new Listed(
          it.accountId(),
          it.whom(),
          Labels.of(it.kind()),
          it.reason(),
          it.by(),
          it.sinceMs(),
          it.untilMs());
    }
  }

  private final ModerationStore store;
  private final UnaryOperator<String> realms;
  private final Supplier<CompletableFuture<List<String>>> spread;
  private final InstantSource clock;

  /**
   * Its routes are yet to be served.
   *
   * @param realms gives a realm's id back, or refuses it
   * @param spread as {@link Crier#spread}
   */
  public ModerationRoutes(
      ModerationStore store,
      UnaryOperator<String> realms,
      Supplier<CompletableFuture<List<String>>> spread,
      InstantSource clock) {
    this.store = store;
    this.realms = realms;
    this.spread = spread;
    this.clock = clock;
  }

  public List<Route> all() {
    return List.of(
        post("/admin/mute", fields -> impose(Deed.MUTE, fields)),
        post("/admin/unmute", fields -> lift(Deed.UNMUTE, fields)),
        post("/admin/kick", this::kick),
        post("/admin/ban", fields -> impose(Deed.BAN, fields)),
        post("/admin/unban", fields -> lift(Deed.UNBAN, fields)),
        post("/admin/role", this::appoint),
        get("/admin/staff", _ -> Map.of("success", true, "staff", store.staff().list())),
        get("/admin/sanctions", this::sanctions),
        get("/admin/reports", this::reports),
        Route.json(GET, "/admin/reports/{id}", this::readReport),
        Route.json(POST, "/admin/reports/{id}/resolve", this::resolve),
        get("/admin/log", this::log));
  }

  private Done impose(Deed deed, Fields fields) {
    Typed.Term term = orRefuse(Typed.term(fields.text("duration")));
    Order order = order(deed, fields, term.toString(), reason(fields));
    Sanction sanction = orRefuse(store.sanctions().impose(order, term.length()));
    return done(sanction.accountId(), sanction.whom(), sanction.untilMs());
  }

  private Done kick(Fields fields) {
    Sanction kick = orRefuse(store.sanctions().kick(order(Deed.KICK, fields, "", reason(fields))));
    return done(kick.accountId(), kick.whom(), null);
  }

  private Done lift(Deed deed, Fields fields) {
    Subject subject =
        orRefuse(store.sanctions().lift(order(deed, fields, "", fields.remark("reason"))));
    return done(subject.accountId(), subject.name(), null);
  }

  private Done appoint(Fields fields) {
    Role role = orRefuse(Typed.oneOf("role", fields.text("role"), GIVEN));
    Order order = order(Deed.ROLE, fields, Labels.of(role), fields.remark("reason"));
    Subject subject = orRefuse(store.staff().appoint(order, role));
    return done(subject.accountId(), subject.name(), null);
  }

  private Object sanctions(Fields fields) {
    Window.Page<Sanction> page =
        store
            .sanctions()
            .list(
                account(fields, "about"),
                fields.choice("kind", LASTING),
                clock.instant(),
                fields.window());
    return page("sanctions", page.rows().stream().map(Listed::of).toList(), page.next());
  }

  private Object reports(Fields fields) {
    enum Status {
      OPEN,
      ANY
    }
    var filter =
        new Reports.Filter(
            fields.choice("status", List.of(Status.values())) == Status.ANY,
            realm(fields),
            account(fields, "from"),
            account(fields, "about"));
    Window.Page<Report> page = store.reports().list(filter, fields.window());
    return page("reports", page.rows(), page.next());
  }

  private Object readReport(Context request) {
    long id = Body.pathId(request);
    Order order = onReport(Deed.REPORTS, id, Fields.ofQuery(request), "");
    return Map.of("success", true, "report", orRefuse(store.reports().read(order, id)));
  }

  private Object resolve(Context request) {
    long id = Body.pathId(request);
    Fields fields = Fields.ofBody(request);
    orRefuse(store.reports().close(onReport(Deed.RESOLVE, id, fields, fields.remark("note")), id));
    return Route.SUCCESS;
  }

  private Object log(Fields fields) {
    boolean operators = fields.optional("from").filter("id:0"::equals).isPresent();
    var filter =
        new StaffLog.Filter(
            operators ? Long.valueOf(0) : account(fields, "from"),
            account(fields, "about"),
            fields.choice("deed", List.of(Deed.values())),
            fields.choice("outcome", List.of(StaffLog.Outcome.values())),
            fields.time("sinceMs"),
            fields.time("untilMs"));
    Window.Page<StaffLog.Entry> page = store.log().list(filter, fields.window());
    return page("entries", page.rows(), page.next());
  }

  private Order order(Deed deed, Fields fields, String detail, String reason) {
    Whom whom = orRefuse(Typed.whom(fields.text("whom"), realm(fields)));
    return new Order(fields.agent(), deed, whom, detail, reason, clock.instant());
  }

  private Order onReport(Deed deed, long id, Fields fields, String note) {
    var whom = new Whom.Reported(id);
    return new Order(fields.agent(), deed, whom, whom.typed(), note, clock.instant());
  }

  private @Nullable Long account(Fields fields, String name) {
    return fields
        .optional(name)
        .map(typed -> orRefuse(Typed.whom(typed, realm(fields)).and(store::find)).accountId())
        .orElse(null);
  }

  private @Nullable String realm(Fields fields) {
    return fields.optional("serverId").map(realms).orElse(null);
  }

  private Done done(long accountId, String whom, @Nullable Long untilMs) {
    return new Done(true, accountId, whom, untilMs, spread.get().join());
  }

  private static String reason(Fields fields) {
    return orRefuse(Typed.reason(fields.text("reason")));
  }

  private static Object page(String name, List<?> rows, @Nullable Long next) {
    var page = new LinkedHashMap<String, Object>(Route.SUCCESS);
    page.put(name, rows);
    if (next != null) {
      page.put("next", next);
    }
    return page;
  }

  private static Route get(String path, Function<Fields, Object> answer) {
    return Route.json(GET, path, request -> answer.apply(Fields.ofQuery(request)));
  }

  private static Route post(String path, Function<Fields, Object> answer) {
    return Route.json(POST, path, request -> answer.apply(Fields.ofBody(request)));
  }
}
