package dev.throng.content.rehearsal.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Game;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.goods.Transfer;
import dev.throng.protocol.message.Action;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Actions with every field filled at random, while the rules change under them, the store stalls
 * and refuses, and players come and go. The zone must run on, and the books must balance.
 */
class MayhemTests extends Crossroads {
  private static final String GAME =
      """
      combat: {linger: 0s, respawnDelay: 0s}
      attributes: {might: {name: Might}}
      gearSlots: {hand: {name: Hand}}
      enhancements: {forge: {steps: [{chance: 50, failure: destroy, cost: {gold: 1}}]}}
      loot: {prize: {each: [{item: herb, max: 9}, {item: sword, chance: 50}, {item: gold, max: 90}]}}
      recipes: {box: {name: Box, needs: {herb: 1, gold: 200}, makes: {box: 1}}}
      vendors: {stall: {repairs: 10, sells: {sword: {price: {gold: 9}}}}}
      npcs: {pedlar: {name: Pedlar, vendor: stall, invulnerable: true}}
      interactables: {chest: {name: Chest, type: chest, reset: 1s, reward: {loot: prize}}}
      quests:
        tithe:
          name: Tithe
          repeatable: true
          stages: [{id: get, text: Get, collect: herb, count: 7}]
          reward: {loot: prize}
      classes: {monk: {name: Monk, items: {gold: 500, herb: 2, sword: 2, box: 9}}}
      economy: {bag: {slots: %d}, bank: {slots: %<d}, wear: {onHit: 100}}
      currencies: {gold: {name: Gold, %s}, %s}
      items:
        box: {name: Box, stack: 9, use: {loot: prize}}
        sword: {name: Sword, value: {gold: 2}, %s}
        %s
      """;
  private static final List<String> VERSIONS =
      List.of(
          GAME.formatted(
              6,
              "max: 9000",
              "gems: {name: Gems}",
              "slots: [hand], durability: 3, enhancement: forge, binding: equip",
              "herb: {name: Herb, stack: 9, value: {gold: 1}}"),
          GAME.formatted(
              4,
              "max: 600, owner: family, formerly: [gems]",
              "herb: {name: Herb}",
              "stack: 3",
              "pelt: {name: Pelt, stack: 2}"),
          GAME.formatted(
              5,
              "tradable: false",
              "honour: {name: Honour}",
              "slots: [hand]",
              "herb: {name: Herb, formerly: [pelt]}"));
  private static final String MAP =
      """
      objects: [{name: chest, kind: chest, x: 0, z: 2, width: 0.4, height: 0.4, depth: 0.4}]
      spawners: [{npc: pedlar, x: 2, z: 0}]
      """;
  private static final List<String> GOODS = List.of("gold", "herb", "sword", "box", "gems", "pelt");

  private static final List<String> REASONS =
      List.of("bank", "craft", "loot", "mail", "quest", "refit", "reward", "sell", "use");
  private static final int TICKS_IN_A_ROUND = 600;
  private static final int MOST_ROUNDS = 10;

  private final Map<Integer, Integer> sent = new HashMap<>();
  private Random random;
  private List<Game> games;

  @ParameterizedTest
  @ValueSource(longs = 1)
  void nothingStopsTheZoneAndEachActionIsAnsweredOnce(long seed) {
    random = new Random(seed);
    Plugin plugin =
        handlers ->
            handlers.on(Event.Gained.class, "herb", (_, it) -> it.player().startQuest("tithe"));
    List<TestGame> versions =
        VERSIONS.stream()
            .map(rules -> TestGame.withRules(rules).onMap(MAP).scriptedBy(plugin))
            .toList();
    games = versions.stream().map(version -> version.readIn(folder)).toList();
    start(versions.getFirst());
    List<Performer> players = List.of(join("Ann").performer, join("Bob").performer);
    dealers.clear();
    npc("pedlar");
    clerk().refuse(_ -> random.nextInt(60) == 0);
    // Each new kind of action shifts every roll, so it plays until each kind of change has come up.
    for (int round = 0; round < MOST_ROUNDS && !reasons().containsAll(REASONS); round++) {
      for (int tick = 0; tick < TICKS_IN_A_ROUND; tick++) {
        play(players);
      }
    }
    clerk().refuse(_ -> false);
    clerk().resume();
    pass(3);

    sent.forEach(
        (id, count) -> {
          List<Integer> answered =
              outputs(Output.Tell.class).stream()
                  .filter(told -> told.entityId() == id && told.message().hasActionResult())
                  .map(told -> told.message().getActionResult().getNumber())
                  .toList();
          assertThat(new HashSet<>(answered)).hasSameSizeAs(answered);
          if (rehearsal.world().actor(id) != null) {
            assertThat(answered).hasSize(count);
          }
        });
    assertThat(reasons()).containsAll(REASONS);
  }

