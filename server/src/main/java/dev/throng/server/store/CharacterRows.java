package dev.throng.server.store;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Save;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The SQL behind the lane: a batch of saves, then one of claims, in one transaction. */
final class CharacterRows {
  private static final Logger log = LoggerFactory.getLogger(CharacterRows.class);

  private final Jdbi jdbi;

  /** A save that is not in {@code saved} was fenced, and a claim not in {@code claims} is gone. */
  record Written(Set<Long> saved, Map<Long, Claim> claims) {}

  CharacterRows(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /**
   * Safe to repeat when the outcome is unknown: a save is absolute, and an epoch may rise twice.
   *
   * <p>The commit is a round trip of its own for the sake of order. A statement that was given up
   * on and arrives late is never committed, and a late commit holds its rows against the retry.
   */
  Written write(List<Save> saves, List<Long> claims) {
    return jdbi.inTransaction(
        handle ->
            new Written(
                saves.isEmpty() ? Set.of() : save(handle, saves),
                claims.isEmpty() ? Map.of() : claim(handle, claims)));
  }

  private static Set<Long> save(Handle handle, List<Save> saves) {
    return handle
        .createQuery(
            """
            update characters c
            set x_mm = s.x, y_mm = s.y, z_mm = s.z, facing = s.facing, saved_at = now()
            from unnest(:ids, :epochs, :xs, :ys, :zs, :facings) s (id, epoch, x, y, z, facing)
            where c.id = any(:ids) and c.id = s.id and c.epoch = s.epoch
            returning c.id
            """)
        .bindArray("ids", Long.class, column(saves, Save::characterId))
        .bindArray("epochs", Long.class, column(saves, Save::epoch))
        .bindArray("xs", Integer.class, column(saves, save -> save.position().x()))
        .bindArray("ys", Integer.class, column(saves, save -> save.position().y()))
        .bindArray("zs", Integer.class, column(saves, save -> save.position().z()))
        .bindArray("facings", Integer.class, column(saves, Save::facing))
        .mapTo(Long.class)
        .set();
  }

  private static Map<Long, Claim> claim(Handle handle, List<Long> ids) {
    return handle
        .createQuery(
            """
            update characters set epoch = epoch + 1, entered_at = now()
            where id = any(:ids)
            returning id, epoch, name, x_mm, y_mm, z_mm, facing
            """)
        .bindArray("ids", Long.class, ids)
        .map(
            (row, _) ->
                new Claim(
                    row.getLong("id"),
                    row.getLong("epoch"),
                    row.getString("name"),
                    position(row),
                    row.getInt("facing") & 0xFF))
        .collectToMap(Claim::characterId, claim -> claim);
  }

  private static @Nullable Position position(ResultSet row) throws SQLException {
    Integer x = row.getObject("x_mm", Integer.class);
    Integer y = row.getObject("y_mm", Integer.class);
    Integer z = row.getObject("z_mm", Integer.class);
    if (x == null && y == null && z == null) {
      return null;
    }
    if (x == null
        || y == null
        || z == null
        || Math.abs((long) x) > Bounds.HORIZONTAL_LIMIT_MM
        || Math.abs((long) y) > Bounds.VERTICAL_LIMIT_MM
        || Math.abs((long) z) > Bounds.HORIZONTAL_LIMIT_MM) {
      log.warn(
          "Character {} is stored at ({}, {}, {}) mm, which is on no map; it starts at the spawn",
          row.getLong("id"),
          x,
          y,
          z);
      return null;
    }
    return new Position(x, y, z);
  }

  private static <T> List<T> column(List<Save> saves, Function<Save, T> field) {
    return saves.stream().map(field).toList();
  }
}
