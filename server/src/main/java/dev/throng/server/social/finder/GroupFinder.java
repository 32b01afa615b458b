package dev.throng.server.social.finder;

import dev.throng.engine.party.Outings;
import dev.throng.engine.rules.Activity;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Finder;
import dev.throng.protocol.message.FinderAction;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Sighting;
import dev.throng.server.social.Society;
import dev.throng.server.social.gate.Pace;
import dev.throng.server.social.party.Parties;
import dev.throng.server.store.social.party.PartyStore;
import dev.throng.server.store.social.party.Ticket;
import io.micrometer.core.instrument.Gauge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The group finder, as a feature of the society. */
public final class GroupFinder implements Feature {
  /** A notice may be lost, and a match cannot wait for the society's sweep. */
  private static final int REREAD_MS = 10_000;

  /** A guest who has a ticket. */
  private static final class Holder {
    Ticket ticket;
    Finder shown = Finder.getDefaultInstance();

    /** The party of which it was last reminded. */
    long party;

    Holder(Ticket ticket) {
      this.ticket = ticket;
    }
  }

  private final Society society;
  private final PartyStore store;
  private final Desk desk;
  private final Usher usher;
  private final Pace deeds;
  private final Pace joins;
  private final Set<Guest> greeted = new HashSet<>();
  private final Map<Guest, Holder> holders = new LinkedHashMap<>();

  /** The realms of holders who have left this node, until the census says what became of them. */
  private final Map<Long, String> departed = new HashMap<>();

  private long rereadAtMs = Long.MIN_VALUE;

  public GroupFinder(Society society, PartyStore store, Parties parties) {
    this.society = society;
    this.store = store;
    desk = new Desk(society, store, this, parties);
    usher =
        new Usher(
            society, guest -> desk.tidy(guest.realm(), line -> line.dismiss(guest.characterId)));
    deeds = new Pace(society, "finder", 20, 1_000);
    joins = new Pace(society, "finder-joins", 6, 10_000);
    Gauge.builder("throng.finder.waiting", holders::size).register(society.means().meters());
  }

  @Override
  public String name() {
    return "finder";
  }

  @Override
  public Set<Action.ActionCase> actions() {
    return Set.of(Action.ActionCase.FINDER);
  }

  @Override
  public CompletableFuture<Answer> act(Guest guest, Action action) {
    return deeds.allow(guest, () -> perform(guest, action.getFinder()));
  }

  private CompletableFuture<Answer> perform(Guest guest, FinderAction asked) {
    long self = guest.characterId;
    return switch (asked.getDeed()) {
      case LIST -> list(guest);
      case JOIN ->
          check(guest, asked)
              .then(activity -> joins.allow(guest, () -> join(guest, activity, asked)));
      case LEAVE -> desk.change(guest.realm(), line -> line.leave(self));
      case ACCEPT -> desk.change(guest.realm(), line -> line.accept(self));
      case DECLINE -> desk.change(guest.realm(), line -> line.decline(self));
      case DEED_UNSPECIFIED, UNRECOGNIZED ->
          new Answer(Verdict.INVALID, "There is no such thing to do in the group finder.").now();
    };
  }

  @Override
  public Runnable read(List<Guest> guests) {
    var tickets = new HashMap<Long, Ticket>();
    var matched = new ArrayList<Ticket>();
    Parties.byRealm(guests)
        .forEach(
            (realm, ids) ->
                store.look(
                    realm,
                    rows -> {
                      List<Ticket> own = rows.tickets().of(ids);
                      own.forEach(ticket -> tickets.put(ticket.characterId(), ticket));
                      return matched.addAll(
                          rows.tickets()
                              .inMatches(
                                  own.stream()
                                      .filter(Ticket::isBeingConfirmed)
                                      .map(it -> it.place().match())
                                      .toList()));
                    }));
    return () ->
        guests.stream()
            .filter(guest -> !guest.hasLeft())
            .forEach(guest -> update(guest, tickets.get(guest.characterId), matched));
  }

  @Override
  public void restated(Guest guest) {
    Holder holder = holders.get(guest);
    if (holder != null) {
      remind(guest, holder);
    }
  }

  @Override
  public void left(Guest guest) {
    greeted.remove(guest);
    usher.note(guest, null);
    deeds.left(guest);
    joins.left(guest);
    if (holders.remove(guest) != null) {
      departed.put(guest.characterId, guest.realm());
    }
  }

