package dev.throng.server.social.party;

import dev.throng.engine.party.Parties.Enrol;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Party;
import dev.throng.protocol.message.Person;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Sighting;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.People;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Keeps each guest's client, standing and world up with what was last read of its party. */
final class Views {
  private static final class View {
    Outlook outlook = Outlook.NONE;
    Party shown = Party.getDefaultInstance();
  }

  private final Society society;
  private final Map<Guest, View> views = new HashMap<>();

  /** By character, the guests in whose party it is. */
  private final Map<Long, Set<Guest>> watchers = new HashMap<>();

  /** When the next of a guest's invitations lapses. */
  private final Map<Guest, Long> expiries = new LinkedHashMap<>();

  /** The guests of whose party the census has had news since the last tick. */
  private final Set<Guest> stale = new LinkedHashSet<>();

  Views(Society society) {
    this.society = society;
  }

  Outlook of(Guest guest) {
    View view = views.get(guest);
    return view == null ? Outlook.NONE : view.outlook;
  }

  void update(Guest guest, Outlook outlook) {
    boolean first = !views.containsKey(guest);
    View view = views.computeIfAbsent(guest, _ -> new View());
    Outlook before = view.outlook;
    Party shown = view.shown;
    unwatch(guest, before);
    view.outlook = outlook;
    outlook
        .members()
        .forEach(id -> watchers.computeIfAbsent(id, _ -> new LinkedHashSet<>()).add(guest));

    // A world that has moved here may remember a party that has ended meanwhile.
    if ((first && guest.moved) || !outlook.toFellowship().equals(before.toFellowship())) {
      var _ = guest.berth.consult(new Enrol(outlook.toFellowship()));
    }
    show(guest, view);
    if (!first) {
      Tidings.between(shown, view.shown, before.partyId() == outlook.partyId(), guest.name)
          .forEach(line -> society.notify(guest, line));
    }
    guest.standing.fellows = outlook.fellowsOf(guest.characterId);
    if (guest.standing.party != outlook.partyId()) {
      guest.standing.party = outlook.partyId();
      society.restate(guest);
    }
  }

  void forget(Guest guest) {
    unwatch(guest, of(guest));
    views.remove(guest);
    expiries.remove(guest);
    stale.remove(guest);
  }

  /** It waits for the tick, so that a party which moves with its zone is one message for each. */
  void sighted(long characterId) {
    stale.addAll(watchers.getOrDefault(characterId, Set.of()));
  }

  void showAll() {
    views.forEach(this::show);
  }

  void tick() {
    stale.forEach(this::show);
    stale.clear();
    long nowMs = society.wallMs();
    expiries.entrySet().stream()
        .filter(entry -> entry.getValue() <= nowMs)
        .map(Map.Entry::getKey)
        .toList()
        .forEach(guest -> update(guest, of(guest)));
  }

  private void show(Guest guest) {
    show(guest, Objects.requireNonNull(views.get(guest)));
  }

  private void show(Guest guest, View view) {
    long nowMs = society.wallMs();
    Party party =
        view.outlook.toMessage(
            entry -> portray(entry, view.shown), society.rules().parties().size(), nowMs);
    if (!party.equals(view.shown)) { // The first always differs, by its capacity.
      view.shown = party;
      guest.send(Envelope.newBuilder().setParty(party));
    }
    view.outlook
        .nextExpiryMs(nowMs)
        .ifPresentOrElse(at -> expiries.put(guest, at), () -> expiries.remove(guest));
  }

  /** What was shown of one who has gone offline is newer than what was read. */
  private Person portray(People.Entry member, Party shown) {
    return society
        .census()
        .find(member.characterId())
        .map(Sighting::toPerson)
        .or(
            () ->
                shown.getMembersList().stream()
                    .map(Party.Member::getPerson)
                    .filter(person -> person.getName().equals(member.name()))
                    .findFirst()
                    .map(this::gone))
        .orElseGet(member::toPerson);
  }

  private Person gone(Person person) {
    return person.getPresence() == Person.Presence.OFFLINE
        ? person
        : person.toBuilder()
            .clearPresence()
            .clearMap()
            .clearLayer()
            .setLastSeenMs(society.wallMs())
            .build();
  }

  private void unwatch(Guest guest, Outlook outlook) {
    for (Long member : outlook.members()) {
      watchers.computeIfPresent(
          member, (_, guests) -> guests.remove(guest) && guests.isEmpty() ? null : guests);
    }
  }
}
