package dev.throng.server.store.rows;

import static dev.throng.server.store.sql.Pipeline.ints;
import static dev.throng.server.store.sql.Pipeline.longs;
import static dev.throng.server.store.sql.Pipeline.texts;

import dev.throng.engine.Output;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.server.store.lane.Changes;
import dev.throng.server.store.lane.Changes.Saved;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.StoredJson;
import dev.throng.server.zone.Seats.Held;
import dev.throng.server.zone.Seats.Onward;
import dev.throng.server.zone.Whereabouts;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The SQL that saves characters. */
public final class CharacterRows {
  private static final Logger LOG = LoggerFactory.getLogger(CharacterRows.class);

  public static final int MOST_STATE_BYTES = 1 << 20;

  private CharacterRows() {}

  /** Null if it cannot be stored. */
  static @Nullable String stateOf(Output.Save save) {
    try {
      return StoredJson.write(AccountRows.leaveOut(save.state()), MOST_STATE_BYTES);
    } catch (StoredJson.Unfit e) {
      LOG.error(
          "Character {} goes back to its last save, as its state cannot be stored: {}",
          save.characterId(),
          e.getMessage());
      return null;
    }
  }

  /**
   * It comes after the batch's holdings. A long state lies outside its row, and is written again
   * only if it is assigned a new value.
   */
  static void save(Pipeline pipeline, Changes changes) {
    Collection<Saved> rows = changes.saves.values();
    var places = new HashMap<Whereabouts, String>(); // Most of a batch are in a few zones.
    pipeline.change(
        rows.size(),
        """
        update characters c
        set x_mm = s.x, y_mm = s.y, z_mm = s.z, facing = s.facing, level = s.level,
          state = case when cast(c.state as text) = s.state then c.state
            else cast(s.state as json) end,
          whereabouts = cast(s.whereabouts as json), saved_at = now()
        from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
          s (id, epoch, latest, x, y, z, facing, level, state, whereabouts)
        where c.id = s.id and c.epoch = s.epoch
          and s.latest = coalesce((select latest from holdings where holder = c.id), 0)
        """,
        longs(changes.saves.keySet(), id -> id),
        longs(rows, Saved::epoch),
        longs(rows, changes::latestOf),
        ints(rows, row -> row.save().position().x()),
        ints(rows, row -> row.save().position().y()),
        ints(rows, row -> row.save().position().z()),
        ints(rows, row -> row.save().facing()),
        ints(rows, row -> row.save().level()),
        texts(rows, Saved::state),
        texts(rows, row -> places.computeIfAbsent(row.whereabouts(), WhereaboutsJson::write)));
  }

  /** It comes after the batch's saves, and leaves alone whoever has been claimed since. */
  static void sendOnward(Pipeline pipeline, Collection<Onward> rows) {
    if (!rows.isEmpty()) {
      pipeline.execute(
          """
          update characters c
          set x_mm = s.x, y_mm = s.y, z_mm = s.z, facing = s.facing,
            whereabouts = cast(s.whereabouts as json)
          from unnest(?, ?, ?, ?, ?, ?, ?) s (id, epoch, x, y, z, facing, whereabouts)
          where c.id = s.id and c.epoch = s.epoch
          """,
          longs(rows, row -> row.fence().characterId()),
          longs(rows, row -> row.fence().epoch()),
          ints(rows, row -> row.position().x()),
          ints(rows, row -> row.position().y()),
          ints(rows, row -> row.position().z()),
          ints(rows, Onward::facing),
          texts(rows, row -> WhereaboutsJson.write(row.whereabouts())));
    }
  }

  /**
   * Shuts out the stays whose seats are being taken from nodes that were reaped. They may be in
   * another realm than the newcomer, and yet they share its account's variables.
   */
  static void displace(Pipeline pipeline, Collection<Held> seats) {
    if (!seats.isEmpty()) {
      pipeline.execute(
          """
          with raised as (
            update characters c set epoch = c.epoch + 1 from unnest(?, ?) s (id, epoch)
            where c.id = s.id and c.epoch = s.epoch returning c.id, c.epoch
          )
          update holdings h set epoch = raised.epoch from raised where h.holder = raised.id
          """,
          longs(seats, Held::characterId),
          longs(seats, Held::epoch));
    }
  }

  static @Nullable Position position(ResultSet row) throws SQLException {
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
      LOG.warn(
          "Character {} is stored at ({}, {}, {}) mm, which is on no map; it starts at the spawn",
          row.getLong("id"),
          x,
          y,
          z);
      return null;
    }
    return new Position(x, y, z);
  }
}
