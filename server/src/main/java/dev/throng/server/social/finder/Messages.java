package dev.throng.server.social.finder;

import dev.throng.engine.party.Outings;
import dev.throng.engine.rules.Activity;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Activities;
import dev.throng.protocol.message.Finder;
import dev.throng.server.store.social.party.Ticket;
import dev.throng.server.store.social.party.TicketRows;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The group finder on the wire. */
final class Messages {
  static final String NO_ROLE = "Your class has no part in that.";

  private Messages() {}

  static Activities activities(
      Rulebook rules, String characterClass, Outings.Bars bars, List<TicketRows.Demand> demand) {
    Activities.Builder message = Activities.newBuilder();
    for (Activity activity : rules.activities().values()) {
      boolean castable =
          activity.roles().values().stream().anyMatch(role -> role.allows(characterClass));
      Activities.Activity.Builder entry =
          message
              .addActivitiesBuilder()
              .setId(activity.id())
              .setName(activity.name())
              .setDescription(activity.description())
              .setRefusal(bars.refusals().getOrDefault(activity.id(), castable ? "" : NO_ROLE));
      for (Activity.Role role : activity.roles().values()) {
        entry
            .addRolesBuilder()
            .setId(role.id())
            .setName(role.name())
            .setCount(role.count())
            .setAllowed(role.allows(characterClass))
            .setWaiting(
                demand.stream()
                    .filter(
                        it -> it.activity().equals(activity.id()) && it.role().equals(role.id()))
                    .mapToInt(TicketRows.Demand::waiting)
                    .sum());
      }
    }
    return message.build();
  }

  /** Given the tickets of any number of matches. */
  static Finder place(Rulebook rules, @Nullable Ticket ticket, List<Ticket> matched) {
    if (ticket == null || ticket.stage() == Ticket.Stage.CALLED) {
      return Finder.getDefaultInstance();
    }
    Finder.Builder message =
        Finder.newBuilder()
            .setActivity(ticket.activity())
            .setActivityName(
                rules.activities().getOrDefault(ticket.activity(), Activity.DEFAULT).name())
            .setSinceMs(ticket.sinceMs());
    if (!ticket.isBeingConfirmed()) {
      return message.setState(Finder.State.QUEUED).addAllRoles(ticket.roles()).build();
    }
    Ticket.Place place = ticket.place();
    return message
        .setState(ticket.stage() == Ticket.Stage.READY ? Finder.State.READY : Finder.State.MATCHED)
        .addRoles(place.role())
        .setExpiryMs(place.expiryMs())
        .setSize(place.size())
        .setAccepted(
            (int)
                matched.stream()
                    .filter(
                        it ->
                            it.place().match() == place.match() && it.stage() == Ticket.Stage.READY)
                    .count())
        .build();
  }
}
