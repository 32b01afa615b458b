package dev.throng.engine.party;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.map.Destination;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.rules.Activity;
import dev.throng.engine.story.Story;
import dev.throng.engine.travel.Travel;
import dev.throng.protocol.message.Verdict;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The journeys that a player makes for its party: to its leader, and to an activity. */
public final class Outings implements Part {
  /** Asks which activities a player may not do. */
  public record Vet() implements Question<Bars> {}

  /** By activity, a sentence that says why not. */
  public record Bars(Map<String, String> refusals) {}

  /** Sends a player to its party's instance for an activity; {@code ALREADY} if it is there. */
  public record Embark(String activity) implements Question<Ruling> {}

  /** Sends a player to another layer, on the terms of any such change. */
  public record Follow(int layer) implements Question<Ruling> {}

  private final transient Stage stage;
  private final transient Story story;
  private final transient Travel travel;

  public Outings(Stage stage, Story story, Travel travel) {
    this.stage = stage;
    this.story = story;
    this.travel = travel;
  }

  @Override
  public String name() {
    return "outings";
  }

  @Override
  public @Nullable Object answer(Actor player, Question<?> question) {
    return switch (question) {
      case Vet _ -> vet(player);
      case Embark(String activity) ->
          travel.isUnderWay(player) ? Travel.ON_THE_WAY : embark(player, activity);
      case Follow(int layer) ->
          travel.isUnderWay(player) ? Travel.ON_THE_WAY : travel.switchLayer(player, layer);
      default -> null;
    };
  }

  private Bars vet(Actor player) {
    var refusals = new TreeMap<String, String>();
    for (Activity activity : stage.rules().activities().values()) {
      GameMap map = mapOf(activity);
      if (!story.holds(player, activity.requires())) {
        refusals.put(activity.id(), activity.refusal());
      } else if (!story.holds(player, map.admission().requires())) {
        refusals.put(activity.id(), map.admission().refusal());
      }
    }
    return new Bars(refusals);
  }

  private Ruling embark(Actor player, String id) {
    Activity activity = stage.rules().activities().get(id);
    if (activity == null) {
      return new Ruling.Refused(Verdict.UNKNOWN, "That activity is no longer there.");
    } else if (travel.isInPartysInstance(player) && stage.game().map().isCalled(activity.map())) {
      return new Ruling.Refused(Verdict.ALREADY, "You are there already.");
    } else if (!story.holds(player, activity.requires())) {
      return new Ruling.Refused(Verdict.NOT_PERMITTED, activity.refusal());
    }
    return travel.wish(
        player,
        new Destination.ToInstance(
            mapOf(activity).name(),
            Objects.requireNonNullElse(activity.to(), ""),
            "",
            Stored.of(activity.parameters()).fields()));
  }

  private GameMap mapOf(Activity activity) {
    return stage.game().mapCalled(activity.map()).orElseThrow();
  }
}
