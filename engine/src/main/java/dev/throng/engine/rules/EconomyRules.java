package dev.throng.engine.rules;

import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What holds for all goods.
 *
 * @param receipts how many sales can be bought back
 */
public record EconomyRules(
    Space bag,
    Space bank,
    @Refers(NpcKind.class) List<String> bankers,
    @Range(min = 0, max = 20) int receipts,
    Wear wear,
    Drops drops,
    @Range(min = 1, max = 200) double tradeRange,
    Mail mail) {
  public static final EconomyRules DEFAULT =
      new EconomyRules(
          Space.DEFAULT,
          Space.DEFAULT,
          List.of(),
          10,
          Wear.DEFAULT,
          Drops.DEFAULT,
          10,
          Mail.DEFAULT);

  /** A bag or a bank. Its expansions are bought in order. */
  public record Space(@Range(min = 0, max = Space.MOST) int slots, List<Expansion> expansions) {
    /** With every expansion. */
    public static final int MOST = 500;

    public static final Space DEFAULT = new Space(24, List.of());

    public int slotsAfter(int bought) {
      int total = slots;
      for (int i = 0; i < Math.min(bought, expansions.size()); i++) {
        total += expansions.get(i).slots();
      }
      return total;
    }
  }

  /** More slots. */
  public record Expansion(
      @Required @Range(min = 1, max = Space.MOST) int slots,
      @Refers(Goods.class) Map<String, Long> price) {
    public static final Expansion DEFAULT = new Expansion(1, Map.of());
  }

  /**
   * How worn items lose durability, in percentages.
   *
   * @param onHit the chance that a blow given or taken costs one of them a point
   * @param onDeath how much of its whole durability each loses
   */
  public record Wear(
      @Range(min = 0, max = 100) double onHit, @Range(min = 0, max = 100) double onDeath) {
    public static final Wear DEFAULT = new Wear(10, 10);
  }

  /** Loot that lies on the ground. Both times count from its fall. */
  public record Drops(Duration reserved, Duration expires, @Range(min = 1, max = 50) double range) {
    public static final Drops DEFAULT = new Drops(Duration.ofSeconds(30), Duration.ofMinutes(2), 4);
  }

  /**
   * Letters.
   *
   * @param at the kinds of NPC by whom they are sent and emptied; none for anywhere
   */
  public record Mail(
      @Refers(Currency.class) Map<String, Long> postage,
      Duration expires,
      @Refers(NpcKind.class) List<String> at) {
    public static final Mail DEFAULT = new Mail(Map.of(), Duration.ofDays(30), List.of());
  }
}
