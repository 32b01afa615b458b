package dev.throng.server.store.zones;

import dev.throng.engine.Stored;
import dev.throng.server.cluster.Directory;
import dev.throng.server.cluster.Member;
import dev.throng.server.store.sql.Failures;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.StoredJson;
import dev.throng.server.store.sql.StoredText;
import dev.throng.server.zone.ZoneId;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * The directory, in PostgreSQL.
 *
 * <p>Each change is one round trip, so a node that is paused holds no lock. That is enough because
 * a node that is gone never returns: having seen that, a caller may replace it wherever a row still
 * names it.
 */
public final class StoredDirectory implements Directory {
  private static final int MOST_PARAMETER_BYTES = 1 << 20;
  private static final long NOBODY = 0;

  private final LeaseLine leases;
  private final Jdbi requests;
  private final int schemaVersion;

  public StoredDirectory(LeaseLine leases, Jdbi requests, int schemaVersion) {
    this.schemaVersion = schemaVersion;
    this.leases = leases;
    this.requests = requests;
  }

  @Override
  public byte[] secret() {
    byte[] fresh = new byte[32];
    new SecureRandom().nextBytes(fresh);
    return requests.withHandle(
        sql -> {
          sql.createUpdate("insert into cluster (id, secret) values (1, ?) on conflict do nothing")
              .bind(0, fresh)
              .execute();
          return sql.select("select secret from cluster").mapTo(byte[].class).one();
        });
  }

  @Override
  public long enrol(Member.Card card, Member.Standing standing, Duration lease, boolean replace) {
    return requests.withHandle(
        sql -> {
          int oldest =
              sql.select("select coalesce(max(oldest), 0) from compatibility")
                  .mapTo(Integer.class)
                  .one();
          if (oldest > schemaVersion) {
            throw new IllegalStateException(
                "a newer Throng has migrated the database beyond this one; upgrade this node");
          }
          var change = new Pipeline();
          if (replace) {
            sql.select("select id from nodes where name = ? order by id", card.name())
                .mapTo(Long.class)
                .forEach(namesake -> remove(change, namesake));
          }
          long node = sql.select("select nextval('node_ids')").mapTo(Long.class).one();
          change.execute(
              """
              insert into nodes (id, name, schema_version, card, standing, expires_at)
              values (?, ?, ?, cast(? as json), cast(? as json), now() + ? * interval '1 millisecond')
              """,
              node,
              card.name(),
              schemaVersion,
              MemberJson.write(card),
              MemberJson.write(standing),
              lease.toMillis());
          change.run(sql);
          return node;
        });
  }

  @Override
  public boolean renew(long node, Member.Standing standing, Duration lease) {
    var change = new Pipeline();
    change.change(
        1,
        """
        update nodes set standing = cast(? as json), expires_at = now() + ? * interval '1 millisecond'
        where id = ?
        """,
        MemberJson.write(standing),
        lease.toMillis(),
        node);
    return leases.use(change::run);
  }

  @Override
  public boolean reap(long node) {
    var change = new Pipeline();
    change.execute("select set_config('lock_timeout', '100ms', true)");
    change.change(1, "delete from nodes where id = ? and expires_at <= now()", node);
    dropInstances(change, node);
    return leases.use(
        connection -> {
          try {
            return change.run(connection);
          } catch (SQLException e) {
            if (Failures.isLockConflict(e)) {
              return false; // The caller has its own lease to renew, and will try again.
            }
            throw e;
          }
        });
  }

  @Override
  public void resign(long node) {
    var change = new Pipeline();
    remove(change, node);
    change.execute("update zones set owner = null where owner = ?", node);
    requests.useHandle(change::run);
  }

  @Override
  public Survey survey(long asker) {
    return leases.use(connection -> survey(connection, asker));
  }

  @Override
  public OptionalLong ownerOf(ZoneId zone) {
    return requests.withHandle(
        sql -> {
          long owner = namedBy(sql, zone);
          return isEnrolled(sql, owner) ? OptionalLong.of(owner) : OptionalLong.empty();
        });
  }

  /** A new owner raises the epoch, so the old one is shut out even before the new one claims. */
  @Override
  public long place(ZoneId layer, long node) {
    if (layer.instance() != 0) {
      throw new IllegalArgumentException("an instance is opened, not placed: " + layer);
    }
    return requests.withHandle(
        sql -> {
          for (long owner = namedBy(sql, layer); ; owner = namedBy(sql, layer)) {
            if (isEnrolled(sql, owner)) {
              return owner;
            }
            int changed =
                sql.createUpdate(
                        """
                        insert into zones (realm, map, layer, instance, owner)
                        values (:realm, :map, :layer, 0, :node)
                        on conflict (realm, map, layer, instance)
                        do update set owner = excluded.owner, epoch = zones.epoch + 1
                        where coalesce(zones.owner, 0) = :seen
                        """)
                    .bindMethods(layer)
                    .bind("node", node)
                    .bind("seen", owner)
                    .execute();
            if (changed == 1) {
              return node;
            }
          }
        });
  }

