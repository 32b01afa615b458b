package dev.throng.content;

import static dev.throng.content.rehearsal.TestGame.at;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Identity;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.BuyBack;
import dev.throng.protocol.message.Craft;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.InventorySort;
import dev.throng.protocol.message.InventoryUse;
import dev.throng.protocol.message.MailList;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.OpenBank;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Sell;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.message.TradeCancel;
import dev.throng.protocol.message.TradeOffer;
import dev.throng.protocol.message.TradeRequest;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.wire.Frames;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Goods at the edges of what the checks allow must not stop a zone, or overfill a frame. */
final class ExtremeGoodsTests {
  private static final String MAP = "size: 40\nspawners: [{npc: smith, x: 2, z: 0}]\n";

  /** Between two draws, goods come and go, are renamed, and turn from items into money. */
  private static final String RULES =
      """
      economy: {bag: {slots: <0|2|500>}, bank: {slots: <0|1|500>}, receipts: <0|20>}
      attributes: {might: {name: M}}
      gearSlots: {hand: {name: H}<|, head: {name: H}>}
      currencies:
        gold: {name: G, owner: <character|family>, tradable: <true|false>, max: <9|999999999999999>}
      <  a: {name: A, max: <1|999999999999999>}
      items:|items:
        a: {name: A, ITEM}|items:
        z: {name: Z, formerly: [a], ITEM}|items:>
        b: {name: B, ITEM}
        c: {name: C, ITEM}
      enhancements: {e: {steps: [<|{}, {}, >{chance: <0|50>, failure: <keep|lower|destroy>, attributes: {might: <-1e9|1e9>}}]}}
      vendors: {v: {repairs: <0|100>, sells: {b: {price: {gold: 9}}}}}
      recipes: {r: {name: R, needs: {c: 1}, makes: {b: <1|2>}, requires: {items: {c: 1}}}}
      npcs: {smith: {name: S, vendor: v}}
      """
          .replace(
              "ITEM",
              "binding: <never|never|pickup>, value: {gold: <1|9>}, level: <1|1|1000>,"
                  + " <stack: <2|1000000>|use: {}|slots: [hand], look: l, enhancement: e,"
                  + " durability: <0|1|1000000>, rolls: {might: {min: -1000000000, max: 1000000000}}>");

