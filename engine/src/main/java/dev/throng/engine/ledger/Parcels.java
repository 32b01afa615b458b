package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * New goods, packed into letters from the game. A letter is emptied whole, so each fits the
 * player's bag when that is empty, and each sum of money travels alone.
 */
public final class Parcels {
  public static final int MOST_LETTERS = Letter.MAILBOX;

  private final Stage stage;
  private final List<List<Stack>> letters = new ArrayList<>();
  private boolean whole = true;

  /** The game has each of the goods. */
  public Parcels(Stage stage, Worth recipient, Map<String, Long> goods) {
    this.stage = stage;
    int slots =
        Math.clamp(recipient.capacity(Slot.Place.BAG, stage.rules()), 1, Letter.MOST_STACKS);
    var items = new ArrayList<Stack>();
    goods.forEach(
        (id, count) -> {
          switch (Objects.requireNonNull(stage.rules().goods(id))) {
            case Item item -> items.addAll(portions(id, count, item.stack()));
            case Currency currency ->
                portions(id, count, currency.max()).forEach(sum -> add(List.of(sum)));
          }
        });
    for (int from = 0; from < items.size(); from += slots) {
      add(items.subList(from, Math.min(items.size(), from + slots)));
    }
    if (letters.isEmpty()) {
      letters.add(List.of());
    }
  }

  /** False if there was more than {@link #MOST_LETTERS} hold, and the rest has been left out. */
  public boolean isWhole() {
    return whole;
  }

  public int stacks() {
    return letters.stream().mapToInt(List::size).sum();
  }

  /** Mints the goods and posts them. With none, it posts one letter of words alone. */
  public void send(Transaction transaction, Actor player, String subject, String body) {
    long nowMs = stage.wallMs();
    long expiresAtMs = nowMs + stage.rules().economy().mail().expires().toMillis();
    var cover =
        new Post.Cover(
            player.characterId(), 0, stage.game().name(), subject, body, nowMs, expiresAtMs);
    for (List<Stack> letter : letters) {
      var items = new ArrayList<Lot>();
      var money = new ArrayList<Lot>();
      for (Stack stack : letter) {
        (stage.rules().goods(stack.item()) instanceof Currency ? money : items)
            .addAll(transaction.create(player, stack.item(), stack.count()));
      }
      transaction.post().send(player, cover, items, money);
    }
  }

  private void add(List<Stack> letter) {
    if (letters.size() < MOST_LETTERS) {
      letters.add(letter);
    } else {
      whole = false;
    }
  }

  /** It stops once there are more than any letters could hold. */
  private static List<Stack> portions(String id, long count, long most) {
    var portions = new ArrayList<Stack>();
    for (long left = count;
        left > 0 && portions.size() <= MOST_LETTERS * Letter.MOST_STACKS;
        left -= most) {
      portions.add(Stack.of(id, Math.min(left, most)));
    }
    return portions;
  }
}
