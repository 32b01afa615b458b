package dev.throng.content.terrain;

import static dev.throng.engine.schema.Units.millimetres;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Props. The land is divided into plots, and each plot's hash says whether a prop stands in it and
 * where. So props do not pile up, and not even the largest chunk can have too many.
 */
public final class Scatter {
  /** Props in a hectare when every plot has one. */
  public static final int MAX_DENSITY = 625;

  private static final int PLOT_MM = 4_000;
  private static final int VERGE_MM = 500;

  /** Room for someone to pass between a prop and whatever a clearing holds. */
  private static final int GAP_MM = 1_000;

  private static final int LAYER = 100;

  /** Props of a biome. A plot gets the first whose {@code upTo} is above its draw. */
  private record Share(Terrain.Props props, int kind, double upTo) {}

  private final Land land;
  private final long seed;
  private final int water;
  private final Bounds map;
  private final List<Clearing> clearings;
  private final List<List<Share>> sharesByBiome;
  private final double highestDensity;
  private final int widestMm;

  /** No prop stands under {@code water}, outside the map, in a clearing or on flattened ground. */
  public Scatter(Terrain terrain, Land land, int water, Bounds map, List<Clearing> clearings) {
    this.land = land;
    this.seed = Noise.hash(terrain.seed(), LAYER, 0);
    this.water = water;
    this.map = map;
    this.clearings = Stream.concat(land.clearings().stream(), clearings.stream()).toList();
    sharesByBiome = terrain.biomes().stream().map(biome -> shares(terrain, biome)).toList();
    highestDensity =
        sharesByBiome.stream().flatMap(List::stream).mapToDouble(Share::upTo).max().orElse(0);
    widestMm =
        terrain.props().stream()
            .mapToInt(props -> millimetres(props.radius()) * percent(props.maxScale()) / 100)
            .max()
            .orElse(0);
  }

  /** The props that touch an area, given the land's grid for that area. */
  public List<Prop> props(Bounds area, HeightGrid grid) {
    Bounds wide = area.grownBy(widestMm);
    Bounds wider = wide.grownBy(widestMm + GAP_MM);
    List<Clearing> near = clearings.stream().filter(each -> each.bounds().touches(wider)).toList();
    List<Prop> props = new ArrayList<>();
    for (int row = plotOf(wide.minZ()); row <= plotOf(wide.maxZ()); row++) {
      for (int column = plotOf(wide.minX()); column <= plotOf(wide.maxX()); column++) {
        long bits = Noise.hash(seed, column, row);
        int x = column * PLOT_MM + withinPlot(bits);
        int z = row * PLOT_MM + withinPlot(bits >>> 12);
        double draw = (bits >>> 40) * (double) MAX_DENSITY / (1 << 24);
        if (draw < highestDensity && wide.contains(x, z) && map.contains(x, z)) {
          HeightGrid under = area.contains(x, z) ? grid : land.grid(new Bounds(x, z, x, z));
          prop(under, x, z, draw, bits >>> 24)
              .filter(prop -> prop.y() > water && prop.bounds().touches(area))
              .filter(prop -> isClearOf(near, prop))
              .ifPresent(props::add);
        }
      }
    }
    return props;
  }

  /** The areas outside which the same terrain with another's clearings has the same props. */
  public List<Bounds> clearedUnlike(Scatter other) {
    Set<Clearing> ours = Set.copyOf(clearings);
    Set<Clearing> theirs = Set.copyOf(other.clearings);
    return Stream.concat(clearings.stream(), other.clearings.stream())
        .filter(
            clearing -> highestDensity > 0 && ours.contains(clearing) != theirs.contains(clearing))
        .map(clearing -> clearing.bounds().grownBy(widestMm + GAP_MM))
        .toList();
  }

  private Optional<Prop> prop(HeightGrid under, int x, int z, double draw, long bits) {
    for (Share share : sharesByBiome.get(land.biomeAt(under, x, z))) {
      if (draw < share.upTo()) {
        Terrain.Props props = share.props();
        int least = percent(props.minScale());
        int scale = least + (percent(props.maxScale()) - least) * (int) (bits & 0xFF) / 0xFF;
        return Optional.of(
            new Prop(
                share.kind(),
                x,
                under.heightAt(x, z),
                z,
                (int) (bits >>> 8 & 0xFF),
                scale,
                millimetres(props.radius()) * scale / 100,
                millimetres(props.height()) * scale / 100));
      }
    }
    return Optional.empty();
  }

  private static boolean isClearOf(List<Clearing> clearings, Prop prop) {
    return clearings.stream()
        .allMatch(clearing -> clearing.distance(prop.x(), prop.z()) > prop.radiusMm() + GAP_MM);
  }

  private static List<Share> shares(Terrain terrain, Terrain.Biome biome) {
    List<String> kinds = terrain.propKinds();
    List<Share> shares = new ArrayList<>();
    double sum = 0;
    for (Terrain.Props props : terrain.props()) {
      if (props.growsIn(biome)) {
        sum += props.density();
        shares.add(new Share(props, kinds.indexOf(props.kind()), sum));
      }
    }
    return shares;
  }

  private static int plotOf(int mm) {
    return Math.floorDiv(mm, PLOT_MM);
  }

  private static int withinPlot(long bits) {
    return VERGE_MM + (int) (bits & 0xFFF) * (PLOT_MM - 2 * VERGE_MM) / 0x1000;
  }

  private static int percent(double scale) {
    return (int) Math.round(100 * scale);
  }
}