  /** An instance for a node that is not enrolled gets no row, as if that were reaped just after. */
  @Override
  public Placement openInstance(
      String realm, String map, String key, Stored parameters, long node) {
    String storedKey = StoredText.write(key);
    String json = StoredJson.write(parameters.fields(), MOST_PARAMETER_BYTES);
    return requests.withHandle(
        sql -> {
          while (true) {
            Optional<Placement> open =
                sql.select(
                        "select realm, map, layer, instance, owner from zones"
                            + " where realm = ? and map = ? and key = ?",
                        realm,
                        map,
                        storedKey)
                    .map((row, _) -> placement(row))
                    .findOne();
            if (open.isPresent() && isEnrolled(sql, open.get().node())) {
              return open.get();
            }
            open.ifPresent(orphan -> vacate(sql, orphan.zone(), orphan.node()));
            long instance = sql.select("select nextval('instance_ids')").mapTo(Long.class).one();
            var fresh = new Placement(ZoneId.ofInstance(realm, map, instance), node);
            if (insert(sql, fresh, storedKey, json) || !isEnrolled(sql, node)) {
              return fresh;
            }
          }
        });
  }

  @Override
  public void vacate(ZoneId zone, long node) {
    requests.useHandle(sql -> vacate(sql, zone, node));
  }

  static boolean isEnrolled(Handle sql, long node) {
    return node != NOBODY
        && sql.select("select id from nodes where id = ?", node)
            .mapTo(Long.class)
            .findOne()
            .isPresent();
  }

  private static Survey survey(Connection connection, long asker) throws SQLException {
    var members = new ArrayList<Member>();
    var placements = new ArrayList<Placement>();
    var zones = new TreeMap<Long, Integer>();
    var look = new Pipeline();
    look.execute("set transaction isolation level repeatable read");
    look.query(
        row -> placements.add(placement(row)),
        """
        select realm, map, layer, instance, owner from zones
        where owner is not null and (instance = 0 or owner = ?) order by realm, map, layer, instance
        """,
        asker);
    look.query(
        row -> zones.put(row.getLong(1), row.getInt(2)),
        "select owner, count(*) from zones where owner is not null group by owner");
    // Last, so that even without one snapshot, as on Citus, an owner that is missing is gone.
    look.query(
        row -> members.add(MemberJson.read(row)),
        "select id, name, card, standing, expires_at <= now() as lapsed from nodes order by id");
    connection.setAutoCommit(false);
    look.run(connection);
    connection.setAutoCommit(true);
    return new Survey(List.copyOf(members), List.copyOf(placements), zones);
  }

  /** The lock holds off a reaper, which would not see the new row and so leave it behind. */
  private static boolean insert(Handle sql, Placement instance, String key, String parameters) {
    var change = new Pipeline();
    change.execute("select from nodes where id = ? for key share", instance.node());
    change.change(
        1,
        """
        insert into zones (realm, map, layer, instance, owner, key, parameters)
        select ?, ?, 0, ?, id, ?, cast(? as json) from nodes where id = ?
        on conflict do nothing
        """,
        instance.zone().realm(),
        instance.zone().map(),
        instance.zone().instance(),
        key,
        parameters,
        instance.node());
    return change.run(sql);
  }

  private static void vacate(Handle sql, ZoneId zone, long node) {
    sql.createUpdate(
            (zone.instance() == 0 ? "update zones set owner = null" : "delete from zones")
                + " where realm = :realm and map = :map and layer = :layer"
                + " and instance = :instance and owner = :node")
        .bindMethods(zone)
        .bind("node", node)
        .execute();
  }

  private static void remove(Pipeline change, long node) {
    change.execute("delete from nodes where id = ?", node);
    dropInstances(change, node);
  }

  private static void dropInstances(Pipeline change, long node) {
    change.execute(
        """
        delete from zones where owner = ? and instance <> 0
          and not exists (select from nodes where id = ?)
        """,
        node,
        node);
  }

  /** The owner in a zone's row, enrolled or not. */
  private static long namedBy(Handle sql, ZoneId zone) {
    return sql.createQuery(
            """
            select coalesce(owner, 0) from zones
            where realm = :realm and map = :map and layer = :layer and instance = :instance
            """)
        .bindMethods(zone)
        .mapTo(Long.class)
        .findOne()
        .orElse(NOBODY);
  }

  private static Placement placement(ResultSet row) throws SQLException {
    return new Placement(
        new ZoneId(
            row.getString("realm"),
            row.getString("map"),
            row.getInt("layer"),
            row.getLong("instance")),
        row.getLong("owner"));
  }
}
