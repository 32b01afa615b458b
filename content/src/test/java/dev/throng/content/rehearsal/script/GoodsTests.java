package dev.throng.content.rehearsal.script;

import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.script.Village.boar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.api.Entity;
import dev.throng.api.ItemKind;
import dev.throng.api.Point;
import dev.throng.api.Refusal;
import dev.throng.api.Stack;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.content.rehearsal.goods.Shopper;
import dev.throng.engine.Output;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.Transfer;
import dev.throng.engine.rules.Goods;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Drops;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.PickUp;
import dev.throng.protocol.message.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What each call for goods does. The village's bags have three slots, and its purses hold 1,000.
 */
class GoodsTests {
  private Playtest game;

  @BeforeEach
  void start(@TempDir Path folder) {
    game = Village.plain(folder);
  }

  @AfterEach
  void audit() {
    game.clerk().vault().audit();
  }

  @Test
  void aHandlerSeesItsOwnChangesAndTheyAreOneOperationInTheLedger() {
    List<Long> counts =
        game.ask(
            (_, player) -> {
              player.grant("gold", 100);
              player.exchange(Map.of("gold", 30L), Map.of("herb", 12L));
              player.take("herb", 1);
              player.grant("honour", 7);
              return List.of(player.count("gold"), player.count("herb"), player.count("honour"));
            });
    assertThat(counts).containsExactly(70L, 11L, 7L);
    assertThat(List.of(game.owned("gold"), game.owned("herb"))).containsExactly(70L, 11L);
    List<Transfer> ledger = game.clerk().vault().ledger();
    assertThat(ledger)
        .hasSize(5)
        .extracting(Transfer::operation, Transfer::reason, Transfer::detail)
        .containsOnly(tuple(ledger.getFirst().operation(), "script", "message run"));
  }

  @Test
  void aRefusalSaysWhyAndTakesBackThatCallAlone() {
    var refusals = new ArrayList<Refusal>();
    game.run(
        (zone, player) -> {
          Consumer<Boolean> note = done -> refusals.add(done ? null : zone.refusal());
          note.accept(player.grant("gold", 999));
          note.accept(player.exchange(Map.of("gold", 10L), Map.of("herb", 1L, "sword", 3L)));
          note.accept(player.exchange(Map.of("gold", 1_000L), Map.of("herb", 1L)));
          note.accept(player.grant("gold", 100));
          note.accept(player.grant("herb", Goods.MOST));
          note.accept(player.grant("herb", 30));
          assertThat(zone.refusal()).isNull();
          note.accept(player.grantItem("sword") != null);
        });
    assertThat(refusals)
        .containsExactly(
            null,
            new Refusal("no_room", "Your bag is full."),
            new Refusal("cannot_pay", "That takes 1 more Gold."),
            new Refusal("too_rich", "Your purse can hold no more than 1000 Gold."),
            new Refusal("no_room", "No bag holds so many."),
            null,
            new Refusal("no_room", "Your bag is full."));
    assertThat(List.of(game.owned("gold"), game.owned("herb"), game.owned("sword")))
        .containsExactly(999L, 30L, 0L);
  }

  @Test
  void aCountOutOfRangeFailsTheCallAtEachEntrance() {
    game.join("Friend", 1, 1);
    for (long bad : List.of(0L, -1L, Long.MIN_VALUE, Goods.MOST + 1, Long.MAX_VALUE)) {
      List<BiConsumer<Zone, Entity>> calls =
          List.of(
              (_, player) -> player.grant("gold", bad),
              (_, player) -> player.take("gold", bad),
              (_, player) -> player.exchange(Map.of("gold", bad), Map.of("herb", 1L)),
              (_, player) -> player.exchange(Map.of("gold", 1L), Map.of("herb", bad)),
              (_, player) -> player.mail("Gift", "", Map.of("gold", bad)),
              (zone, player) -> player.transfer(friend(zone), "gold", bad),
              (zone, player) -> zone.drop(player.position(), "gold", bad, null));
      for (BiConsumer<Zone, Entity> call : calls) {
        BiConsumer<Zone, Entity> grant = (_, player) -> player.grant("gold", 5);
        assertThat(game.failureOf(grant.andThen(call)))
            .endsWith("must be from 1 to 999999999999999, not " + bad);
      }
    }
    assertThat(game.outputs(Output.Commit.class)).isEmpty();
  }

