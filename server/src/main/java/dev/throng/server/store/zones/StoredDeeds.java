package dev.throng.server.store.zones;

import static dev.throng.server.store.sql.Pipeline.longs;

import dev.throng.server.move.Deeds;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** The swap of a zone's owner, in one round trip, so that a node that is paused holds no lock. */
public final class StoredDeeds implements Deeds {
  private static final String KEY = "realm = ? and map = ? and layer = ? and instance = ?";

  /**
   * A claim locks the seat first too, so one that comes between is seen there. Each part reads one
   * sharded table at most, as Citus needs.
   */
  private static final String SWAP =
      """
      with zone as (
        update zones set owner = ?, epoch = epoch + 1, claimed_at = now()
        where %s and owner = ? and epoch = ? and exists (select from nodes where id = ?)
        returning owner
      ), held as (
        select n.* from unnest(?, ?, ?, ?, ?) n (account_id, id, epoch, family, family_epoch)
        join characters c on c.id = n.id and c.epoch = n.epoch
      ), whole as (
        select n.* from held n join holdings h on h.holder = n.family and h.epoch = n.family_epoch
      ), seated as (
        update seats s set node = zone.owner, epoch = s.epoch + 1 from zone, whole n
        where s.account_id = n.account_id and s.node = ? and s.character_id = n.id
          and s.epoch = n.epoch
        returning n.id, n.family
      ), entered as (
        update characters c set epoch = c.epoch + 1 from seated where c.id = seated.id
      )
      update holdings set epoch = epoch + 1
      where holder = any(array(select id from seated union all select family from seated))
      """
          .formatted(KEY);

  private static final String PASSED =
      """
      with passed as materialized (
        select n.id from unnest(?, ?, ?) n (account_id, id, epoch)
        join seats s on s.account_id = n.account_id and s.character_id = n.id
        where s.epoch = n.epoch + 1 and s.node = ?
      )
      select id, latest from passed join holdings on holder = id
      """;

  private final Jdbi requests;

  public StoredDeeds(Jdbi requests) {
    this.requests = requests;
  }

  /** It reads how things stand afterwards, so a repeat gives what the first try would have. */
  @Override
  public Optional<Map<Long, Long>> convey(Deed deed) {
    ZoneId zone = deed.zone();
    long[] accounts = longs(deed.characters(), Fence::accountId);
    long[] ids = longs(deed.characters(), Fence::characterId);
    long[] epochs = longs(deed.characters(), Fence::epoch);
    var owners = new ArrayList<Long>();
    var latestCommits = new HashMap<Long, Long>();

    var change = new Pipeline();
    // Holds off a reaper, which would not see that an instance had become that node's.
    change.execute("select from nodes where id = ? for key share", deed.to());
    change.execute(
        SWAP,
        deed.to(),
        zone.realm(),
        zone.map(),
        zone.layer(),
        zone.instance(),
        deed.from(),
        deed.epoch(),
        deed.to(),
        accounts,
        ids,
        epochs,
        longs(deed.characters(), Fence::family),
        longs(deed.characters(), Fence::familyEpoch),
        deed.from());
    change.query(
        row -> owners.add(row.getLong(1)),
        "select owner from zones where " + KEY + " and epoch = ?",
        zone.realm(),
        zone.map(),
        zone.layer(),
        zone.instance(),
        deed.epoch() + 1);
    change.query(
        row -> latestCommits.put(row.getLong(1), row.getLong(2)),
        PASSED,
        accounts,
        ids,
        epochs,
        deed.to());
    requests.useHandle(change::run);
    return owners.contains(deed.to()) ? Optional.of(latestCommits) : Optional.empty();
  }
}
