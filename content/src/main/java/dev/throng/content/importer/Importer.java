package dev.throng.content.importer;

import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.Place;
import dev.throng.content.importer.ImportOptions.Flag;
import dev.throng.content.importer.ImportOptions.Xyz;
import dev.throng.content.level.Heightfield;
import dev.throng.content.level.Level;
import dev.throng.content.level.LevelFile;
import dev.throng.content.level.OutOfWorldException;
import dev.throng.content.level.Triangles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a level from a file. */
public final class Importer {
  private Importer() {}

  /** Reads a file that a map names: a baked level, or a mesh or scene that needs no options. */
  public static Level load(Path file) throws DocumentException {
    return read(new Source(file, ImportListener.NONE), Optional.empty());
  }

  /** Imports a file. An option that means nothing for it is a fault, as is one that it lacks. */
  public static Level read(Path file, ImportOptions options, ImportListener listener)
      throws DocumentException {
    return read(new Source(file, listener), Optional.of(options));
  }

  private static Level read(Source source, Optional<ImportOptions> given) throws DocumentException {
    ImportOptions options = given.orElse(ImportOptions.NONE);
    try {
      Format format = Format.of(source);
      if (format.isHeightmap() && given.isEmpty()) {
        throw source.fault(
            "a heightmap does not say how large it is; bake it with 'throng map import'");
      }
      refuseStrayFlags(source, format, options);
      return switch (format) {
        case PNG, RAW ->
            new Level(Optional.of(terrain(source, format, options)), Triangles.NONE, List.of());
        case GLTF, GLB -> Gltf.read(source, options, format == Format.GLB);
        case OBJ -> Obj.read(source, options);
        case URHO3D_SCENE -> UrhoScene.read(source, options);
        case BAKED -> LevelFile.read(source.file());
      };
    } catch (OutOfWorldException e) {
      throw source.fault(e.getMessage() + "; check the file's units and scale");
    } catch (AccessDeniedException e) {
      throw source
          .with(Path.of(String.valueOf(e.getFile())))
          .fault("this user may not read the file");
    } catch (IOException e) {
      throw source.fault("the file cannot be read: " + e.getMessage());
    }
  }

  private static void refuseStrayFlags(Source source, Format format, ImportOptions options)
      throws DocumentException {
    Engine engine = options.engine();
    if (format == Format.URHO3D_SCENE && engine != null && engine != Engine.URHO3D) {
      throw source.fault("an XML scene is Urho3D's; from " + engine.title() + ", export glTF");
    }
    String what =
        format.isHeightmap() && engine != null ? "one for " + engine.title() : format.title;
    List<Fault> stray =
        options.given().stream()
            .filter(flag -> !applies(flag, format, options))
            .map(
                flag ->
                    new Fault(
                        new Place.InFile(source.file(), 0),
                        "%s is for %s, and this is %s"
                            .formatted(flag, flag.purpose, isEngines(flag) ? what : format.title)))
            .toList();
    if (!stray.isEmpty()) {
      throw new DocumentException(stray);
    }
  }

  private static boolean isEngines(Flag flag) {
    return Stream.of(Engine.values()).anyMatch(engine -> engine.flags().contains(flag));
  }

  private static boolean applies(Flag flag, Format format, ImportOptions options) {
    return switch (flag) {
      case ENGINE -> format.isHeightmap() || format == Format.OBJ || format == Format.URHO3D_SCENE;
      case SPACING, PATCH, SMOOTH, SIZE, SCALE ->
          format.isHeightmap()
              && (options.engine() == null || options.engine().flags().contains(flag));
      case ORIGIN, FIRST_ROW, DIAGONAL -> format.isHeightmap();
      case BYTE_ORDER, BITS, DIMENSIONS -> format == Format.RAW;
      case UNIT -> format == Format.OBJ;
      case RESOURCES -> !format.isHeightmap() && format != Format.BAKED;
    };
  }

  private static Heightfield terrain(Source source, Format format, ImportOptions options)
      throws IOException, DocumentException {
    Engine engine = engineOf(source, format, options);
    Xyz size =
        switch (engine) {
          case URHO3D -> requireNonNullElse(options.spacing(), Heightmap.URHO3D_SPACING);
          case UNITY -> options.size();
          case UNREAL -> requireNonNullElse(options.scale(), Heightmap.UNREAL_SCALE);
        };
    if (size == null) {
      throw source.fault(
          "a Unity heightmap needs --size X,Y,Z: the terrain's width, height and length in metres");
    }
    Samples samples =
        format == Format.PNG
            ? PngSamples.read(source, engine)
            : RawSamples.read(source, engine, options.raw());
    if (engine == Engine.UNREAL && options.scale() == null) {
      source.warn("no --scale was given, so it is Unreal's default of 100,100,100");
    }
    if (engine == Engine.URHO3D && options.spacing() == null) {
      source.warn("no --spacing was given, so it is Urho3D's default of 1,0.25,1");
    }
    Heightmap heightmap = new Heightmap(source, engine, samples, options.layout());
    return switch (engine) {
      case URHO3D ->
          heightmap.asUrho3d(
              size, requireNonNullElse(options.patch(), Heightmap.URHO3D_PATCH), options.smooth());
      case UNITY -> heightmap.asUnity(size);
      case UNREAL -> heightmap.asUnreal(size);
    };
  }

  private static Engine engineOf(Source source, Format format, ImportOptions options)
      throws DocumentException {
    List<Engine> engines =
        options.engine() == null ? options.impliedEngines().toList() : List.of(options.engine());
    if (engines.size() != 1) {
      throw source.fault(
          "each engine reads a heightmap differently; give "
              + (format == Format.PNG ? "--engine urho3d with --spacing, " : "")
              + "--engine unity with --size, or --engine unreal with --scale");
    }
    if (format == Format.RAW && engines.getFirst() == Engine.URHO3D) {
      throw source.fault("Urho3D reads no RAW files; give --engine unity or --engine unreal");
    }
    return engines.getFirst();
  }
}
