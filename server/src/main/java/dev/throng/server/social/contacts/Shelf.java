package dev.throng.server.social.contacts;

import static java.util.stream.Collectors.toSet;

import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import io.micrometer.core.instrument.Gauge;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The lists of this node's guests, kept up with the database and the census. */
final class Shelf {
  private final Society society;
  private final Map<Guest, Book> books = new HashMap<>();

  /** By character, the books that have it as a friend. */
  private final Map<Long, Set<Book>> followers = new HashMap<>();

  /** Characters with followers that the census has had news of since the last tick. */
  private final Set<Long> sighted = new LinkedHashSet<>();

  /** Those with something to tell. */
  private final Set<Book> behind = new LinkedHashSet<>();

  Shelf(Society society) {
    this.society = society;
    Gauge.builder("throng.contacts.followed", followers::size).register(society.means().meters());
  }

  /** Takes in a guest's whole list, as it is stored. */
  void replace(Guest guest, List<Card> stored) {
    Book book = books.computeIfAbsent(guest, Book::new);
    Set<Long> kept = stored.stream().map(Card::characterId).collect(toSet());
    // Removals go first, since a name may have passed to another character.
    for (Card card : book.cards()) {
      if (!kept.contains(card.characterId())) {
        book.remove(card);
        unfollow(book, card);
      }
    }
    for (Card card : stored) {
      Optional<Card> known = book.find(card.characterId());
      show(book, live(known.filter(it -> outlasts(it, card)).orElse(card)));
    }
    if (!book.tell()) {
      behind.add(book);
    }
    Set<Long> blocked = book.blocked();
    if (!blocked.equals(guest.standing.blocked)) {
      guest.standing.blocked = blocked;
      society.restate(guest);
    }
  }

  void remove(Guest guest) {
    Book book = books.remove(guest);
    if (book != null) {
      book.cards().forEach(card -> unfollow(book, card));
      behind.remove(book);
    }
  }

  void sighted(long characterId) {
    if (followers.containsKey(characterId)) {
      sighted.add(characterId);
    }
  }

  /** News waits for this, so that a zone full of friends that moves is one message for each. */
  void tick() {
    for (long friend : sighted) {
      for (Book book : List.copyOf(followers.getOrDefault(friend, Set.of()))) {
        book.find(friend).ifPresent(card -> show(book, live(card)));
        behind.add(book);
      }
    }
    sighted.clear();
    behind.removeIf(Book::tell);
  }

  private static boolean outlasts(Card known, Card stored) {
    return known.isFriend() && stored.isFriend() && known.isFresherThan(stored);
  }

  private Card live(Card card) {
    if (!card.isFriend()) {
      return card;
    }
    return society
        .census()
        .find(card.characterId())
        .map(card::seen)
        .orElseGet(() -> card.isOnline() ? card.gone(society.wallMs()) : card);
  }

  private void show(Book book, Card card) {
    Optional<Card> before = book.find(card.characterId());
    if (before.isPresent() && before.get().equals(card)) {
      return;
    }
    book.put(card);
    if (card.isFriend()) {
      followers.computeIfAbsent(card.characterId(), _ -> new LinkedHashSet<>()).add(book);
    } else {
      unfollow(book, card);
    }
    if (book.isOpen()) {
      card.tidings(before).ifPresent(line -> society.notify(book.guest, line));
    }
  }

  private void unfollow(Book book, Card card) {
    Set<Book> others = followers.get(card.characterId());
    if (others != null && others.remove(book) && others.isEmpty()) {
      followers.remove(card.characterId());
    }
  }
}
