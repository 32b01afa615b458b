package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Point;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.goods.Bazaar;
import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;

/** Where players meet to loot, trade and mail. */
abstract class Crossroads extends Bazaar {
  /** A monk starts with 10 herbs, a sword, a relic and 3 potions in slots 0 to 3 of 6. */
  static final String RULES =
      """
      economy:
        bag: {slots: 6}
        drops: {reserved: 3s, expires: 8s, range: 4}
        tradeRange: 10
        mail: {postage: {gold: 2}, expires: 7d}
      combat: {linger: 0s}
      levels: {experience: [1000000]}
      attributes: {might: {name: Might}}
      currencies:
        gold: {name: Gold, max: 1000}
        honour: {name: Honour, tradable: false}
        gems: {name: Gems, owner: family}
      gearSlots: {hand: {name: Hand}}
      enhancements: {forge: {steps: [{attributes: {might: 1}}]}}
      effects:
        stunned: {name: Stunned, harmful: true, duration: 60s, stun: true}
        veiled: {name: Veiled, duration: 60s, stealth: true}
      abilities: {quaff: {name: Quaff, aim: self, onUse: {heal: 1}}}
      items:
        herb: {name: Herb, stack: 10, value: {gold: 1}}
        potion: {name: Potion, stack: 5, use: {ability: quaff}}
        pelt: {name: Pelt, stack: 10}
        rock: {name: Rock}
        relic: {name: Relic, binding: pickup}
        sword: {name: Sword, slots: [hand], enhancement: forge, rolls: {might: {min: 1, max: 999}}}
      classes:
        monk:
          name: Monk
          items: {gold: 100, honour: 5, gems: 7, herb: 10, sword: 2, relic: 1, potion: 3}
      vendors: {stall: {}}
      npcs:
        pedlar: {name: Pedlar, vendor: stall}
        wolf: {name: Wolf, loot: wolf}
        bear: {name: Bear, loot: bear}
      loot:
        wolf: {each: [{item: pelt, min: 2}, {item: gold, min: 100}]}
        bear: {sharing: ground, each: [{item: pelt, min: 3}]}
      """;

  static final Slot HERBS = bag(0);
  static final Slot SWORD = bag(1);
  static final Slot RELIC = bag(2);
  static final Slot POTIONS = bag(3);

  /** Long enough for everyone to have looked round. */
  static final double GLANCE_SECONDS = 0.4;

  final List<Dealer> dealers = new ArrayList<>();

  Dealer join(String name) {
    dealers.add(new Dealer(join(name, "monk")));
    return dealers.getLast();
  }

  Dealer join(String name, double x, double z) {
    Dealer dealer = join(name);
    assertThat(dealer.performer.teleport(at(x, z))).isTrue();
    return dealer;
  }

  /** Does to a player what a script could, and waits for any commit. */
  void direct(Dealer dealer, Consumer<Entity> deed) {
    rehearsal.direct(zone -> deed.accept(entity(zone, dealer)));
    rehearsal.tick();
  }

  void grant(Dealer dealer, String goods, long count) {
    long before = dealer.count(goods);
    direct(dealer, player -> player.grant(goods, count));
    assertThat(dealer.count(goods)).isEqualTo(before + count);
  }

  int spawn(String kind, double x, double z) {
    List<Integer> before = rehearsal.npcs(kind).stream().map(Actor::id).toList();
    rehearsal.direct(zone -> zone.spawn(kind, new Point(x, 0, z), null));
    return rehearsal.npcs(kind).stream()
        .map(Actor::id)
        .filter(id -> !before.contains(id))
        .findFirst()
        .orElseThrow();
  }

  /** Each strikes it in turn, and the last kills it. */
  void slay(int npc, Dealer... hunters) {
    for (Dealer hunter : hunters) {
      double damage = hunter.equals(hunters[hunters.length - 1]) ? 1e6 : 1;
      rehearsal.direct(zone -> zone.entityByClientId(npc).damage(damage, entity(zone, hunter)));
    }
  }

  void kill(String kind, Dealer... hunters) {
    slay(spawn(kind, 1, 0), hunters);
  }

  void openTrade(Dealer host, Dealer guest) {
    assertThat(host.request(guest)).isEqualTo(ACCEPTED);
    assertThat(guest.request(host)).isEqualTo(ACCEPTED);
  }

  static Entity entity(Zone zone, Dealer dealer) {
    return zone.entityByClientId(dealer.id());
  }

  @AfterEach
  void checkScriptsAndKinds() {
    assertThat(outputs(Output.ScriptFailed.class)).isEmpty();
    dealers.forEach(Dealer::catchUp);
  }
}
