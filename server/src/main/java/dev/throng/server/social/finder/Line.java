package dev.throng.server.social.finder;

import dev.throng.engine.rules.Activity;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.finder.Matchmaker.Band;
import dev.throng.server.store.social.party.Rows;
import dev.throng.server.store.social.party.StoredParty;
import dev.throng.server.store.social.party.Ticket;
import dev.throng.server.store.social.party.Ticket.Place;
import dev.throng.server.store.social.party.Ticket.Stage;
import dev.throng.server.store.social.party.TicketRows;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One realm's queue, locked for a transaction. */
final class Line {
  static final int MOST_FOR_AN_ACTIVITY = 2_000;

  /** How long a party's member has to get to its instance, as from a fight. */
  static final int CALL_MS = 60_000;

  private static final int RENEW_MS = 4_000;

  /** A ticket that no node has renewed in this time is not matched. */
  private static final int FRESH_MS = 12_000;

  /** After this it is dropped, unless the census has its character. */
  private static final int STALE_MS = 45_000;

  private static final int MOST_MATCHES_IN_A_ROUND = 50;

  private static final Answer NO_MATCH =
      new Answer(Verdict.NOT_INVITED, "No match awaits your answer.");

  private final Rows rows;
  private final TicketRows tickets;
  private final Rulebook rules;
  private final MeterRegistry meters;
  private final long nowMs;
  private boolean madeParty;

  Line(Rows rows, Rulebook rules, MeterRegistry meters, long nowMs) {
    this.rows = rows;
    this.rules = rules;
    this.meters = meters;
    this.nowMs = nowMs;
    tickets = rows.tickets();
    tickets.lock();
  }

  Answer join(long self, Activity activity, List<String> roles) {
    if (tickets.of(self).filter(ticket -> ticket.stage() != Stage.CALLED).isPresent()) {
      return new Answer(Verdict.ALREADY, "You are in a queue already. Leave it first.");
    } else if (rows.parties().of(List.of(self)).stream()
        .anyMatch(party -> party.members().size() > activity.size())) {
      return new Answer(Verdict.NO_ROOM, "Your party is too large for that.");
    } else if (tickets.count(activity.id()) >= MOST_FOR_AN_ACTIVITY) {
      return new Answer(Verdict.NO_ROOM, "That queue is full. Try again soon.");
    }
    tickets.remove(self);
    tickets.add(self, activity.id(), roles, nowMs);
    return Answer.DONE;
  }

  Answer leave(long self) {
    return tickets
        .of(self)
        .map(this::drop)
        .orElse(new Answer(Verdict.UNAVAILABLE, "You are not in a queue."));
  }

  Answer decline(long self) {
    return tickets.of(self).filter(Ticket::isBeingConfirmed).map(this::drop).orElse(NO_MATCH);
  }

  Answer accept(long self) {
    Ticket own = tickets.of(self).filter(Ticket::isBeingConfirmed).orElse(null);
    if (own == null || own.place().expiryMs() <= nowMs) {
      return NO_MATCH;
    } else if (own.stage() == Stage.READY) {
      return new Answer(Verdict.ALREADY, "You have accepted already.");
    }
    tickets.move(self, Stage.READY, own.place());
    List<Ticket> match = matchOf(own);
    rows.concern(idsOf(match));
    if (match.stream().allMatch(ticket -> ticket.stage() == Stage.READY)) {
      conclude(match);
    }
    return Answer.DONE;
  }

  /** For those who have gone offline. */
  Answer dropAll(List<Long> characters) {
    characters.forEach(this::leave);
    return Answer.DONE;
  }

  boolean hasMadeParty() {
    return madeParty;
  }

  /** For those who have reached their party's instance, and may have queued again since. */
  Answer dismiss(long characterId) {
    tickets.of(characterId).filter(ticket -> ticket.stage() == Stage.CALLED).ifPresent(this::drop);
    return Answer.DONE;
  }

  /**
   * Renews some tickets, ends what has lapsed, and makes new matches.
   *
   * @return the characters for whom no node has vouched in a long while
   */
  List<Long> round(List<Long> here) {
    tickets.see(here, nowMs, nowMs - RENEW_MS);
    List<Ticket> all = tickets.all();
    all.stream()
        .filter(it -> it.stage() == Stage.CALLED && it.place().expiryMs() <= nowMs)
        .forEach(this::drop);
    groups(all.stream().filter(Ticket::isBeingConfirmed), it -> it.place().match())
        .forEach(this::review);
    groups(
            all.stream()
                .filter(it -> it.stage() == Stage.QUEUED && it.seenMs() >= nowMs - FRESH_MS),
            Ticket::activity)
        .forEach(this::match);
    return idsOf(all.stream().filter(it -> it.seenMs() < nowMs - STALE_MS).toList());
  }

