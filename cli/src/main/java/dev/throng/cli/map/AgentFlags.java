package dev.throng.cli.map;

import static java.util.Objects.requireNonNullElse;

import dev.throng.content.navigation.Resolution;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** Tries another body or other voxels than the game's own. */
final class AgentFlags {
  private static final int GENTLEST_DEGREES = 10;
  private static final int STEEPEST_DEGREES = 60;

  @Option(
      names = "--radius",
      paramLabel = "M",
      converter = Metres.class,
      description = "The body's radius. This and the next three default to game.yaml's.")
  @Nullable Integer radius;

  @Option(
      names = "--height",
      paramLabel = "M",
      converter = Metres.class,
      description = "The body's height.")
  @Nullable Integer height;

  @Option(
      names = "--step-height",
      paramLabel = "M",
      converter = Metres.class,
      description = "The highest ledge that it climbs.")
  @Nullable Integer stepHeight;

  @Option(
      names = "--max-slope",
      paramLabel = "DEGREES",
      converter = Degrees.class,
      description = "The steepest floor that it climbs.")
  @Nullable Double maxSlope;

  @Option(
      names = "--cell",
      paramLabel = "M",
      converter = Metres.class,
      description = "The width of the navmesh's voxels. Default: a third of the radius, or less.")
  @Nullable Integer cell;

  @Option(
      names = "--cell-height",
      paramLabel = "M",
      converter = Metres.class,
      description = "Their height. Default: 0.001.")
  @Nullable Integer cellHeight;

  /** Throws {@link IllegalArgumentException}, naming the flag, if one is out of range. */
  MovementRules applyTo(MovementRules rules) {
    Physique usual = rules.physique();
    int radiusMm = requireNonNullElse(radius, usual.radiusMm());
    int heightMm = requireNonNullElse(height, usual.heightMm());
    int stairMm = requireNonNullElse(stepHeight, usual.stairMm());
    check("--radius", radiusMm, Physique.MIN_RADIUS_MM, Physique.MAX_RADIUS_MM);
    check("--height", heightMm, Physique.MIN_HEIGHT_MM, Physique.MAX_HEIGHT_MM);
    check("--step-height", stairMm, Physique.MIN_STAIR_MM, (heightMm - 1) / 2);
    int slope = maxSlope == null ? usual.slopePerMille() : Physique.perMille(maxSlope);
    if (maxSlope != null && (maxSlope < GENTLEST_DEGREES || maxSlope > STEEPEST_DEGREES)) {
      throw new IllegalArgumentException(
          "--max-slope must be from %d to %d degrees"
              .formatted(GENTLEST_DEGREES, STEEPEST_DEGREES));
    } else if (slope > Physique.steepestPerMille(stairMm)) {
      throw new IllegalArgumentException("--max-slope is too steep for so low a --step-height");
    }
    return new MovementRules(
        rules.mode(),
        rules.walkMmPerSecond(),
        rules.runMmPerSecond(),
        rules.swimMmPerSecond(),
        rules.jumpMmPerTick(),
        rules.gravityMmPerTickSquared(),
        rules.allowanceTicks(),
        new Physique(radiusMm, heightMm, stairMm, slope));
  }

  Resolution resolutionFor(Physique physique) {
    Resolution usual = Resolution.of(physique);
    int cellMm = requireNonNullElse(cell, usual.cellMm());
    int cellHeightMm = requireNonNullElse(cellHeight, usual.cellHeightMm());
    check("--cell", cellMm, Resolution.MIN_CELL_MM, Resolution.MAX_CELL_MM);
    check("--cell-height", cellHeightMm, 1, Resolution.MAX_CELL_HEIGHT_MM);
    return new Resolution(cellMm, cellHeightMm);
  }

  private static void check(String flag, int mm, int least, int most) {
    if (mm < least || mm > most) {
      throw new IllegalArgumentException(
          "%s must be from %s to %s metres, not %s"
              .formatted(flag, Metres.of(least), Metres.of(most), Metres.of(mm)));
    }
  }

  static final class Degrees implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return Triple.number(text);
    }
  }
}
