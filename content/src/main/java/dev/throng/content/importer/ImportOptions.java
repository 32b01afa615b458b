package dev.throng.content.importer;

import dev.throng.content.level.Heightfield.Diagonal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a file does not say about itself. Each component is the flag of that name, in the engine's
 * own axes, and null where it was not given.
 */
public record ImportOptions(
    @Nullable Engine engine,
    @Nullable Xyz spacing,
    @Nullable Integer patch,
    boolean smooth,
    @Nullable Xyz size,
    @Nullable Xyz scale,
    Layout layout,
    Raw raw,
    @Nullable Unit unit,
    List<Path> resources) {

  public static final ImportOptions NONE =
      new ImportOptions(
          null,
          null,
          null,
          false,
          null,
          null,
          new Layout(null, null, null),
          new Raw(null, null, null),
          null,
          List.of());

  /** A length along each axis. */
  public record Xyz(double x, double y, double z) {}

  /** How a heightmap lies on the ground. */
  public record Layout(
      @Nullable Origin origin, @Nullable FirstRow firstRow, @Nullable Diagonal diagonal) {}

  /** How to read a heightmap that has no header. */
  public record Raw(
      @Nullable ByteOrder byteOrder, @Nullable Integer bits, @Nullable Dimensions dimensions) {}

  /** In samples. */
  public record Dimensions(int width, int height) {}

  /** Where a heightmap has the origin: at its lowest corner, or in its middle. */
  public enum Origin {
    CORNER,
    CENTRE
  }

  /** At which end of the engine's second horizontal axis a file's first row lies. */
  public enum FirstRow {
    LOW,
    HIGH
  }

  /** Of 16-bit samples. */
  public enum ByteOrder {
    LITTLE,
    BIG
  }

  /** Of an OBJ file's coordinates. */
  public enum Unit {
    M(1),
    CM(0.01),
    MM(0.001);

    final double metres;

    Unit(double metres) {
      this.metres = metres;
    }
  }

  /** The flags that were given. */
  List<Flag> given() {
    List<Flag> given = new ArrayList<>();
    for (Flag flag : Flag.values()) {
      Object value =
          switch (flag) {
            case ENGINE -> engine;
            case SPACING -> spacing;
            case PATCH -> patch;
            case SMOOTH -> smooth ? flag : null;
            case SIZE -> size;
            case SCALE -> scale;
            case ORIGIN -> layout.origin;
            case FIRST_ROW -> layout.firstRow;
            case DIAGONAL -> layout.diagonal;
            case BYTE_ORDER -> raw.byteOrder;
            case BITS -> raw.bits;
            case DIMENSIONS -> raw.dimensions;
            case UNIT -> unit;
            case RESOURCES -> resources.isEmpty() ? null : resources;
          };
      if (value != null) {
        given.add(flag);
      }
    }
    return given;
  }

  /** The engines whose own flags were given. */
  Stream<Engine> impliedEngines() {
    List<Flag> given = given();
    return Stream.of(Engine.values()).filter(e -> e.flags().stream().anyMatch(given::contains));
  }

  /** An option, and what it is for. */
  enum Flag {
    ENGINE("files in an engine's own coordinates"),
    SPACING("Urho3D heightmaps"),
    PATCH("Urho3D heightmaps"),
    SMOOTH("Urho3D heightmaps"),
    SIZE("Unity heightmaps"),
    SCALE("Unreal heightmaps"),
    ORIGIN("heightmaps"),
    FIRST_ROW("heightmaps"),
    DIAGONAL("heightmaps"),
    BYTE_ORDER("RAW heightmaps"),
    BITS("RAW heightmaps"),
    DIMENSIONS("RAW heightmaps"),
    UNIT("OBJ files"),
    RESOURCES("Urho3D scenes, glTF and OBJ files");

    final String purpose;

    Flag(String purpose) {
      this.purpose = purpose;
    }

    @Override
    public String toString() {
      return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
