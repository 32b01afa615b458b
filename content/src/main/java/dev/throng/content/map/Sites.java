package dev.throng.content.map;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.content.document.FileNames.composed;
import static dev.throng.engine.schema.Units.HIGH;
import static dev.throng.engine.schema.Units.facing;
import static dev.throng.engine.schema.Units.millimetres;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Findings;
import dev.throng.content.level.Marker;
import dev.throng.content.map.MapFile.ObjectEntry;
import dev.throng.content.map.MapFile.Placed;
import dev.throng.content.map.MapFile.SpawnEntry;
import dev.throng.content.map.MapFile.Volume;
import dev.throng.content.terrain.Clearing;
import dev.throng.engine.schema.Spelling;
import dev.throng.protocol.terrain.Box;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything named in a map: map.yaml's entries, laid over the levels' markers of those names.
 *
 * @param complete false if a level has a fault, so that an unknown name may be a marker of its
 */
record Sites(
    List<Site> spawns,
    List<Site> objects,
    List<Site> triggers,
    List<Site> portals,
    boolean complete) {
  private static final Marker.Size USUAL_VOLUME = new Marker.Size(2_000, 2_000, 2_000);

  static Sites gather(
      MapFile file, List<Levels.Standing> levels, boolean complete, Findings findings) {
    var sites =
        new Sites(
            overlay(
                file.spawns(), markers(levels, Marker.Kind.SPAWN, findings), complete, findings),
            file.objects().stream().map(entry -> siteOf(entry, findings)).toList(),
            overlay(
                file.triggers(),
                markers(levels, Marker.Kind.TRIGGER, findings),
                complete,
                findings),
            overlay(
                file.portals(), markers(levels, Marker.Kind.PORTAL, findings), complete, findings),
            complete);
    refuseRepeats(sites.spawns, "spawn point", findings);
    refuseRepeats(sites.objects, "object", findings);
    refuseRepeats(sites.volumes(), "trigger or portal", findings);
    return sites;
  }

  static int radiusOf(Site spawn) {
    return spawn.entry() instanceof SpawnEntry entry ? millimetres(entry.radius()) : 0;
  }

  /** Where props would be in the way. A trigger may span a forest, so it clears nothing. */
  List<Clearing> clearings() {
    return Stream.concat(
            spawns.stream()
                .map(at -> new Clearing.Strip(at.x(), at.z(), at.x(), at.z(), radiusOf(at))),
            Stream.concat(objects.stream(), portals.stream()).map(Site::clearing))
        .toList();
  }

  List<Site> volumes() {
    return Stream.concat(triggers.stream(), portals.stream()).toList();
  }

  private static Map<String, Site> markers(
      List<Levels.Standing> levels, Marker.Kind kind, Findings findings) {
    Map<String, Site> byName = new LinkedHashMap<>();
    for (Levels.Standing standing : levels) {
      for (Marker marker : standing.level().markers()) {
        if (marker.kind() == kind) {
          Site site = siteOf(marker, standing, findings);
          if (byName.putIfAbsent(site.name(), site) != null
              && findings.isSound(standing.entry(), "prefix")) {
            site.blameName(findings, "an earlier level has too; give one of the levels a prefix");
          }
        }
      }
    }
    return byName;
  }

  /** The entries in their order, and then the markers that none of them names. */
  private static <E extends Record & Placed> List<Site> overlay(
      List<E> entries, Map<String, Site> markers, boolean complete, Findings findings) {
    List<Site> sites = new ArrayList<>();
    Map<String, Site> unnamed = new LinkedHashMap<>(markers);
    for (E entry : entries) {
      String name = composed(entry.name());
      Site marker = markers.get(name);
      unnamed.remove(name);
      sites.add(
          siteOf(
              entry,
              marker != null ? marker : blank(entry, markers.keySet(), complete, findings),
              findings));
    }
    sites.addAll(unnamed.values());
    return sites;
  }

  /** What an entry with no marker is laid over. */
  private static <E extends Record & Placed> Site blank(
      E entry, Collection<String> markers, boolean complete, Findings findings) {
    boolean placed = entry.x() != null && entry.z() != null;
    var site = new Site(entry, entry.name(), 0, null, 0, 0, USUAL_VOLUME, false, placed);
    if (!placed
        && complete
        && Stream.of("name", "x", "z").allMatch(key -> findings.isSound(entry, key))) {
      findings.blame(
          entry,
          "",
          "needs x and z, since no level has such a marker named %s%s"
              .formatted(
                  quote(entry.name()),
                  findings.advice(() -> Spelling.suggest(entry.name(), markers))));
    }
    return site;
  }

  private static <E extends Record & Placed> Site siteOf(E entry, Site under, Findings findings) {
    Marker.Size size = under.size();
    if (entry instanceof Volume volume) {
      size =
          new Marker.Size(
              or(volume.width(), size.x()),
              or(volume.height(), size.y()),
              or(volume.depth(), size.z()));
    }
    Double y = entry.y();
    Double degrees = entry.facing();
    return new Site(
        entry,
        composed(entry.name()),
        or(entry.x(), under.x()),
        y == null ? under.y() : Integer.valueOf(millimetres(y)),
        or(entry.z(), under.z()),
        degrees == null ? under.facing() : facing(degrees),
        size,
        under.marked() && y == null,
        under.sound() && isPlacedAsWritten(entry, findings));
  }

  private static Site siteOf(ObjectEntry entry, Findings findings) {
    return new Site(
        entry,
        composed(entry.name()),
        millimetres(entry.x()),
        entry.y() == null ? null : millimetres(entry.y()),
        millimetres(entry.z()),
        facing(entry.facing()),
        new Marker.Size(
            millimetres(entry.width()), millimetres(entry.height()), millimetres(entry.depth())),
        false,
        isPlacedAsWritten(entry, findings));
  }

  private static Site siteOf(Marker marker, Levels.Standing standing, Findings findings) {
    int highest = millimetres(HIGH);
    return new Site(
        standing.entry(),
        composed(requireNonNullElse(standing.entry().prefix(), "") + marker.name()),
        marker.position().x(),
        Math.clamp(marker.position().y() - marker.size().y() / 2, -highest, highest),
        marker.position().z(),
        facing(marker.facingDegrees()),
        new Marker.Size(side(marker.size().x()), side(marker.size().y()), side(marker.size().z())),
        true,
        findings.isSound(standing.entry()));
  }

  private static boolean isPlacedAsWritten(Record entry, Findings findings) {
    return Stream.of("x", "y", "z", "width", "height", "depth")
        .allMatch(key -> findings.isSound(entry, key));
  }

  private static void refuseRepeats(List<Site> sites, String what, Findings findings) {
    Set<String> names = new HashSet<>();
    for (Site site : sites) {
      if (findings.isSound(site.entry(), "name") && !names.add(site.name())) {
        site.blameName(findings, "has the name of an earlier " + what + "; rename one of them");
      }
    }
  }

  private static int or(@Nullable Double metres, int otherwiseMm) {
    return metres == null ? otherwiseMm : millimetres(metres);
  }

  private static int side(int mm) {
    return Math.clamp(mm, Box.MIN_SIDE_MM, Box.MAX_SIDE_MM);
  }
}
