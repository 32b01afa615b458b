package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says in words why a player cannot act, or cannot be served. */
public final class Refusals {
  private Refusals() {}

  /** The dead and the stunned can tidy their bags, and do nothing else with goods. */
  public static Ruling.@Nullable Refused ifUnfit(Actor player) {
    if (!player.isAlive()) {
      return of(Verdict.DEAD);
    }
    return player.pace().frozen() ? of(Verdict.STUNNED) : null;
  }

  /** For a service that is to be had by some kinds of NPC or, if there are none, anywhere. */
  public static Ruling.@Nullable Refused unlessAt(
      Story story, Actor player, int npc, List<String> kinds) {
    return kinds.isEmpty()
        ? ifUnfit(player)
        : unlessBy(story, player, npc, kind -> kinds.contains(kind.id()));
  }

  public static Ruling.@Nullable Refused unlessBy(
      Story story, Actor player, int npc, Predicate<NpcKind> serves) {
    Verdict verdict = story.visit(player, npc, serves);
    return switch (verdict) {
      case ACCEPTED -> null;
      case NO_TARGET -> new Ruling.Refused(verdict, "Nobody who does that is here.");
      case WRONG_TARGET -> new Ruling.Refused(verdict, "They do not do that.");
      default -> of(verdict);
    };
  }

  /** Null if the player has the level and the class to wear or use an item. */
  static Ruling.@Nullable Refused unlessQualified(Actor player, Item item) {
    if (player.level() < item.level()) {
      return new Ruling.Refused(
          Verdict.UNAVAILABLE, item.name() + " needs level " + item.level() + ".");
    } else if (!item.classes().isEmpty() && !item.classes().contains(player.kind())) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, item.name() + " is not for your class.");
    }
    return null;
  }

  public static Ruling.Refused gone() {
    return new Ruling.Refused(Verdict.UNKNOWN, "The game no longer has that item.");
  }

  static Ruling.Refused of(Verdict verdict) {
    return new Ruling.Refused(
        verdict,
        switch (verdict) {
          case DEAD -> "You are dead.";
          case STUNNED -> "You are stunned.";
          case ROOTED -> "You cannot move.";
          case CASTING -> "You are casting.";
          case NOT_READY -> "That is not ready yet.";
          case CANNOT_PAY -> "You cannot pay its cost.";
          case NO_TARGET -> "That needs a target.";
          case WRONG_TARGET -> "That cannot be used on them.";
          case OUT_OF_RANGE -> "You are too far away.";
          case NO_LINE_OF_SIGHT -> "Something is in the way.";
          default -> "You cannot do that now.";
        });
  }
}
