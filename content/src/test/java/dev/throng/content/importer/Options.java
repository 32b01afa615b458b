package dev.throng.content.importer;

import dev.throng.content.importer.ImportOptions.Layout;
import dev.throng.content.importer.ImportOptions.Raw;
import dev.throng.content.importer.ImportOptions.Unit;
import dev.throng.content.importer.ImportOptions.Xyz;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Builds {@link ImportOptions} a flag at a time. */
final class Options {
  Engine engine;
  Xyz spacing;
  Integer patch;
  boolean smooth;
  Xyz size;
  Xyz scale;
  Layout layout = ImportOptions.NONE.layout();
  Raw raw = ImportOptions.NONE.raw();
  Unit unit;
  List<Path> resources = List.of();

  static Options of(Engine engine) {
    return new Options().with(o -> o.engine = engine);
  }

  static Options urho3d(double x, double y, double z, int patch) {
    return of(Engine.URHO3D).with(o -> o.spacing = new Xyz(x, y, z)).with(o -> o.patch = patch);
  }

  static Options unity(double x, double y, double z) {
    return of(Engine.UNITY).with(o -> o.size = new Xyz(x, y, z));
  }

  static Options unreal(double x, double y, double z) {
    return of(Engine.UNREAL).with(o -> o.scale = new Xyz(x, y, z));
  }

  Options with(Consumer<Options> change) {
    change.accept(this);
    return this;
  }

  ImportOptions build() {
    return new ImportOptions(
        engine, spacing, patch, smooth, size, scale, layout, raw, unit, resources);
  }
}
