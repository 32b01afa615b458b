package dev.throng.cli.map;

import dev.throng.content.importer.Engine;
import dev.throng.content.importer.ImportOptions;
import dev.throng.content.importer.ImportOptions.ByteOrder;
import dev.throng.content.importer.ImportOptions.Dimensions;
import dev.throng.content.importer.ImportOptions.FirstRow;
import dev.throng.content.importer.ImportOptions.Origin;
import dev.throng.content.importer.ImportOptions.Unit;
import dev.throng.content.importer.ImportOptions.Xyz;
import dev.throng.content.level.Heightfield.Diagonal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that say how to read a file. */
final class ImportFlags {
  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description =
          "urho3d, unity or unreal: whose heightmap this is, or whose axes an OBJ file is in.")
  @Nullable Engine engine;

  @Option(
      names = "--spacing",
      paramLabel = "X,Y,Z",
      converter = Lengths.class,
      description = "Urho3D: the terrain's Vertex Spacing. Default: 1,0.25,1.")
  @Nullable Xyz spacing;

  @Option(
      names = "--patch",
      paramLabel = "N",
      converter = Count.class,
      description = "Urho3D: the terrain's Patch Size. Default: 32.")
  @Nullable Integer patch;

  @Option(names = "--smooth", description = "Urho3D: the terrain has Smooth Height Map on.")
  boolean smooth;

  @Option(
      names = "--size",
      paramLabel = "X,Y,Z",
      converter = Lengths.class,
      description = "Unity: the terrain's width, height and length, in metres.")
  @Nullable Xyz size;

  @Option(
      names = "--scale",
      paramLabel = "X,Y,Z",
      converter = Lengths.class,
      description = "Unreal: the landscape's Scale, with Z up. Default: 100,100,100.")
  @Nullable Xyz scale;

  @Option(
      names = "--resources",
      paramLabel = "DIR",
      description = "Where the files are that a scene or mesh refers to. May be repeated.")
  List<Path> resources = new ArrayList<>();

  @Option(
      names = "--origin",
      paramLabel = "WHERE",
      converter = Origins.class,
      description = "Heightmaps: corner or centre. Default: centre for Urho3D, else corner.")
  @Nullable Origin origin;

  @Option(
      names = "--first-row",
      paramLabel = "END",
      description =
          "Heightmaps: low or high, along the engine's Z (Unreal: Y). Default: high for Urho3D, else low.")
  @Nullable FirstRow firstRow;

  @Option(
      names = "--diagonal",
      paramLabel = "WHICH",
      description =
          "Heightmaps: cells split from (0,0) to (1,1), main, or the other way, anti. Default: anti for Urho3D, else main.")
  @Nullable Diagonal diagonal;

  @Option(
      names = "--byte-order",
      paramLabel = "ORDER",
      description = "RAW: little (Unity's Windows) or big (its Mac). Default: little.")
  @Nullable ByteOrder byteOrder;

  @Option(
      names = "--bits",
      paramLabel = "N",
      converter = Bits.class,
      description = "RAW: 8 or 16. Default: whichever fits the file.")
  @Nullable Integer bits;

  @Option(
      names = "--dimensions",
      paramLabel = "W,H",
      converter = Sides.class,
      description = "RAW: samples in a row, and rows. Default: the square that fits the file.")
  @Nullable Dimensions dimensions;

  @Option(
      names = "--unit",
      paramLabel = "UNIT",
      description = "OBJ: m, cm or mm. Default: cm for Unreal, else m.")
  @Nullable Unit unit;

  ImportOptions toOptions() {
    return new ImportOptions(
        engine,
        spacing,
        patch,
        smooth,
        size,
        scale,
        new ImportOptions.Layout(origin, firstRow, diagonal),
        new ImportOptions.Raw(byteOrder, bits, dimensions),
        unit,
        resources);
  }

  private static void require(boolean valid, String text, String wanted) {
    if (!valid) {
      throw new TypeConversionException("'" + text + "' is not " + wanted);
    }
  }

  static final class Lengths implements ITypeConverter<Xyz> {
    @Override
    public Xyz convert(String text) {
      Triple t = new Triple.Converter().convert(text);
      require(t.x() > 0 && t.y() > 0 && t.z() > 0, text, "three numbers above zero");
      return new Xyz(t.x(), t.y(), t.z());
    }
  }

  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      require(text.matches("[1-9]\\d{0,8}"), text, "a whole number above zero");
      return Integer.valueOf(text);
    }
  }

  static final class Bits implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      require(text.equals("8") || text.equals("16"), text, "8 or 16");
      return Integer.valueOf(text);
    }
  }

  static final class Sides implements ITypeConverter<Dimensions> {
    @Override
    public Dimensions convert(String text) {
      Matcher sides = Pattern.compile("(\\d{1,9}) ?[,x] ?(\\d{1,9})").matcher(text);
      require(sides.matches(), text, "two whole numbers such as 1009,505");
      return new Dimensions(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }
  }

  static final class Origins implements ITypeConverter<Origin> {
    @Override
    public Origin convert(String text) {
      require(text.matches("(?i)corner|centre|center"), text, "corner or centre");
      return text.equalsIgnoreCase("corner") ? Origin.CORNER : Origin.CENTRE;
    }
  }
}