  @TempDir Path folder;
  private final List<Integer> sizes = new ArrayList<>();

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("throng.seeds", 10));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyGoodsCanBeReloadedOverAnyOthers(int seed) {
    var random = new SplittableRandom(seed);
    try (Rehearsal rehearsal = rehearse(ExtremeRulesTests.draw(RULES, random))) {
      Performer ada = rehearsal.join(Identity.of("Ada", ""), at(0, 0), 1);
      for (int version = 0; version < 6; version++) {
        var rules = rehearsal.world().game().rules();
        rehearsal.direct(
            zone -> {
              Entity player = zone.players().getFirst();
              rules.currencies().forEach((id, each) -> player.grant(id, each.max() / 2 + 1));
              rules.items().forEach((id, each) -> player.grant(id, each.stack() + 1));
              player.mail("More", "", Map.of("b", 3L, "gold", 5L));
            });
        for (int deed = 0; deed < 25; deed++) {
          ada.act(anyAction(random, rehearsal.npcs("smith").getFirst().id()));
        }
        String next = ExtremeRulesTests.draw(RULES, random);
        rehearsal.reload(TestGame.withRules(next).onMap(MAP).readIn(folder));
        if (random.nextBoolean()) {
          ada.leave();
          ada.enter();
        }
        rehearsal.run(Duration.ofMillis(200));

        assertThat(ada.isPresent()).isTrue();
        rehearsal.clerk().vault().audit();
      }

      assertThat(rehearsal.clerk().vault().ledger()).isNotEmpty();
    }
  }

  @Test
  void theLargestStacksFitInATradeALetterAndTheReceipts() {
    IntFunction<String> longId = i -> "%s%02d".formatted("x".repeat(62), i);
    String rules =
        """
        economy: {bag: {slots: 500}, receipts: 20}
        attributes: {%s}
        currencies: {g: {name: G}, %s}
        gearSlots: {hand: {name: H}}
        items: {a: {name: A, slots: [hand], value: {g: 1}, attributes: {%s}}}
        vendors: {v: {}}
        npcs: {smith: {name: S, vendor: v}}
        """
            .formatted(
                list(6, i -> longId.apply(i) + ": {name: A}"),
                list(63, i -> longId.apply(i) + ": {name: " + "\uD83D\uDC09".repeat(64) + "}"),
                list(6, i -> longId.apply(i) + ": 0.1"));
    try (Rehearsal rehearsal = rehearse(rules)) {
      Performer ada = rehearsal.join(Identity.of("Ada", ""), at(0, 0), 1);
      Performer bob = rehearsal.join(Identity.of("Bob", ""), at(0, 0), 1);
      for (int i = 0; i < 40; i++) {
        rehearsal.direct(zone -> zone.players().forEach(ExtremeGoodsTests::grantInscribed));
      }
      List<Amount> money =
          IntStream.range(0, 63)
              .mapToObj(
                  i -> Amount.newBuilder().setGoods(longId.apply(i)).setCount(1L << 38).build())
              .toList();
      for (Amount each : money) {
        rehearsal.direct(
            zone -> zone.players().forEach(who -> who.grant(each.getGoods(), 1L << 39)));
      }
      var offer = TradeOffer.newBuilder().addAllItems(picks(0, 12)).addAllMoney(money);
      var letter = MailSend.newBuilder().setTo("Bob").setSubject("S").addAllItems(picks(0, 8));
      var sale = Sell.newBuilder().setNpc(rehearsal.npcs("smith").getFirst().id());

      List<ActionResult> results =
          List.of(
              ada.act(tradeWith(bob)),
              bob.act(tradeWith(ada)),
              ada.act(Action.newBuilder().setTradeOffer(offer)),
              bob.act(Action.newBuilder().setTradeOffer(offer)),
              bob.act(Action.newBuilder().setTradeCancel(TradeCancel.getDefaultInstance())),
              ada.act(Action.newBuilder().setMailSend(letter.addAllMoney(money))),
              bob.act(Action.newBuilder().setMailList(MailList.getDefaultInstance())),
              ada.act(Action.newBuilder().setSell(sale.addAllItems(picks(20, 40)))));
      ada.leave();
      ada.enter();

      assertThat(results).allMatch(result -> result.getVerdict() == Verdict.ACCEPTED);
      assertThat(sizes)
          .anyMatch(bytes -> bytes > 55_000)
          .allMatch(bytes -> bytes < Frames.MAX_BYTES);
    }
  }

  private Rehearsal rehearse(String rules) {
    Rehearsal rehearsal = TestGame.withRules(rules).onMap(MAP).rebuiltEvery(40).rehearseIn(folder);
    rehearsal.listen(
        output -> {
          if (output instanceof Output.Tell tell) {
            sizes.add(tell.message().getSerializedSize());
          }
        });
    return rehearsal;
  }

  /** With as much data as a script may write on it. */
  private static void grantInscribed(Entity player) {
    long id = player.grantItem("a").id();
    player.setItemData(id, "n", "\u9f8d".repeat(491));
  }

  private static Action.Builder anyAction(SplittableRandom random, int smith) {
    Pick pick = picks(0, 6).get(random.nextInt(6));
    Slot.Builder place = Slot.newBuilder().setPlaceValue(random.nextInt(4));
    Action.Builder action = Action.newBuilder();
    return switch (random.nextInt(9)) {
      case 0 -> action.setSell(Sell.newBuilder().setNpc(smith).addItems(pick));
      case 1 -> action.setBuyBack(BuyBack.newBuilder().setNpc(smith));
      case 2 -> action.setCraft(Craft.newBuilder().setRecipe("r").setTimes(1));
      case 3 -> action.setEnhance(Enhance.newBuilder().setItem(pick));
      case 4 -> action.setInventoryUse(InventoryUse.newBuilder().setItem(pick));
      case 5 -> action.setInventorySort(InventorySort.getDefaultInstance());
      case 6 -> action.setOpenBank(OpenBank.getDefaultInstance());
      default -> action.setInventoryMove(InventoryMove.newBuilder().setFrom(pick).setTo(place));
    };
  }

  private static Action.Builder tradeWith(Performer partner) {
    return Action.newBuilder()
        .setTradeRequest(TradeRequest.newBuilder().setPlayer(partner.actor().id()));
  }

  private static List<Pick> picks(int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(i -> Pick.newBuilder().setSlot(Slot.newBuilder().setIndex(i)).setCount(1).build())
        .toList();
  }

  private static String list(int count, IntFunction<String> entry) {
    return IntStream.range(0, count).mapToObj(entry).collect(joining(", "));
  }
}
