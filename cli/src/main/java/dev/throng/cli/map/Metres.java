package dev.throng.cli.map;

import dev.throng.protocol.terrain.Bounds;
import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** People give and read metres, and the program holds millimetres. */
final class Metres implements ITypeConverter<Integer> {
  /** Exact, and with no trailing zeros or exponent. */
  static BigDecimal of(long mm) {
    BigDecimal metres = BigDecimal.valueOf(mm, 3).stripTrailingZeros();
    return metres.scale() < 0 ? metres.setScale(0) : metres;
  }

  static int millimetres(String metres) {
    double mm = Triple.number(metres) * 1_000;
    if (Math.abs(mm) > Bounds.HORIZONTAL_LIMIT_MM) {
      throw new TypeConversionException("'" + metres + "' is beyond the edge of the world");
    }
    return (int) Math.round(mm);
  }

  /** For a message. */
  static String span(Bounds area) {
    return "X from %s to %s and Z from %s to %s"
        .formatted(of(area.minX()), of(area.maxX()), of(area.minZ()), of(area.maxZ()));
  }

  @Override
  public Integer convert(String text) {
    return millimetres(text);
  }
}
