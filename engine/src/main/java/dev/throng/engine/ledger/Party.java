package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;

/**
 * One player's side of a {@link Transaction}, so far.
 *
 * @param base the working view from which it started
 */
record Party(Actor player, Account account, Worth base, Worth worth, int idsUsed) {
  Party(Actor player, Account account) {
    this(player, account, account.working, account.working, account.idsUsed);
  }

  long holder(Slot.Place place) {
    return place == Slot.Place.BANK ? account.family : player.characterId();
  }

  Party with(Slot.Place place, Holding holding) {
    return new Party(player, account, base, worth.with(place, holding), idsUsed);
  }

  boolean hasIds() {
    return idsUsed < (1 << Estate.ID_BITS) - 1;
  }

  Party withNextId() {
    return new Party(player, account, base, worth, idsUsed + 1);
  }

  long latestId() {
    return account.idBlock << Estate.ID_BITS | idsUsed;
  }
}
