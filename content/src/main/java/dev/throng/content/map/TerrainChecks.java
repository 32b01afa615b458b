package dev.throng.content.map;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Findings;
import dev.throng.content.terrain.Scatter;
import dev.throng.content.terrain.Terrain;
import dev.throng.engine.schema.Spelling;
import java.util.LinkedHashSet;
import java.util.Set;

/** What can be wrong between a terrain's biomes and its props. */
final class TerrainChecks {
  private TerrainChecks() {}

  static void check(Terrain terrain, Findings findings) {
    Set<String> names = new LinkedHashSet<>();
    for (Terrain.Biome biome : terrain.biomes()) {
      if (!names.add(biome.name())) {
        findings.blame(
            biome,
            "name",
            "is %s, the name of an earlier biome; rename one of them"
                .formatted(quote(biome.name())));
      }
      checkDensity(terrain, biome, findings);
    }
    for (Terrain.Props props : terrain.props()) {
      for (int i = 0; i < props.biomes().size(); i++) {
        String name = props.biomes().get(i);
        if (!names.contains(name)) {
          findings.blame(
              props,
              "biomes[" + i + "]",
              "is %s, but the map has no such biome%s"
                  .formatted(quote(name), Spelling.suggest(name, names)));
        }
      }
    }
  }

  private static void checkDensity(Terrain terrain, Terrain.Biome biome, Findings findings) {
    double sum = 0;
    for (Terrain.Props props : terrain.props()) {
      sum += props.growsIn(biome) ? props.density() : 0;
      if (sum > Scatter.MAX_DENSITY) {
        findings.blame(
            props,
            "density",
            "brings the biome %s to more than %d props in a hectare; lower the densities"
                .formatted(quote(biome.name()), Scatter.MAX_DENSITY));
        return;
      }
    }
  }
}
