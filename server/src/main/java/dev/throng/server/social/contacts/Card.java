package dev.throng.server.social.contacts;

import dev.throng.protocol.message.Contacts;
import dev.throng.protocol.message.Person;
import dev.throng.server.social.Sighting;
import dev.throng.server.store.social.contacts.ContactStore;
import java.util.Optional;

/** One entry of a list, as its owner may see it. */
record Card(long characterId, Contacts.Tie tie, Person person) {
  /** As if it were offline. Only a friend may know when it last played. */
  static Card of(ContactStore.Contact stored) {
    var tie = Contacts.Tie.valueOf(stored.tie().name());
    Person person = stored.who().toPerson();
    return new Card(
        stored.who().characterId(),
        tie,
        tie == Contacts.Tie.FRIEND ? person : person.toBuilder().clearLastSeenMs().build());
  }

  String name() {
    return person.getName();
  }

  boolean isFriend() {
    return tie == Contacts.Tie.FRIEND;
  }

  boolean isOnline() {
    return person.getPresence() != Person.Presence.OFFLINE;
  }

  Card seen(Sighting sighting) {
    return new Card(characterId, tie, sighting.toPerson());
  }

  Card gone(long wallMs) {
    var offline = person.toBuilder().clearPresence().clearMap().clearLayer().setLastSeenMs(wallMs);
    return new Card(characterId, tie, offline.build());
  }

  /** Whether it knows of a later time than the database, which hears of a logout a moment after. */
  boolean isFresherThan(Card stored) {
    return isOnline() || person.getLastSeenMs() > stored.person.getLastSeenMs();
  }

  Contacts.Contact toContact() {
    return Contacts.Contact.newBuilder().setPerson(person).setTie(tie).build();
  }

  /** What its owner is told in words, given what it was before, if anything. */
  Optional<String> tidings(Optional<Card> before) {
    if (before.isEmpty() || before.get().tie != tie) {
      return switch (tie) {
        case FRIEND -> Optional.of(name() + " is now your friend.");
        case REQUESTING -> Optional.of(name() + " would like to be your friend.");
        case REQUESTED, BLOCKED, UNRECOGNIZED -> Optional.empty();
      };
    }
    return before.get().isOnline() == isOnline()
        ? Optional.empty()
        : Optional.of(name() + (isOnline() ? " has come online." : " has gone offline."));
  }
}