  private List<String> reasons() {
    return vault().ledger().stream().map(Transfer::reason).distinct().toList();
  }

  private void play(List<Performer> players) {
    for (Performer player : players) {
      if (!player.isPresent()) {
        clerk().resume();
        rehearsal.tick();
        player.enter();
      }
    }
    Performer player = players.get(random.nextInt(2));
    if (player.isPresent()) {
      for (int i = 0; i < 8; i++) {
        player.send(anyAction());
        sent.merge(player.actor().id(), 1, Integer::sum);
      }
      upset(player);
    }
    rehearsal.tick();
  }

  private void upset(Performer player) {
    int id = player.actor().id();
    switch (random.nextInt(100)) {
      case 0 -> clerk().stall();
      case 1, 2, 3, 4, 5 -> clerk().resume();
      case 6 -> rehearsal.submit(new Input.Leave(id));
      case 7, 8 -> rehearsal.reload(pick(games));
      case 9, 10 -> rehearsal.world().direct(zone -> zone.entityByClientId(id).damage(30, null));
      case 11, 12, 13, 14, 15, 16 -> {
        var known = new ArrayList<>(rehearsal.world().game().rules().goodsIds());
        String goods = pick(known);
        int how = random.nextInt(3);
        rehearsal.direct(
            zone -> {
              var entity = zone.entityByClientId(id);
              switch (how) {
                case 0 -> entity.grant(goods, 2);
                case 1 -> entity.mail("Gift", "", Map.of(goods, 2L));
                default -> zone.drop(entity.position(), goods, 1, null);
              }
            });
      }
      default -> {}
    }
  }

  private Action.Builder anyAction() {
    Action.Builder action = Action.newBuilder();
    fill(action, pick(Action.getDescriptor().getOneofs().getFirst().getFields()));
    return action;
  }

  private void fill(Message.Builder message, FieldDescriptor field) {
    if (field.isMapField()) {
      return;
    } else if (!field.isRepeated()) {
      message.setField(field, valueOf(message, field));
      return;
    }
    for (int left = random.nextInt(3); left > 0; left--) {
      message.addRepeatedField(field, valueOf(message, field));
    }
  }

  private Object valueOf(Message.Builder parent, FieldDescriptor field) {
    return switch (field.getJavaType()) {
      case INT -> (int) numberFor(field.getName());
      case LONG -> numberFor(field.getName());
      case FLOAT -> 1f;
      case DOUBLE -> 1d;
      case BOOLEAN -> random.nextBoolean();
      case BYTE_STRING -> ByteString.EMPTY;
      case ENUM ->
          random.nextBoolean()
              ? field.getEnumType().getValues().getFirst()
              : pick(field.getEnumType().getValues());
      case STRING ->
          switch (field.getName()) {
            case "to" -> pick(List.of("Ann", "Bob"));
            case "gear" -> "hand";
            case "object" -> "chest";
            case "recipe" -> "box";
            case "item" -> random.nextInt(5) == 0 ? pick(GOODS) : "";
            default -> pick(GOODS);
          };
      case MESSAGE -> {
        Message.Builder child = parent.newBuilderForField(field);
        for (FieldDescriptor each : field.getMessageType().getFields()) {
          if (random.nextInt(10) > 0) {
            fill(child, each);
          }
        }
        yield child.build();
      }
    };
  }

  private long numberFor(String field) {
    if (random.nextInt(20) == 0) {
      return pick(List.of(-1L, (long) Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE));
    }
    return switch (field) {
      case "npc" -> rehearsal.npcs("pedlar").getFirst().id();
      case "count", "times" -> random.nextInt(3) == 0 ? 2 : 1;
      case "id", "from", "receipt" -> 0;
      case "drop" -> random.nextInt(40);
      case "letter" -> {
        var letters = vault().mailbox(1 + random.nextInt(2));
        yield letters.isEmpty() ? 0 : pick(letters).id();
      }
      default -> random.nextInt(6);
    };
  }

  private <T> T pick(List<T> some) {
    return some.get(random.nextInt(some.size()));
  }
}
