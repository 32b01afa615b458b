package dev.throng.server.store;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Save;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  static final int MOST_STATE_BYTES = 1 << 20;

  private final Jdbi jdbi;

  /** What came of a batch, by character. One that is in no set was fenced, or is gone. */
  record Written(Set<Long> saved, Set<Long> unfit, Map<Long, Claim> claims, Set<Long> unreadable) {
    Written() {
      this(new HashSet<>(), new HashSet<>(), new HashMap<>(), new HashSet<>());
    }
  }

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
    var written = new Written();
    List<Save> fit = new ArrayList<>();
    List<String> states = new ArrayList<>();
    for (Save save : saves) {
      try {
        states.add(StoredJson.write(save.state().fields(), MOST_STATE_BYTES));
        fit.add(save);
      } catch (StoredJson.Unfit e) {
        log.error(
            "Character {} goes back to its last save, as its state cannot be stored: {}",
            save.characterId(),
            e.getMessage());
        written.unfit().add(save.characterId());
      }
    }
    jdbi.useTransaction(
        handle -> {
          if (!fit.isEmpty()) {
            written.saved().addAll(save(handle, fit, states));
          }
          if (!claims.isEmpty()) {
            claim(handle, claims, written);
          }
        });
    return written;
  }

  /** A long state lies outside its row, and is written again only if it is assigned a new value. */
  private static Set<Long> save(Handle handle, List<Save> saves, List<String> states) {
    return handle
        .createQuery(
            """
            update characters c
            set x_mm = s.x, y_mm = s.y, z_mm = s.z, facing = s.facing, level = s.level,
              state = case when cast(c.state as text) = s.state then c.state
                else cast(s.state as json) end,
              saved_at = now()
            from unnest(:ids, :epochs, :xs, :ys, :zs, :facings, :levels, :states)
              s (id, epoch, x, y, z, facing, level, state)
            where c.id = any(:ids) and c.id = s.id and c.epoch = s.epoch
            returning c.id
            """)
        .bindArray("ids", Long.class, column(saves, Save::characterId))
        .bindArray("epochs", Long.class, column(saves, Save::epoch))
        .bindArray("xs", Integer.class, column(saves, save -> save.position().x()))
        .bindArray("ys", Integer.class, column(saves, save -> save.position().y()))
        .bindArray("zs", Integer.class, column(saves, save -> save.position().z()))
        .bindArray("facings", Integer.class, column(saves, Save::facing))
        .bindArray("levels", Integer.class, column(saves, Save::level))
        .bindArray("states", String.class, states)
        .mapTo(Long.class)
        .set();
  }

  private static void claim(Handle handle, List<Long> ids, Written written) {
    handle
        .createQuery(
            """
            update characters set epoch = epoch + 1, entered_at = now()
            where id = any(:ids)
            returning id, epoch, <identity>, x_mm, y_mm, z_mm, facing, state
            """)
        .define("identity", IdentityColumns.NAMES)
        .bindArray("ids", Long.class, ids)
        .map((row, _) -> read(row, written.unreadable()))
        .forEach(read -> read.ifPresent(claim -> written.claims().put(claim.characterId(), claim)));
  }

  private static Optional<Claim> read(ResultSet row, Set<Long> unreadable) throws SQLException {
    long id = row.getLong("id");
    try {
      return Optional.of(
          new Claim(
              id,
              row.getLong("epoch"),
              IdentityColumns.identity(row),
              position(row),
              row.getInt("facing") & 0xFF,
              IdentityColumns.level(row),
              StoredJson.read(row.getString("state"))));
    } catch (StoredJson.Unfit e) {
      log.error("Character {} cannot enter until its state is mended: {}", id, e.getMessage());
      unreadable.add(id);
      return Optional.empty();
    }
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
