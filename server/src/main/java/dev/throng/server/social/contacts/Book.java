package dev.throng.server.social.contacts;

import dev.throng.protocol.message.Contacts;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.social.Guest;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One guest's list, and what of it the client has yet to be told. */
final class Book {
  /** With the longest names, a message is then about 8 KiB. */
  private static final int MOST_IN_A_MESSAGE = 40;

  final Guest guest;

  private final Map<Long, Card> cards = new LinkedHashMap<>();

  /** By name, as the client knows them. Null for one that has been removed. */
  private final Map<String, @Nullable Card> untold = new LinkedHashMap<>();

  private boolean opened;

  Book(Guest guest) {
    this.guest = guest;
  }

  /** Whether the client has had the start of it. */
  boolean isOpen() {
    return opened;
  }

  Collection<Card> cards() {
    return List.copyOf(cards.values());
  }

  Optional<Card> find(long characterId) {
    return Optional.ofNullable(cards.get(characterId));
  }

  Set<Long> blocked() {
    var blocked = new LinkedHashSet<Long>();
    for (Card card : cards.values()) {
      if (card.tie() == Contacts.Tie.BLOCKED) {
        blocked.add(card.characterId());
      }
    }
    return Set.copyOf(blocked);
  }

  void put(Card card) {
    cards.put(card.characterId(), card);
    untold.put(card.name(), card);
  }

  void remove(Card card) {
    cards.remove(card.characterId());
    untold.put(card.name(), null);
  }

  /** Sends as much as the client has room for, and says whether that was all. */
  boolean tell() {
    while (!opened || !untold.isEmpty()) {
      List<String> names = untold.keySet().stream().limit(MOST_IN_A_MESSAGE).toList();
      byte[] frame = frameOf(names);
      if (!opened) {
        guest.berth.send(frame);
      } else if (!guest.berth.offer(frame)) {
        return false;
      }
      opened = true;
      names.forEach(untold::remove);
    }
    return true;
  }

  private byte[] frameOf(List<String> names) {
    var news = Contacts.newBuilder().setReset(!opened);
    for (String name : names) {
      Card card = untold.get(name);
      if (card != null) {
        news.addContacts(card.toContact());
      } else {
        news.addRemoved(name);
      }
    }
    return Frames.encode(Envelope.newBuilder().setContacts(news).build());
  }
}
