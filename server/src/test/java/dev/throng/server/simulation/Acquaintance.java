package dev.throng.server.simulation;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ContactAction;
import dev.throng.protocol.message.ContactAction.Deed;
import dev.throng.protocol.message.Contacts;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Person;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What players do to their lists of contacts, and what they have been told of them. */
final class Acquaintance {
  private Acquaintance() {}

  static Action.Builder contact(Deed deed, String name) {
    return Action.newBuilder().setContact(ContactAction.newBuilder().setDeed(deed).setName(name));
  }

  static List<Contacts> news(Player player) {
    return Commons.told(player, Envelope::hasContacts, Envelope::getContacts);
  }

  static Map<String, Contacts.Contact> book(Player player) {
    Map<String, Contacts.Contact> book = new TreeMap<>();
    for (Contacts news : news(player)) {
      if (news.getReset()) {
        book.clear();
      }
      news.getRemovedList().forEach(book::remove);
      news.getContactsList().forEach(it -> book.put(it.getPerson().getName(), it));
    }
    return book;
  }

  /** Each as {@code Bob FRIEND town}, with the map only if it is known. */
  static List<String> list(Player player) {
    return book(player).values().stream().map(Acquaintance::describe).toList();
  }

  private static String describe(Contacts.Contact contact) {
    Person person = contact.getPerson();
    return (person.getName() + " " + contact.getTie() + " " + person.getMap()).strip();
  }
}