  @Test
  void otherWrongArgumentsSayWhatIsWrong() {
    var calls = new LinkedHashMap<String, BiConsumer<Zone, Entity>>();
    calls.put("did you mean 'gold'?", (_, player) -> player.grant("gould", 1));
    calls.put("no item or currency called null", (_, player) -> player.take(null, 1));
    calls.put("no item called 'gold'", (_, player) -> player.items("gold"));
    calls.put("did you mean 'sword'?", (zone, _) -> zone.itemKind("sord"));
    calls.put("did you mean 'pouch'?", (zone, _) -> zone.drawLoot("poach", null));
    calls.put("the goods are missing", (_, player) -> player.exchange(null, Map.of()));
    calls.put("herb stacks", (_, player) -> player.grantItem("herb"));
    calls.put("boar is an NPC", (zone, _) -> boar(zone).count("gold"));
    calls.put("for players", (zone, player) -> player.transfer(boar(zone), "gold", 1));
    calls.put("both giver and receiver", (_, player) -> player.transfer(player, "gold", 1));
    calls.put("one line of text", (_, player) -> player.mail("a\nb", "", Map.of()));
    calls.put("at most 1000", (_, player) -> player.mail("a", "b".repeat(1_001), Map.of()));
    calls.put("100 letters", (_, player) -> player.mail("a", "", Map.of("sword", Goods.MOST)));
    calls.put("no bag holds", (zone, player) -> zone.drop(player.position(), "sword", 501, null));
    calls.put("outside the map", (zone, _) -> zone.drop(new Point(301, 0, 0), "gold", 1, null));
    calls.put(
        "at most 10000 commands",
        (_, player) -> IntStream.range(0, 21).forEach(_ -> player.grant("sword", 500)));
    calls.forEach((words, call) -> assertThat(game.failureOf(call)).contains(words));
  }

  @Test
  void itemsAreListedWithAllThatSetsThemApart() {
    Stack made =
        game.ask(
            (_, player) -> {
              player.grant("relic", 2);
              return player.grantItem("sword");
            });
    assertThat(made.bagSlot()).isOne();
    assertThat(made.rolls()).containsOnlyKeys("might");
    var equip = InventoryMove.newBuilder().setFrom(Shopper.pick(bag(1), 1)).setTo(gear("hand"));
    game.hero().act(Action.newBuilder().setInventoryMove(equip));
    game.run((_, player) -> player.setItemData(made.id(), "maker", "Hero"));
    game.relog();

    Map<String, Object> data = Map.of("maker", "Hero");
    var worn = new Stack("sword", 1, made.id(), null, "hand", false, made.rolls(), 0, 0, data);
    assertThat(game.<List<Stack>>ask((_, player) -> player.items(null)))
        .containsExactly(
            new Stack("relic", 2, null, 0, null, true, Map.of(), 0, 0, Map.of()), worn);
    assertThat(game.<List<Stack>>ask((_, player) -> player.items("sword"))).containsExactly(worn);
    assertThat(game.<Long>ask((_, player) -> player.count("sword"))).isZero();
    assertThat(game.<ItemKind>ask((zone, _) -> zone.itemKind("sword")))
        .isEqualTo(new ItemKind("Sword", null, Map.of("edge", "keen")));
  }

  @Test
  void anItemsDataIsBounded() {
    long id = game.<Stack>ask((_, player) -> player.grantItem("sword")).id();
    game.run((_, player) -> player.setItemData(id, "a", "x".repeat(491)));
    assertThat(game.failureOf((_, player) -> player.setItemData(id, "b", true)))
        .contains("no room");
    game.run(
        (_, player) -> {
          player.setItemData(id, "a", null);
          IntStream.range(0, 16).forEach(i -> player.setItemData(id, "n" + i, i));
        });
    assertThat(game.failureOf((_, player) -> player.setItemData(id, "b", 1))).contains("no room");
    for (Object bad : List.of(Double.NaN, Long.MAX_VALUE, "a\0", List.of(1))) {
      assertThat(game.failureOf((_, player) -> player.setItemData(id, "n0", bad))).contains("must");
    }
    assertThat(game.<Map<String, Object>>ask((_, player) -> player.items(null).getFirst().data()))
        .hasSize(16)
        .containsEntry("n0", 0L);
  }

  @Test
  void anIdReachesOnlyThatItemAndOnlyWithItsOwner() {
    game.join("Friend", 1, 1);
    game.run(
        (zone, player) -> {
          player.grant("herb", 1);
          long first = player.grantItem("sword").id();
          long second = player.grantItem("sword").id();
          assertThat(player.takeItem(0)).isFalse();
          assertThat(friend(zone).takeItem(first)).isFalse();
          assertThat(friend(zone).setItemData(first, "mine", true)).isFalse();
          assertThat(zone.refusal().reason()).isEqualTo("changed");
          assertThat(player.takeItem(first)).isTrue();
          assertThat(player.takeItem(first)).isFalse();
          assertThat(player.items("sword")).map(Stack::id).containsExactly(second);
        });
  }