  private Answer drop(Ticket ticket) {
    tickets.remove(ticket.characterId());
    if (ticket.isBeingConfirmed()) {
      breakUp(matchOf(ticket), "declined");
    }
    return Answer.DONE;
  }

  private void review(List<Ticket> match) {
    Place place = match.getFirst().place();
    if (match.size() < place.size()) {
      breakUp(match, "broken");
    } else if (place.expiryMs() <= nowMs) {
      match.stream()
          .filter(it -> it.stage() == Stage.MATCHED)
          .forEach(it -> tickets.remove(it.characterId()));
      breakUp(matchOf(match.getFirst()), "lapsed");
    }
  }

  /** They keep the times at which they joined, and so their places. */
  private void breakUp(List<Ticket> match, String why) {
    match.forEach(ticket -> tickets.move(ticket.characterId(), Stage.QUEUED, Place.NONE));
    count(why);
  }

  private void match(List<Ticket> queued) {
    Activity activity = rules.activities().get(queued.getFirst().activity());
    if (activity == null || !Matchmaker.isPromising(activity, List.of(new Band(queued)))) {
      return;
    }
    var matchmaker = new Matchmaker(activity, rows.blocksAmong(idsOf(queued)));
    List<Band> bands = bandsOf(queued, rows.parties().of(idsOf(queued)));
    long expiryMs = nowMs + rules.parties().confirmWithin().toMillis();
    for (Map<Ticket, String> cast : matchmaker.match(bands, MOST_MATCHES_IN_A_ROUND)) {
      long id = rows.nextPartyId();
      cast.forEach(
          (ticket, role) ->
              tickets.move(
                  ticket.characterId(), Stage.MATCHED, new Place(id, cast.size(), role, expiryMs)));
    }
    if (matchmaker.isExhausted()) {
      meters.counter("throng.finder.searches.cut").increment();
    }
  }

  /** Makes a party of a match, unless its parties or blocks have changed since it was found. */
  private void conclude(List<Ticket> match) {
    Ticket first = match.getFirst();
    List<Long> ids = idsOf(match);
    rows.lock(ids);
    List<StoredParty> earlier = rows.parties().lockOf(ids);
    List<Band> bands = bandsOf(match, earlier);
    Activity activity = rules.activities().get(first.activity());
    if (activity == null
        || bands.stream().mapToInt(band -> band.tickets().size()).sum() < first.place().size()
        || !new Matchmaker(activity, rows.blocksAmong(ids)).allGetOn(bands)) {
      breakUp(match, "broken");
      return;
    }
    earlier.forEach(rows.parties()::dissolve);
    long leader = earlier.isEmpty() ? first.characterId() : earlier.getFirst().leader();
    List<StoredParty.Member> members =
        match.stream()
            .map(it -> new StoredParty.Member(it.characterId(), it.place().role(), nowMs))
            .toList();
    long id = first.place().match();
    rows.parties()
        .found(new StoredParty(id, leader, rules.parties().loot(), activity.id(), members));
    for (Ticket ticket : match) {
      rows.invitations().removeFrom(ticket.characterId());
      meters.timer("throng.finder.wait").record(Duration.ofMillis(nowMs - ticket.sinceMs()));
      tickets.move(
          ticket.characterId(),
          Stage.CALLED,
          new Place(id, match.size(), ticket.place().role(), nowMs + CALL_MS));
    }
    madeParty = true;
    count("formed");
  }

  /** A party counts only once all its members are there, and from when the last of them came. */
  private static List<Band> bandsOf(List<Ticket> queued, List<StoredParty> parties) {
    var partyOf = new HashMap<Long, StoredParty>();
    parties.forEach(party -> party.characters().forEach(member -> partyOf.put(member, party)));
    var gathered = new HashMap<Long, List<Ticket>>();
    var bands = new ArrayList<Band>();
    for (Ticket ticket : queued) {
      StoredParty party = partyOf.get(ticket.characterId());
      List<Ticket> band =
          party == null
              ? new ArrayList<>()
              : gathered.computeIfAbsent(party.id(), _ -> new ArrayList<>());
      band.add(ticket);
      if (party == null || band.size() == party.members().size()) {
        bands.add(new Band(band));
      }
    }
    return bands;
  }

  private List<Ticket> matchOf(Ticket ticket) {
    return tickets.inMatches(List.of(ticket.place().match()));
  }

  private void count(String result) {
    meters.counter("throng.finder.matches", "result", result).increment();
  }

  private static <K> Collection<List<Ticket>> groups(
      Stream<Ticket> tickets, Function<Ticket, K> key) {
    return tickets
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static List<Long> idsOf(List<Ticket> tickets) {
    return tickets.stream().map(Ticket::characterId).toList();
  }
}
