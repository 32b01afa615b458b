package dev.throng.content.scenario;

import dev.throng.content.document.Shape;
import dev.throng.content.document.Spelt;
import dev.throng.content.scenario.ScenarioFile.Assignment;
import dev.throng.engine.map.Copies;
import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Activity;
import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.rules.Recipe;
import dev.throng.engine.rules.Schedule;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.protocol.message.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that happens. It has one {@link Verb}'s key, and any of the keys that go with that. */
public record Step(
    @Nullable Where goTo,
    @Refers(Ability.class) @Nullable String use,
    @Nullable String fight,
    @Nullable String talk,
    @Nullable String choose,
    @Nullable String interact,
    @Refers(Quest.class) @Nullable String abandon,
    @Refers(MessageKind.class) @Nullable String send,
    @Nullable String respawn,
    @Nullable Duration relog,
    @Nullable String leaveInstance,
    @Range(min = 1, max = Copies.MOST_LAYERS) @Nullable Integer switchLayer,
    @Refers(Activity.class) @Nullable String embark,
    @Nullable String pickUp,
    @Refers(Item.class) @Nullable String wear,
    @Refers(Item.class) @Nullable String takeOff,
    @Refers(Item.class) @Nullable String useItem,
    @Refers(Item.class) @Nullable Map<String, Long> discard,
    @Nullable Space expand,
    @Refers(Item.class) @Nullable Map<String, Long> buy,
    @Refers(Item.class) @Nullable Map<String, Long> sell,
    @Refers(Item.class) @Nullable String buyBack,
    @Nullable String repair,
    @Refers(Recipe.class) @Nullable String craft,
    @Refers(Item.class) @Nullable String enhance,
    @Refers(Goods.class) @Nullable Map<String, Long> deposit,
    @Refers(Goods.class) @Nullable Map<String, Long> withdraw,
    @Refers(Goods.class) @Nullable Map<String, Long> trade,
    @Refers(Goods.class) @Nullable Map<String, Long> mail,
    @Nullable String takeMail,
    @Nullable String write,
    @Nullable String command,
    @Spelt("wait") @Nullable Duration pause,
    @Nullable Where teleport,
    @Refers(NpcKind.class) @Nullable String spawn,
    @Nullable String clear,
    @Range(min = 0, max = Amount.MOST) @Nullable Double damage,
    @Refers(Effect.class) @Nullable String apply,
    @Nullable Assignment set,
    @Refers(Schedule.class) @Nullable String skipTo,
    @Nullable String broadcast,
    @Refers(Goods.class) @Nullable Map<String, Long> give,
    @Nullable String block,
    @Nullable Expectation expect,
    @Nullable String by,
    @Nullable String target,
    @Nullable Where at,
    @Nullable String called,
    @Refers(Ability.class) @Nullable List<String> using,
    @Nullable Expectation until,
    @Nullable Map<String, String> fields,
    @Nullable String data,
    @Nullable String with,
    @Spelt("for") @Refers(Goods.class) @Nullable Map<String, Long> inReturn,
    @Nullable String to,
    @Nullable TextUse as,
    @Nullable String channel,
    @Nullable String reads,
    @Nullable Verdict verdict,
    @Nullable Duration within,
    @Range(min = 1, max = 1_000) @Nullable Integer times) {
  /** Stands for every drop, item or letter. */
  static final String ALL = "all";

  /** What can be expanded. */
  public enum Space {
    BAG,
    BANK
  }

  /** The player who takes it, unless that is the first. */
  @Nullable String doer() {
    return respawn != null ? respawn : leaveInstance != null ? leaveInstance : by;
  }

  /** The keys that it has. */
  List<String> keys() {
    return Shape.givenKeys(this);
  }

  List<Verb> verbs() {
    List<String> keys = keys();
    return Stream.of(Verb.values()).filter(verb -> keys.contains(verb.key)).toList();
  }
}
