package dev.throng.cli.map;

import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** An argument of the form X,Y,Z. */
record Triple(double x, double y, double z) {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  /**
   * A finite decimal number. Java alone would also take {@code NaN}, {@code 1f} and hexadecimal.
   */
  static double number(String text) {
    if (!NUMBER.matcher(text.strip()).matches() || Double.isInfinite(Double.parseDouble(text))) {
      throw new TypeConversionException("'" + text + "' is not a number such as -12.5");
    }
    return Double.parseDouble(text);
  }

  static final class Converter implements ITypeConverter<Triple> {
    @Override
    public Triple convert(String text) {
      String[] parts = text.split(",", -1);
      if (parts.length != 3) {
        throw new TypeConversionException("'" + text + "' is not three numbers such as 1,0.5,1");
      }
      return new Triple(number(parts[0]), number(parts[1]), number(parts[2]));
    }
  }
}
