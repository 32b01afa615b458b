package dev.throng.content.map;

import dev.throng.content.document.Findings;
import dev.throng.content.map.MapFile.PortalEntry;
import dev.throng.engine.schema.Checks;
import org.jspecify.annotations.Nullable;

/** What one map says of travel, and what other maps' portals need to know of it. */
public final class Frontier {
  private static final String FOR_INSTANCES = "is only for a portal whose map is instanced";

  final MapFile file;
  final Findings findings;
  final Fixtures fixtures;

  /** False if a level has a fault, so that an unknown name may be a marker of its. */
  final boolean allSpawnsKnown;

  Frontier(MapFile file, Findings findings, Fixtures fixtures, boolean allSpawnsKnown) {
    this.file = file;
    this.findings = findings;
    this.fixtures = fixtures;
    this.allSpawnsKnown = allSpawnsKnown;
  }

  /** Reports the keys that contradict each other, whatever the other maps hold. */
  void check() {
    if (file.maxLayers() != null && file.instanced()) {
      findings.blame(file, "maxLayers", "cannot go with instanced, as an instance has no layers");
    } else if (file.maxLayers() != null && isAbsent(file, "maxPlayers", file.maxPlayers())) {
      findings.blame(file, "maxLayers", "needs maxPlayers, which says when a layer is full");
    }
    file.portals().forEach(this::check);
  }

  void refuseInstanceKeys(PortalEntry portal) {
    findings.blame(
        portal,
        new Checks()
            .that("key", portal.key() == null, FOR_INSTANCES)
            .that("parameters", portal.parameters().isEmpty(), FOR_INSTANCES));
  }

  private void check(PortalEntry portal) {
    boolean named = portal.map() != null || portal.to() != null;
    if (portal.back() && named) {
      findings.blame(portal, "back", "cannot go with map or to; keep one way");
    } else if (portal.back() && !file.instanced() && findings.isSound(file, "instanced")) {
      findings.blame(
          portal,
          "back",
          "leads out of an instance, but this map is not instanced; name a map in its place");
    } else if (!portal.back() && !named && findings.isSound(portal)) {
      findings.blame(portal, "", "leads nowhere; give it to, map or back");
    }
    if (isAbsent(portal, "map", portal.map())) {
      refuseInstanceKeys(portal);
    }
  }

  private boolean isAbsent(Record part, String key, @Nullable Object value) {
    return value == null && findings.isSound(part, key);
  }
}
