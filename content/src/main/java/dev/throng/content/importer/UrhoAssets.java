package dev.throng.content.importer;

import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The models and materials that an Urho3D scene refers to, each read once. */
final class UrhoAssets {
  private final Source scene;
  private final Resources resources;
  private final Map<Path, UrhoModel> models = new HashMap<>();
  private final Map<Choice, List<Shape>> shapes = new HashMap<>();
  private final Map<String, Integer> colours = new HashMap<>();

  private record Choice(Path model, int detail, boolean hull) {}

  UrhoAssets(Source scene, Resources resources) {
    this.scene = scene;
    this.resources = resources;
  }

  /** The file that a component cannot do without. If it is missing, that is noted for later. */
  Optional<Source> needed(Element component, String name) throws DocumentException {
    String reference = component.references(name).getFirst();
    if (reference.isEmpty()) {
      throw scene.fault(component.line(), "this " + component.type() + " has no " + name);
    }
    Optional<Path> file = resources.find(reference);
    if (file.isEmpty()) {
      resources.miss(reference, component.lineOf(name));
    }
    return file.map(scene::with);
  }

  /** The triangles of a collision shape's model, or of their convex hull. */
  List<Shape> model(Element shape, boolean hull) throws IOException, DocumentException {
    if (shape.whole("CustomGeometry ComponentID", 0, 0) != 0) {
      throw scene.fault(
          shape.line(), "a shape made of CustomGeometry cannot be read; save it as a model");
    }
    Source file = needed(shape, "Model").orElse(null);
    if (file == null) {
      return List.of();
    }
    Choice choice = new Choice(file.file(), shape.whole("LOD Level", 0, 0), hull);
    List<Shape> chosen = shapes.get(choice);
    if (chosen == null) {
      UrhoModel model = models.get(choice.model);
      if (model == null) {
        model = new UrhoModel(file);
        models.put(choice.model, model);
      }
      chosen = model.shapes(choice.detail);
      if (hull) {
        new Budget(file).addTriangles(chosen.stream().mapToLong(Shape::triangles).sum(), 1);
        chosen = Solids.hull(chosen);
      }
      shapes.put(choice, chosen);
    }
    return chosen;
  }

  /** The diffuse colour of the material that draws a node's geometry of some number. */
  int colour(Element node, int geometry) {
    return node.components("StaticModel").stream()
        .map(model -> model.references("Material"))
        .map(materials -> materials.get(Math.min(geometry, materials.size() - 1)))
        .map(material -> colours.computeIfAbsent(material, this::diffuse))
        .findFirst()
        .orElse(Shape.PLAIN);
  }

  private int diffuse(String reference) {
    Path file = resources.find(reference).orElse(null);
    if (file == null) {
      return Shape.PLAIN;
    }
    Source material = scene.with(file);
    try {
      return Element.read(material)
          .numbers("MatDiffColor", 3, 4)
          .map(rgb -> Shape.colour(rgb[0], rgb[1], rgb[2]))
          .orElse(Shape.PLAIN);
    } catch (IOException | DocumentException e) {
      material.warn("its colour is left out, as the material cannot be read");
      return Shape.PLAIN;
    }
  }
}
