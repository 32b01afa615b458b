package dev.throng.server.social.moderation;

import dev.throng.server.social.Checked;
import dev.throng.server.social.Guest;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.store.social.moderation.Whom;
import dev.throng.server.text.NameKeys;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One use of a command, whose line has the right shape. */
record Call(Guest guest, Deed deed, List<String> words, Instant at) {
  /** Empty if it was left out. */
  String word(int index) {
    return index < words.size() ? words.get(index) : "";
  }

  /** The first word as an account, which may be given by one of its characters in this realm. */
  Checked<Whom> account() {
    return Typed.whom(word(0), guest.realm());
  }

  /** The first word as a character of this realm. */
  Whom character() {
    return new Whom.CharacterName(word(0), NameKeys.of(word(0)), guest.realm());
  }

  Whom self() {
    return new Whom.CharacterId(guest.characterId);
  }

  Order order(@Nullable Whom whom, String detail, String reason) {
    return new Order(new Order.Agent(guest.accountId, guest.name), deed, whom, detail, reason, at);
  }
}
