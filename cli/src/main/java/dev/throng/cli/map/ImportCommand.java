package dev.throng.cli.map;

import dev.throng.content.MapFolder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Place;
import dev.throng.content.document.TextFile;
import dev.throng.content.importer.ImportListener;
import dev.throng.content.importer.Importer;
import dev.throng.content.level.Extent;
import dev.throng.content.level.Level;
import dev.throng.content.level.LevelFile;
import dev.throng.content.map.MapFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng map import}. */
@Command(
    name = "import",
    description = "Bake a heightmap, a mesh or a scene into a map folder.",
    sortOptions = false,
    abbreviateSynopsis = true,
    customSynopsis = "throng map import FILE --out DIR [OPTIONS]")
final class ImportCommand implements Callable<Integer> {
  private static final String MAP_FILE =
      """
      version: 1
      levels:
        - file: %s
      """
          .formatted(LevelFile.NAME);

  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "FILE",
      description =
          "A .png, .raw or .r16 heightmap, a .gltf, .glb or .obj mesh, or an Urho3D .xml scene.")
  Path file = Path.of("");

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The map folder, such as mygame/maps/town. A map.yaml that is there is kept.")
  Path folder = Path.of("");

  @Mixin ImportFlags flags = new ImportFlags();

  @Override
  public Integer call() throws IOException, DocumentException {
    PrintWriter err = spec.commandLine().getErr();
    List<Fault> warnings = new ArrayList<>();
    Optional<Path> authored = MapFile.FORMAT.findIn(folder);
    Level level;
    try (ProgressBar bar = new ProgressBar(err, "Importing");
        Output output = new Output()) {
      level = Importer.read(FileNames.existing(file), flags.toOptions(), listener(bar, warnings));
      output.folder(folder);
      Path baked = folder.resolve(LevelFile.NAME);
      Path draft =
          output.draft(
              baked, out -> LevelFile.write(level, out, done -> bar.show(0.7 + 0.2 * done)));
      if (authored.isEmpty()) {
        output.create(folder.resolve("map.yaml"), MAP_FILE);
      }
      output.finish(draft, baked);
      warnings.addAll(check(authored));
      bar.show(1);
    } finally {
      warnings.forEach(warning -> err.println("throng: warning: " + warning));
      err.flush();
    }
    report(level, authored);
    return 0;
  }

  private static ImportListener listener(ProgressBar bar, List<Fault> warnings) {
    return new ImportListener() {
      @Override
      public void progress(Stage stage, double fraction) {
        bar.show(stage == Stage.READING ? 0.5 * fraction : 0.5 + 0.2 * fraction);
      }

      @Override
      public void warn(Fault warning) {
        warnings.add(warning);
      }
    };
  }

  /** What would keep the map from being played, or from showing the level. */
  private List<Fault> check(Optional<Path> authored) {
    try {
      if (authored.isPresent()
          && !FileNames.fold(TextFile.read(authored.get())).contains(LevelFile.NAME)) {
        return List.of(
            new Fault(
                new Place.InFile(authored.get(), 0),
                "it does not name %1$s; under levels, add - file: %1$s".formatted(LevelFile.NAME)));
      }
      return MapFolder.read(folder).faults();
    } catch (DocumentException e) {
      return e.faults();
    }
  }

  private static String counted(int count, String thing) {
    return String.format(Locale.ROOT, "%,d %s%s", count, thing, count == 1 ? "" : "s");
  }

  private void report(Level level, Optional<Path> authored) {
    PrintWriter out = spec.commandLine().getOut();
    Extent bounds = level.bounds();
    out.printf(
        "Wrote %s: %s and %s, over %s by %s m, from %s to %s m high.%n",
        folder.resolve(LevelFile.NAME),
        counted(level.triangleCount(), "triangle"),
        counted(level.markers().size(), "marker"),
        Metres.of((long) bounds.max().x() - bounds.min().x()),
        Metres.of((long) bounds.max().z() - bounds.min().z()),
        Metres.of(bounds.min().y()),
        Metres.of(bounds.max().y()));
    authored.ifPresent(kept -> out.println("Kept " + kept + "."));
    out.flush();
  }
}
