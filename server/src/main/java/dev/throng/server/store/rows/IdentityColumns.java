package dev.throng.server.store.rows;

import dev.throng.engine.Identity;
import dev.throng.engine.rules.Levels;
import dev.throng.server.store.sql.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** The columns that say who a character is, for the roster and the lane alike. */
public final class IdentityColumns {
  public static final String NAMES = "name, family_name, class, appearance, level";

  private IdentityColumns() {}

  public static Identity identity(ResultSet row) throws SQLException {
    return new Identity(
        row.getString("name"),
        row.getString("family_name"),
        row.getString("class"),
        appearance(row.getString("appearance")));
  }

  public static int level(ResultSet row) throws SQLException {
    return Math.clamp(row.getInt("level"), 1, Levels.MOST);
  }

  public static String appearanceOf(Identity who) {
    return StoredJson.write(who.appearance(), Integer.MAX_VALUE);
  }

  /** No save writes it back, so what cannot be read can be left out and is not lost. */
  private static SortedMap<String, String> appearance(String text) {
    var options = new TreeMap<String, String>();
    try {
      StoredJson.read(text)
          .fields()
          .forEach(
              (feature, value) -> {
                if (value instanceof String option) {
                  options.put(feature, option);
                }
              });
      return options;
    } catch (StoredJson.Unfit e) {
      return Collections.emptySortedMap();
    }
  }
}
