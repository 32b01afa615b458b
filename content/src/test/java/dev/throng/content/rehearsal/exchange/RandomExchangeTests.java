package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.exchange.Dealer.cancelling;
import static dev.throng.content.rehearsal.exchange.Dealer.confirming;
import static dev.throng.content.rehearsal.exchange.Dealer.handling;
import static dev.throng.content.rehearsal.exchange.Dealer.letter;
import static dev.throng.content.rehearsal.exchange.Dealer.listing;
import static dev.throng.content.rehearsal.exchange.Dealer.locking;
import static dev.throng.content.rehearsal.exchange.Dealer.offering;
import static dev.throng.content.rehearsal.exchange.Dealer.picking;
import static dev.throng.content.rehearsal.exchange.Dealer.requesting;
import static dev.throng.content.rehearsal.exchange.Dealer.sending;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.MailHandle.Deed.DELETE;
import static dev.throng.protocol.message.MailHandle.Deed.READ;
import static dev.throng.protocol.message.MailHandle.Deed.RETURN;
import static dev.throng.protocol.message.MailHandle.Deed.TAKE;
import static dev.throng.protocol.message.Trade.State.COMPLETED;
import static dev.throng.protocol.message.Trade.State.INVITED;
import static dev.throng.protocol.message.Trade.State.INVITING;
import static dev.throng.protocol.message.Trade.State.OPEN;
import static dev.throng.protocol.message.Trade.State.SETTLING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Input;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Transfer;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.message.Stack;
import dev.throng.protocol.message.Trade;
import dev.throng.protocol.message.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Players loot, trade and mail at random, while the store stalls and refuses and they relog. */
class RandomExchangeTests extends Crossroads {
  private static final int TICKS = 1_500;
  private static final List<String> GOODS =
      List.of("gold", "gems", "herb", "pelt", "potion", "sword", "relic");

  /** The answer to an action, and the stay in which that was sent. */
  private record Sent(Dealer by, int stay, Supplier<Verdict> answer) {}

