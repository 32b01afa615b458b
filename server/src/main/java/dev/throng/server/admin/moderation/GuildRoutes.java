package dev.throng.server.admin.moderation;

import static dev.throng.server.admin.moderation.Fields.orRefuse;
import static io.javalin.http.HandlerType.POST;

import dev.throng.server.http.Refusal;
import dev.throng.server.http.Route;
import dev.throng.server.social.moderation.Typed;
import dev.throng.server.store.social.moderation.Decrees;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.text.Names;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** What operators do about a guild that gives offence. Any node serves. */
public final class GuildRoutes {
  private enum Bank {
    FORFEIT
  }

  /** It has the name that the guild had. */
  record Done(boolean success, String serverId, String guild) {}

  private final Decrees decrees;
  private final UnaryOperator<String> realms;
  private final BiConsumer<Set<Long>, String> tell;
  private final InstantSource clock;

  /**
   * Its routes are yet to be served.
   *
   * @param realms gives a realm's id back, or refuses it
   * @param tell as {@code Crier.tellOfGuild}
   */
  public GuildRoutes(
      Decrees decrees,
      UnaryOperator<String> realms,
      BiConsumer<Set<Long>, String> tell,
      InstantSource clock) {
    this.decrees = decrees;
    this.realms = realms;
    this.tell = tell;
    this.clock = clock;
  }

  public List<Route> all() {
    return List.of(
        Route.json(POST, "/admin/rename-guild", request -> rename(Fields.ofBody(request))),
        Route.json(POST, "/admin/disband-guild", request -> disband(Fields.ofBody(request))));
  }

  private Done rename(Fields fields) {
    String name = name(fields, "name");
    Order order = order(Deed.RENAME_GUILD, fields, " -> " + name);
    Decrees.Enacted enacted =
        orRefuse(decrees.rename(order, guild(fields), name, Names.keys(name)));
    return done(enacted, "renamed the guild " + enacted.guild().name() + " to " + name, order);
  }

  private Done disband(Fields fields) {
    boolean forfeit = fields.choice("bank", List.of(Bank.values())) == Bank.FORFEIT;
    Order order = order(Deed.DISBAND_GUILD, fields, forfeit ? " (bank forfeit)" : "");
    Decrees.Enacted enacted = orRefuse(decrees.disband(order, guild(fields), forfeit));
    return done(enacted, "disbanded the guild " + enacted.guild().name(), order);
  }

  private Order order(Deed deed, Fields fields, String more) {
    String realm = fields.optional("serverId").map(realms).map(id -> id + "/").orElse("");
    String reason = orRefuse(Typed.reason(fields.text("reason")));
    return new Order(
        fields.agent(), deed, null, realm + name(fields, "guild") + more, reason, clock.instant());
  }

  private Decrees.Named guild(Fields fields) {
    return new Decrees.Named(
        fields.optional("serverId").map(realms).orElse(null),
        Names.loginKey(name(fields, "guild")));
  }

  private Done done(Decrees.Enacted enacted, String what, Order order) {
    tell.accept(enacted.concerned(), "The staff have " + what + ". Reason: " + order.reason());
    return new Done(true, enacted.guild().realm(), enacted.guild().name());
  }

  private static String name(Fields fields, String field) {
    return Names.asCharacter(fields.text(field))
        .orElseThrow(() -> new Refusal(Refusal.Code.BAD_REQUEST, field + " " + Names.SPELLING));
  }
}
