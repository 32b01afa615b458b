package dev.throng.content.importer;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The diffuse colours in an OBJ's material files. Nothing wrong with those stops an import. */
final class Palette {
  private final Source source;
  private final Resources resources;
  private final Set<String> tried = new HashSet<>();
  private final Map<String, Integer> colours = new HashMap<>();

  Palette(Source source, Resources resources) {
    this.source = source;
    this.resources = resources;
  }

  int colour(String material) {
    return colours.getOrDefault(material, Shape.PLAIN);
  }

  /** The words are one name with spaces in it, or else several names. */
  void load(List<String> words) {
    String whole = String.join(" ", words);
    if (tried.add(whole) && !load(whole) && words.stream().filter(this::load).count() == 0) {
      source.warn(
          "its colours are left out, as %s was not found in its folder or in --resources"
              .formatted(quote(whole)));
    }
  }

  private boolean load(String reference) {
    Optional<Path> file = resources.find(reference);
    file.ifPresent(this::read);
    return file.isPresent();
  }

  private void read(Path file) {
    Source library = source.with(file);
    try (Words in = new Words(library)) {
      String material = "";
      while (in.next()) {
        if (in.keyword().equals("newmtl")) {
          material = in.name();
        } else if (in.keyword().equals("kd")) {
          int step = in.arguments().size() == 1 ? 0 : 1; // One number is a grey.
          colours.put(material, Shape.colour(in.number(0), in.number(step), in.number(2 * step)));
        }
      }
    } catch (DocumentException e) {
      e.faults().forEach(source.listener()::warn);
    } catch (IOException e) {
      library.warn("its colours are left out, as it cannot be read");
    }
  }
}