  private final List<Sent> sent = new ArrayList<>();
  private final Map<Dealer, Integer> stays = new HashMap<>();
  private Random random;
  private boolean stalled;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("throng.seeds", 4));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void nothingIsLostOrCopiedAndEveryoneIsToldTheTruth(long seed) {
    random = new Random(seed);
    start(
        TestGame.withRules(RULES.replace("slots: 6", "slots: 8").replace("7d", "10s"))
            .rebuiltEvery(17));
    Stream.of("Ann", "Bob", "Cat", "Dan", "Eve").forEach(this::join);
    clerk().refuse(_ -> random.nextInt(15) == 0);

    for (int tick = 0; tick < TICKS; tick++) {
      upset();
      for (Dealer dealer : dealers) {
        while (dealer.performer.isPresent() && random.nextInt(4) == 0) {
          play(dealer);
        }
      }
      rehearsal.tick();
    }
    clerk().refuse(_ -> false);
    recover();
    pass(3);

    dealers.forEach(this::assertSeesWhatIsStored);
    dealers.forEach(this::assertGotOnlyTradesThatItAgreedTo);
    assertThat(sent)
        .filteredOn(each -> each.stay() == stays.getOrDefault(each.by(), 0))
        .allMatch(each -> each.answer().get() != null, "is answered");
    assertThat(vault().ledger())
        .filteredOn(line -> line.reason().equals("loot"))
        .extracting(Transfer::detail)
        .hasSizeGreaterThan(10)
        .doesNotHaveDuplicates();
    assertThat(ledger("trade")).hasSizeGreaterThan(10).noneMatch(line -> line.matches("[+-].*"));
    assertThat(ledger("mail"))
        .hasSizeGreaterThan(10)
        .filteredOn(line -> line.matches("[+-].*"))
        .containsOnly("-2 gold");
  }

  private void upset() {
    Dealer someone = any(dealers);
    int roll = random.nextInt(300);
    if (roll < 3) {
      stalled = true;
      clerk().stall();
    } else if (roll < 30) {
      recover();
    } else if (roll < 33 && someone.performer.isPresent()) {
      rehearsal.submit(new Input.Leave(someone.id()));
    } else if (roll < 40 && !stalled) {
      rehearsal.skipWallTime(Duration.ofSeconds(1));
    } else if (roll < 50 && someone.performer.isPresent()) {
      int npc = spawn(any(List.of("wolf", "bear")), 1, 0);
      if (someone.performer.isPresent()) {
        slay(npc, someone);
      }
    }
  }

  /** As on a server, nobody enters again before its last writes have been answered. */
  private void recover() {
    stalled = false;
    clerk().resume();
    rehearsal.tick();
    for (Dealer dealer : dealers) {
      if (!dealer.performer.isPresent()) {
        stays.merge(dealer, 1, Integer::sum);
        dealer.enter();
      }
    }
  }

  private void play(Dealer dealer) {
    Dealer other = any(dealers);
    switch (random.nextInt(12)) {
      case 0, 1 -> {
        if (!dealer.drops().isEmpty()) {
          send(dealer, picking(any(dealer.drops())));
        }
      }
      case 2 -> {
        if (random.nextInt(3) == 0) {
          send(dealer, sending(letter(other.name(), anyPick(dealer)).addMoney(anyMoney())));
        }
      }
      case 3 -> send(dealer, listing(0));
      case 4 -> {
        if (dealer.page() != null && dealer.page().getLettersCount() > 0) {
          long letter = any(dealer.page().getLettersList()).getId();
          send(dealer, handling(letter, any(List.of(READ, TAKE, TAKE, TAKE, RETURN, DELETE))));
        }
      }
      case 5 -> send(dealer, dealer.shopper.moving(anyPick(dealer), bag(random.nextInt(8))));
      default -> haggle(dealer, other);
    }
  }

  private void haggle(Dealer dealer, Dealer other) {
    Trade trade = dealer.trade();
    if (trade.getState() == INVITED) {
      send(dealer, requesting(trade.getPartner()));
    } else if (trade.getState() != OPEN) {
      if (trade.getState() != INVITING && other.performer.isPresent()) {
        send(dealer, requesting(other.id()));
      }
    } else if (random.nextInt(20) == 0) {
      send(dealer, cancelling());
    } else {
      int revision = trade.getRevision();
      if (trade.getMine().getMoneyCount() == 0 || random.nextInt(5) == 0) {
        send(dealer, offering(List.of(anyPick(dealer)), anyMoney()));
        revision++;
      }
      send(dealer, locking(revision));
      send(dealer, confirming(revision));
    }
  }

  private void send(Dealer dealer, Action.Builder action) {
    sent.add(new Sent(dealer, stays.getOrDefault(dealer, 0), dealer.send(action)));
  }

  private Pick anyPick(Dealer dealer) {
    Slot slot = bag(random.nextInt(8));
    for (int i = 0; i < 3 && dealer.shopper.at(slot) == null; i++) {
      slot = bag(random.nextInt(8));
    }
    Stack there = dealer.shopper.at(slot);
    return pick(slot, there == null ? 1 : 1 + random.nextLong(there.getCount()));
  }

  private Amount anyMoney() {
    return random.nextInt(4) == 0 ? amount("gems", 1) : amount("gold", 1 + random.nextInt(30));
  }

  private <T> T any(List<T> some) {
    return some.get(random.nextInt(some.size()));
  }

  private void assertSeesWhatIsStored(Dealer dealer) {
    long id = dealer.shopper.characterId();
    Holding own = vault().holding(id);
    for (String goods : GOODS) {
      long stored =
          own.money(goods)
              + own.count(dev.throng.engine.goods.Slot.Place.BAG, goods)
              + vault().familyHolding(id).money(goods);
      assertThat(dealer.count(goods)).as("%s's %s", dealer.name(), goods).isEqualTo(stored);
    }
    assertThat(dealer.unread())
        .as("%s's unread letters", dealer.name())
        .isEqualTo(vault().mailbox(id).stream().filter(letter -> !letter.read()).count());
    assertThat(dealer.state()).isNotEqualTo(SETTLING);
  }

  /** The partner must give what the player saw, before its own last offer if it locked ahead. */
  private void assertGotOnlyTradesThatItAgreedTo(Dealer dealer) {
    var theirsByRevision = new HashMap<Integer, List<Object>>();
    for (Envelope message : dealer.performer.heard()) {
      Trade trade = message.getTrade();
      List<Object> theirs =
          List.of(trade.getTheirs().getItemsList(), trade.getTheirs().getMoneyMap());
      if (trade.getState() == INVITED || trade.getState() == INVITING) {
        theirsByRevision.clear();
      } else if (trade.getState() == OPEN) {
        theirsByRevision.putIfAbsent(trade.getRevision(), theirs);
      } else if (trade.getState() == COMPLETED) {
        int revision = trade.getRevision();
        assertThat(theirs)
            .isEqualTo(theirsByRevision.getOrDefault(revision - 1, theirsByRevision.get(revision)));
      }
    }
  }
}
