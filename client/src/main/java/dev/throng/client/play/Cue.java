package dev.throng.client.play;

import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something to show for a moment, such as a swing or a number.
 *
 * @param source an entity's id; like the target, 0 for nobody or for someone hidden
 * @param cause the ability or effect
 * @param absorbed what a shield took, beside the amount
 * @param point where an ability is aimed, unless at a target or at its user
 * @param length of a cast, or of a projectile's flight
 * @param radius of an ability's area, which is a cone if it has degrees and a line if it has a
 *     width
 */
public record Cue(
    Kind kind,
    int source,
    int target,
    String cause,
    String school,
    int amount,
    int absorbed,
    boolean critical,
    @Nullable Point point,
    Duration length,
    double radius,
    int degrees,
    double width) {

  /** What happened. */
  public enum Kind {
    CAST_STARTED,
    INTERRUPTED,
    USED,
    DAMAGED,
    HEALED,
    EVADED,
    DIED,
    LEVELLED_UP
  }

  /** In metres. */
  public record Point(double x, double y, double z) {}

  /** Empty if its kind is newer than this SDK. */
  static Optional<Cue> of(dev.throng.protocol.message.Cue it) {
    return Arrays.stream(Kind.values())
        .filter(kind -> kind.name().equals(it.getKind().name()))
        .findFirst()
        .map(kind -> of(kind, it));
  }

  private static Cue of(Kind kind, dev.throng.protocol.message.Cue it) {
    var at = it.getPoint();
    return new Cue(
        kind,
        it.getSource(),
        it.getTarget(),
        it.getCause(),
        it.getSchool(),
        it.getAmount(),
        it.getAbsorbed(),
        it.getCritical(),
        it.hasPoint()
            ? new Point(at.getX() / 1000.0, at.getY() / 1000.0, at.getZ() / 1000.0)
            : null,
        Moment.span(it.getTicks()),
        it.getRadius() / 1000.0,
        it.getDegrees(),
        it.getWidth() / 1000.0);
  }
}
