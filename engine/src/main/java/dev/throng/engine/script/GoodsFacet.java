package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.ScriptException;
import dev.throng.api.Stack;
import dev.throng.engine.Actor;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.ledger.Parcels;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a handler can ask of a player's goods. It checks arguments, and {@link Dealings} acts. */
interface GoodsFacet extends Facet {
  @Override
  default long count(String goods) {
    return host().call().worth(player()).spendable(Wares.goods(rules(), goods));
  }

  @Override
  default List<Stack> items(@Nullable String item) {
    if (item != null) {
      Names.find("item", item, rules().items());
    }
    host().call().countSearch();
    return Wares.list(host().call().worth(player()).own(), item);
  }

  @Override
  default boolean grant(String goods, long count) {
    return exchange(Map.of(), Collections.singletonMap(goods, count));
  }

  @Override
  default boolean take(String goods, long count) {
    return exchange(Collections.singletonMap(goods, count), Map.of());
  }

  @Override
  default boolean exchange(Map<String, Long> price, Map<String, Long> goods) {
    Actor player = player();
    Map<String, Long> paid = Wares.counts(rules(), price);
    Map<String, Long> given = Wares.counts(rules(), goods);
    return deal(Wares.stacks(rules(), paid) + Wares.stacks(rules(), given))
        .exchange(player, paid, given);
  }

  @Override
  default boolean transfer(Entity to, String goods, long count) {
    Actor other = partner(to);
    Goods known = Wares.goods(rules(), goods);
    Wares.count(goods, count);
    return deal(Wares.stacks(known, count)).transfer(player(), other, known, count);
  }

  @Override
  default @Nullable Stack grantItem(String item) {
    Actor player = player();
    Item kind = Names.find("item", item, rules().items());
    if (kind.stack() > 1) {
      throw new ScriptException(item + " stacks, so it has no id; use grant");
    }
    Holding before = host().call().worth(player).own();
    if (!grant(item, 1)) {
      return null;
    }
    Holding after = host().call().worth(player).own();
    Slot slot = after.changedSince(before).getFirst();
    return Wares.copy(slot, Objects.requireNonNull(after.stacks().get(slot)));
  }

  @Override
  default boolean takeItem(long id) {
    return deal(1).takeItem(player(), id);
  }

  @Override
  default boolean transferItem(Entity to, long id) {
    Actor other = partner(to);
    return deal(1).transferItem(player(), other, id);
  }

  @Override
  default boolean setItemData(long id, String name, @Nullable Object value) {
    String key = Text.name("the name of an item's value", name);
    Object checked = value == null ? null : Wares.datum(key, value);
    return deal(1).rewrite(player(), id, data -> Wares.with(data, key, checked));
  }

  @Override
  default void mail(String subject, String body, Map<String, Long> goods) {
    Actor player = player();
    if (Text.shown("the subject", subject, Letter.LONGEST_SUBJECT).isBlank()
        || subject.contains("\n")
        || subject.contains("\t")) {
      throw new ScriptException("the subject must be one line of text");
    }
    Text.shown("the body", body, Letter.LONGEST_BODY);
    var parcels =
        new Parcels(host().stage(), host().call().worth(player), Wares.counts(rules(), goods));
    if (!parcels.isWhole()) {
      throw new ScriptException("that would fill more than " + Parcels.MOST_LETTERS + " letters");
    }
    deal(parcels.stacks()).mail(player, parcels, subject, body);
  }

  @Override
  default void afterCommit(String name) {
    String checked = Text.name("a commit's name", name);
    deal(1).follow(player(), checked);
  }

  private Dealings deal(int stacks) {
    return host().call().toDeal(Math.max(1, stacks));
  }

  private Actor partner(@Nullable Entity to) {
    Actor other = host().player(to);
    if (other.equals(player())) {
      throw new ScriptException(other.name() + " cannot be both giver and receiver");
    }
    return other;
  }
}