  @Override
  public void sighted(long characterId) {
    String realm = departed.get(characterId);
    if (realm == null) {
      return;
    }
    Sighting seen = society.census().find(characterId).orElse(null);
    if (seen == null || seen.state() == Sighting.State.PRESENT) {
      departed.remove(characterId);
    }
    if (seen == null) {
      desk.tidy(realm, line -> line.leave(characterId));
    }
  }

  @Override
  public void reloaded() {
    reread();
  }

  @Override
  public void tick(long nowMs) {
    usher.tick();
    deeds.tick(nowMs);
    joins.tick(nowMs);
    desk.tick(nowMs, holders.keySet());
    if (nowMs >= rereadAtMs) {
      rereadAtMs = nowMs + REREAD_MS;
      reread();
    }
  }

  private void reread() {
    var _ =
        society.rereadHere(
            name(), holders.keySet().stream().map(guest -> guest.characterId).toList());
  }

  private CompletableFuture<Answer> list(Guest guest) {
    return guest
        .berth
        .consult(new Outings.Vet())
        .thenCombine(
            society.aside(() -> store.look(guest.realm(), rows -> rows.tickets().demand())),
            (bars, demand) -> {
              guest.send(
                  Envelope.newBuilder()
                      .setActivities(
                          Messages.activities(
                              society.rules(), guest.sighting().kind(), bars, demand)));
              return Answer.DONE;
            });
  }

  private Checked<Activity> check(Guest guest, FinderAction asked) {
    Activity activity = society.rules().activities().get(asked.getActivity());
    if (activity == null) {
      return Checked.failed(Verdict.UNKNOWN, "There is no such activity.");
    } else if (asked.getRolesCount() == 0) {
      return Checked.failed(Verdict.INVALID, "Choose a role.");
    }
    for (String id : asked.getRolesList()) {
      Activity.Role role = activity.roles().get(id);
      if (role == null) {
        return Checked.failed(Verdict.UNKNOWN, activity.name() + " has no such role.");
      } else if (!role.allows(guest.sighting().kind())) {
        return Checked.failed(
            Verdict.NOT_PERMITTED, "Your class cannot take the role of " + role.name() + ".");
      }
    }
    return new Checked.Passed<>(activity);
  }

  private CompletableFuture<Answer> join(Guest guest, Activity activity, FinderAction asked) {
    List<String> roles =
        activity.roles().keySet().stream().filter(asked.getRolesList()::contains).toList();
    return guest
        .berth
        .consult(new Outings.Vet())
        .thenCompose(
            bars -> {
              String why = bars.refusals().get(activity.id());
              return why != null
                  ? new Answer(Verdict.NOT_PERMITTED, why).now()
                  : desk.change(
                      guest.realm(), line -> line.join(guest.characterId, activity, roles));
            });
  }

  private void update(Guest guest, @Nullable Ticket ticket, List<Ticket> matched) {
    Holder holder = holders.get(guest);
    Finder before = holder == null ? Finder.getDefaultInstance() : holder.shown;
    Finder after = Messages.place(society.rules(), ticket, matched);
    usher.note(guest, ticket);
    boolean first = greeted.add(guest);
    if (first || !after.equals(before)) {
      guest.send(Envelope.newBuilder().setFinder(after));
    }
    if (ticket == null) {
      holders.remove(guest);
      if (before.getState() != Finder.State.IDLE) {
        society.notify(
            guest, "You are no longer in the queue for " + before.getActivityName() + ".");
      }
      return;
    }
    if (holder == null || !holder.ticket.place().equals(ticket.place())) {
      holder = new Holder(ticket);
      holders.put(guest, holder);
    }
    holder.ticket = ticket;
    holder.shown = after;
    if (after.getState() == Finder.State.QUEUED && before.getSize() > 0) {
      society.notify(guest, "The match has fallen through. You keep your place in the queue.");
    }
    if (isObsolete(ticket)) {
      desk.tidy(guest.realm(), line -> line.leave(guest.characterId));
    }
    remind(guest, holder);
  }

  /** Says once for each party why a guest is not being matched. */
  private void remind(Guest guest, Holder holder) {
    if (holder.ticket.stage() == Ticket.Stage.QUEUED && holder.party != guest.standing.party) {
      holder.party = guest.standing.party;
      if (holder.party != 0) {
        society.notify(
            guest, "Your party is matched together, once each of you has joined this queue.");
      }
    }
  }

  private boolean isObsolete(Ticket ticket) {
    Activity activity = society.rules().activities().get(ticket.activity());
    return activity == null || ticket.roles().stream().noneMatch(activity.roles()::containsKey);
  }
}
