package dev.throng.client.play;

import dev.throng.protocol.message.InventorySetup;
import java.util.List;
import java.util.Map;

/**
 * What holds for all of a game's goods.
 *
 * @param bankAtNpc whether the bank is to be had only by an NPC, and so for mail
 * @param npcRange how near, in metres, the player must be to an NPC who serves it
 */
public record Economy(
    List<Currency> currencies,
    List<GearSlot> gearSlots,
    boolean bankAtNpc,
    boolean mailAtNpc,
    Map<String, Long> postage,
    double npcRange,
    double pickUpRange,
    double tradeRange) {

  /** Money. If it is the family's, the account's characters share it. */
  public record Currency(String id, String name, boolean family, boolean tradable, long max) {}

  /** Where something can be worn. */
  public record GearSlot(String id, String name) {}

  static Economy of(InventorySetup it) {
    return new Economy(
        it.getCurrenciesList().stream().map(Economy::of).toList(),
        it.getGearSlotsList().stream()
            .map(one -> new GearSlot(one.getId(), one.getName()))
            .toList(),
        it.getBankAtNpc(),
        it.getMailAtNpc(),
        it.getPostageMap(),
        it.getNpcRange() / 1000.0,
        it.getPickUpRange() / 1000.0,
        it.getTradeRange() / 1000.0);
  }

  private static Currency of(InventorySetup.Currency it) {
    return new Currency(it.getId(), it.getName(), it.getFamily(), it.getTradable(), it.getMax());
  }
}
