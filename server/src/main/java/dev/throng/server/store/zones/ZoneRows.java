package dev.throng.server.store.zones;

import dev.throng.engine.Stored;
import dev.throng.engine.map.ObjectChange;
import dev.throng.engine.map.ObjectChange.Placed;
import dev.throng.engine.map.ObjectChange.Removed;
import dev.throng.engine.map.ObjectChange.Reverted;
import dev.throng.engine.map.ObjectChange.Toggled;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.store.sql.StoredJson;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneStore.Claim;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The SQL behind the zones' lane. Each call is one transaction that first locks the zone's row, and
 * is safe to repeat when its outcome is unknown: a change is absolute, and an epoch may rise twice.
 */
public final class ZoneRows {
  private static final Logger log = LoggerFactory.getLogger(ZoneRows.class);

  static final int MOST_VARIABLES_BYTES = 16 << 20;

  private record Entered(long epoch, String variables, String parameters) {}

  private final Jdbi jdbi;

  public ZoneRows(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /**
   * The node is looked for once the row is locked. So if it is reaped meanwhile, the zone's next
   * owner waits, and raises the epoch again.
   */
  Optional<Claim> claim(ZoneId zone, long node) {
    return jdbi.inTransaction(
        handle -> {
          Optional<Entered> entered =
              handle
                  .createQuery(
                      """
                      update zones set epoch = epoch + 1, claimed_at = now()
                      where realm = :realm and map = :map and layer = :layer
                        and instance = :instance and owner = :node
                      returning epoch, variables, parameters
                      """)
                  .bindMethods(zone)
                  .bind("node", node)
                  .map((row, _) -> new Entered(row.getLong(1), row.getString(2), row.getString(3)))
                  .findOne();
          if (entered.isEmpty() || !StoredDirectory.isEnrolled(handle, node)) {
            handle.rollback();
            return Optional.empty();
          }
          return entered.map(
              row ->
                  new Claim(
                      row.epoch(),
                      changes(handle, zone),
                      StoredJson.read(row.variables()),
                      StoredJson.read(row.parameters())));
        });
  }

  /** A statement of its own, to see the commit of a writer that the claim waited for. */
  private static List<ObjectChange> changes(Handle handle, ZoneId zone) {
    return handle
        .select(
            """
            select name, change, open, kind, x_mm, y_mm, z_mm, facing, width_mm, height_mm, depth_mm
            from zone_objects where realm = ? and map = ? and layer = ? order by name
            """,
            zone.realm(),
            zone.map(),
            zone.layer())
        .map((row, _) -> read(zone, row))
        .withStream(rows -> rows.flatMap(Optional::stream).toList());
  }

  /**
   * Returns false, having written nothing, if fenced.
   *
   * @param changes at most one for each name
   * @param variables null to leave them as they are
   */
  boolean write(ZoneId zone, long epoch, List<ObjectChange> changes, @Nullable Stored variables) {
    String json =
        variables == null ? null : StoredJson.write(variables.fields(), MOST_VARIABLES_BYTES);
    return jdbi.inTransaction(
        handle -> {
          int owned =
              handle
                  .createUpdate(
                      """
                      update zones
                      set saved_at = now(), variables = coalesce(cast(:variables as json), variables)
                      where realm = :realm and map = :map and layer = :layer and instance = 0
                        and epoch = :epoch
                      """)
                  .bindMethods(zone)
                  .bind("epoch", epoch)
                  .bind("variables", json)
                  .execute();
          if (owned == 0) {
            return false;
          }
          handle
              .createUpdate(
                  """
                  delete from zone_objects
                  where realm = :realm and map = :map and layer = :layer and name = any(:names)
                  """)
              .bindMethods(zone)
              .bindArray("names", String.class, changes.stream().map(ObjectChange::name).toList())
              .execute();
          insert(handle, zone, changes);
          return true;
        });
  }

  private static void insert(Handle handle, ZoneId zone, List<ObjectChange> changes) {
    try (PreparedBatch placed =
            handle.prepareBatch(
                """
                insert into zone_objects (realm, map, layer, name, change, open, kind,
                  x_mm, y_mm, z_mm, facing, width_mm, height_mm, depth_mm)
                values (?, ?, ?, ?, 'placed', ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """);
        PreparedBatch toggled =
            handle.prepareBatch(
                "insert into zone_objects (realm, map, layer, name, change, open) values (?, ?, ?, ?, 'toggled', ?)");
        PreparedBatch removed =
            handle.prepareBatch(
                "insert into zone_objects (realm, map, layer, name, change) values (?, ?, ?, ?, 'removed')")) {
      for (ObjectChange change : changes) {
        switch (change) {
          case Placed(MapObject(String name, String kind, Box box, boolean open)) ->
              placed.add(
                  zone.realm(),
                  zone.map(),
                  zone.layer(),
                  name,
                  open,
                  kind,
                  box.x(),
                  box.y(),
                  box.z(),
                  box.facing(),
                  box.widthMm(),
                  box.heightMm(),
                  box.depthMm());
          case Toggled(String name, boolean open) ->
              toggled.add(zone.realm(), zone.map(), zone.layer(), name, open);
          case Removed(String name) -> removed.add(zone.realm(), zone.map(), zone.layer(), name);
          case Reverted _ -> {}
        }
      }
      List.of(placed, toggled, removed).forEach(PreparedBatch::execute);
    }
  }

  private static Optional<ObjectChange> read(ZoneId zone, ResultSet row) throws SQLException {
    String name = row.getString("name");
    boolean open = row.getBoolean("open");
    try {
      return Optional.of(
          switch (row.getString("change")) {
            case "placed" -> new Placed(new MapObject(name, row.getString("kind"), box(row), open));
            case "toggled" -> new Toggled(name, open);
            default -> new Removed(name);
          });
    } catch (IllegalArgumentException e) {
      log.warn("The stored object {} of zone {} is skipped: {}", name, zone, e.getMessage());
      return Optional.empty();
    }
  }

  private static Box box(ResultSet row) throws SQLException {
    return new Box(
        row.getInt("x_mm"),
        row.getInt("y_mm"),
        row.getInt("z_mm"),
        row.getInt("facing"),
        row.getInt("width_mm"),
        row.getInt("height_mm"),
        row.getInt("depth_mm"));
  }
}
