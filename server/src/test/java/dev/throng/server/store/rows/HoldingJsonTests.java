package dev.throng.server.store.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Receipt;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class HoldingJsonTests {
  public static final String AWKWARD =
      "\u0000 \ud83c \udf32🌲 \uffff0041 '\"\\u0000 {a,b} $1\r\nNULL";

  public static final Stack EXTREME =
      new Stack(
          "relic",
          1,
          true,
          new Unique(
              (1L << 53) - 1,
              new TreeMap<>(Map.of("least", Long.MIN_VALUE, "most", Long.MAX_VALUE)),
              Integer.MAX_VALUE,
              Integer.MAX_VALUE,
              new TreeMap<>(
                  Map.of(
                      AWKWARD,
                      AWKWARD.repeat(500),
                      "",
                      false,
                      "long",
                      Long.MIN_VALUE,
                      "round",
                      7.0,
                      "tiny",
                      Double.MIN_VALUE,
                      "zero",
                      -0.0))));

  @Test
  void storedShapeStaysAsItWasReleased() {
    String text =
        """
        {"v":1,"purse":{"gold":120},"stacks":{"bag:0":["potion",5],"bag:10":["cap",1,false,8],\
        "gear:hand":["sword",1,true,9,{"rolls":{"might":3},"wear":2,"enhancement":1,\
        "data":"{\\"a\\":1}"}],"bank:3":["token",2,true],"aside:0":["gone",4]},"expansions":1,\
        "receipts":[[["pelt",3],{"gold":6}],[["rag",1],{}]]}""";
    var plain = new Unique(8, new TreeMap<>(), 0, 0, new TreeMap<>());
    var fine =
        new Unique(9, new TreeMap<>(Map.of("might", 3L)), 2, 1, new TreeMap<>(Map.of("a", 1L)));
    Holding holding =
        Holding.EMPTY
            .withMoney("gold", 120)
            .with(Slot.of(Slot.Place.BAG, 0), Stack.of("potion", 5))
            .with(Slot.of(Slot.Place.BAG, 10), new Stack("cap", 1, false, plain))
            .with(Slot.gear("hand"), new Stack("sword", 1, true, fine))
            .with(Slot.of(Slot.Place.BANK, 3), Stack.of("token", 2).asBound())
            .with(Slot.of(Slot.Place.ASIDE, 0), Stack.of("gone", 4))
            .withExpansions(1)
            .withReceipts(
                List.of(
                    new Receipt(Stack.of("pelt", 3), new TreeMap<>(Map.of("gold", 6L))),
                    new Receipt(Stack.of("rag", 1), new TreeMap<>())));

    assertThat(HoldingJson.write(holding)).isEqualTo(text);
    assertThat(HoldingJson.read(text)).isEqualTo(holding);
    assertThat(HoldingJson.write(Holding.EMPTY)).isEqualTo("{\"v\":1}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[]",
        "{}",
        "{'v':2}",
        "{'v':1,'pets':[]}",
        "{'v':1,'purse':[]}",
        "{'v':1,'purse':{'gold':0}}",
        "{'v':1,'purse':{'gold':1.5}}",
        "{'v':1,'purse':{'gold':1,'gold':2}}",
        "{'v':1,'purse':{'gold':18446744073709551617}}",
        "{'v':1,'expansions':-1}",
        "{'v':1,'receipts':{}}",
        "{'v':1,'receipts':[[['a',1]]]}",
        "{'v':1,'stacks':{'belt:0':['a',1]}}",
        "{'v':1,'stacks':{'bag:x':['a',1]}}",
        "{'v':1,'stacks':{'bag:-1':['a',1]}}",
        "{'v':1,'stacks':{'bag:1':['a',1],'bag:01':['b',1]}}",
        "{'v':1,'stacks':{'bag:0':null}}",
        "{'v':1,'stacks':{'bag:0':['a']}}",
        "{'v':1,'stacks':{'bag:0':['a',1,'yes']}}",
        "{'v':1,'stacks':{'bag:0':['a',2,false,7]}}",
        "{'v':1,'stacks':{'bag:0':['a',1,false,0]}}",
        "{'v':1,'stacks':{'bag:0':['a',1,false,7,{'gems':1}]}}",
        "{'v':1,'stacks':{'bag:0':['a',1,false,7,{'data':'[]'}]}}",
        "{'v':1,'stacks':{'bag:0':['a',1,false,7,{},0]}}"
      })
  void whatIsNotWhollyUnderstoodIsDamaged(String text) {
    assertThatThrownBy(() -> HoldingJson.read(text.replace('\'', '"')))
        .isInstanceOf(HoldingJson.Damaged.class);
  }
}