  @Test
  void goodsMoveBetweenPlayersUnlessTheyAreBoundOrDoNotFit() {
    Performer other = game.join("Friend", 1, 1);
    game.run(
        (zone, player) -> {
          Entity friend = friend(zone);
          player.exchange(Map.of(), Map.of("gold", 50L, "honour", 5L, "relic", 1L));
          Stack sword = player.grantItem("sword");
          long vow = player.grantItem("vow").id();
          assertThat(player.transfer(friend, "gold", 51)).isFalse();
          assertThat(player.transfer(friend, "gold", 20)).isTrue();
          List<BooleanSupplier> bound =
              List.of(
                  () -> player.transfer(friend, "honour", 1),
                  () -> player.transfer(friend, "relic", 1),
                  () -> player.transferItem(friend, vow));
          assertThat(bound)
              .allMatch(move -> !move.getAsBoolean() && zone.refusal().reason().equals("bound"));
          friend.grant("herb", 30);
          assertThat(player.transferItem(friend, sword.id())).isFalse();
          assertThat(zone.refusal().message()).isEqualTo("Friend's bag is full.");
          friend.take("herb", 10);
          assertThat(player.transferItem(friend, sword.id())).isTrue();
          assertThat(friend.items("sword"))
              .extracting(Stack::id, Stack::rolls)
              .containsExactly(tuple(sword.id(), sword.rolls()));
        });
    assertThat(List.of(game.owned("gold"), game.owned(other, "gold"), game.owned("sword")))
        .containsExactly(30L, 20L, 0L);
    assertThat(game.outputs(Output.Commit.class)).hasSize(1);
  }

  @Test
  void mailIsSplitIntoLettersThatCanEachBeTaken() {
    game.run(
        (_, player) -> player.mail("Prize", "Well done.", Map.of("herb", 35L, "gold", 1_001L)));
    assertThat(game.letters())
        .allMatch(letter -> letter.sender() == 0 && letter.senderName().equals("Test"))
        .map(
            letter ->
                letter.attachments().stacks().size() + "+" + letter.attachments().money("gold"))
        .containsExactly("0+1000", "0+1", "3+0", "1+0");
    for (Letter letter : game.letters()) {
      var take = MailHandle.newBuilder().setLetter(letter.id()).setDeed(MailHandle.Deed.TAKE);
      assertThat(game.hero().act(Action.newBuilder().setMailHandle(take)).getVerdict())
          .isEqualTo(Verdict.ACCEPTED);
      game.run((_, player) -> spendAll(player));
    }
  }

  @Test
  void aLootTableIsDrawnForAPlayerOrForNobodyAndMintsNothing() {
    assertThat(game.<Map<String, Long>>ask((zone, player) -> zone.drawLoot("pouch", player)))
        .containsOnlyKeys("gold", "herb");
    assertThat(game.<Map<String, Long>>ask((zone, _) -> zone.drawLoot("pouch", null)))
        .containsOnlyKeys("gold");
    assertThat(game.outputs(Output.Commit.class)).isEmpty();
  }

  @Test
  void aDropIsSeenByItsOwnerOrByAllAndIsMintedWhenItIsPickedUp() {
    Performer other = game.join("Friend", 1, 1);
    game.run(
        (zone, player) -> {
          zone.drop(player.position(), "gold", 7, player);
          zone.drop(player.position(), "herb", 2, null);
        });
    game.pass(1);
    assertThat(dropsSeenBy(game.hero())).hasSize(2);
    assertThat(dropsSeenBy(other)).hasSize(1);
    assertThat(game.clerk().vault().ledger()).isEmpty();
    for (int drop : dropsSeenBy(game.hero())) {
      game.hero().act(Action.newBuilder().setPickUp(PickUp.newBuilder().setDrop(drop)));
    }
    assertThat(List.of(game.owned("gold"), game.owned("herb"))).containsExactly(7L, 2L);
  }

  private static void spendAll(Entity player) {
    String goods = player.count("gold") > 0 ? "gold" : "herb";
    player.take(goods, player.count(goods));
  }

  static List<Integer> dropsSeenBy(Performer player) {
    return player.heard().stream()
        .flatMap(message -> message.getDrops().getDropsList().stream())
        .map(Drops.Drop::getId)
        .distinct()
        .toList();
  }

  static Entity friend(Zone zone) {
    return zone.players().get(1);
  }
}
