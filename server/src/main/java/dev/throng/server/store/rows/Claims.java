package dev.throng.server.store.rows;

import static dev.throng.server.store.sql.Pipeline.longs;

import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Holding;
import dev.throng.server.store.lane.Database.Applicant;
import dev.throng.server.store.sql.Pipeline;
import dev.throng.server.store.sql.StoredJson;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.Seats.Admission;
import dev.throng.server.zone.Seats.Admitted;
import dev.throng.server.zone.Seats.Gone;
import dev.throng.server.zone.Seats.Held;
import dev.throng.server.zone.Whereabouts;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The claims of one batch, in three round trips: look at the seats, enter, and sit. */
final class Claims {
  private static final Logger LOG = LoggerFactory.getLogger(Claims.class);

  /** An upsert sees the newest row, even if the statement had to wait for another node's write. */
  private static final String ENTER =
      """
      with entered as (
        update characters c set epoch = c.epoch + 1, entered_at = now()
        from unnest(?, ?, ?) n (id, account_id, block)
        where c.id = n.id and c.account_id = n.account_id
        returning c.id, c.account_id, realm, %s,
          c.epoch, whereabouts, x_mm, y_mm, z_mm, facing, state, n.block
      ), family as (
        insert into families (account_id, realm, holder)
        select account_id, realm, block << %d from entered
        on conflict (account_id, realm) do update set holder = families.holder
        returning account_id, holder
      ), own as (
        insert into holdings (holder, kind, epoch) select id, 'character', epoch from entered
        on conflict (holder) do update set epoch = excluded.epoch, latest = 0
        returning holder, contents
      ), shared as (
        insert into holdings (holder, kind, epoch) select holder, 'family', 1 from family
        on conflict (holder) do update set epoch = holdings.epoch + 1
        returning holder, epoch, contents
      )
      select entered.*, own.contents as own, shared.contents as shared, shared.holder as family,
        shared.epoch as family_epoch
      from entered join own on own.holder = entered.id
        join family using (account_id) join shared on shared.holder = family.holder
      """
          .formatted(IdentityColumns.NAMES, Estate.ID_BITS);

  private record Mailbox(int letters, int unread) {}

  private final SortedMap<Long, Applicant> applicants;
  private final Map<Long, Held> seats = new HashMap<>();
  private final Set<Long> enrolled = new HashSet<>();
  private final List<Long> idBlocks = new ArrayList<>();
  private final Map<Long, Mailbox> mailboxes = new HashMap<>();
  private final Map<Long, Admission> admissions = new HashMap<>();

  private Claims(SortedMap<Long, Applicant> applicants) {
    this.applicants = applicants;
  }

  /** As {@link dev.throng.server.store.lane.Database.Transaction#claim}. */
  static Map<Long, Admission> make(
      SortedMap<Long, Applicant> applicants, Consumer<Pipeline> roundTrip) {
    if (applicants.isEmpty()) {
      return Map.of();
    }
    var claims = new Claims(applicants);
    roundTrip.accept(claims.look());
    roundTrip.accept(claims.enter());
    roundTrip.accept(claims.sit());
    return claims.admissions;
  }

  private Pipeline look() {
    var pipeline = new Pipeline();
    SeatRows.lock(pipeline, applicants.keySet(), seats, enrolled);
    pipeline.query(
        row -> idBlocks.add(row.getLong(1)),
        "select nextval('id_blocks') from generate_series(1, ?)",
        applicants.size());
    return pipeline;
  }

  private Pipeline enter() {
    var accounts = new TreeMap<Long, Long>(); // By character, the order in which rows are locked.
    var displaced = new ArrayList<Held>();
    applicants.forEach(
        (account, applicant) -> {
          Held seat = Objects.requireNonNull(seats.get(account));
          if (!enrolled.contains(applicant.node())) {
            return;
          }
          if (seat.node() != applicant.node() && enrolled.contains(seat.node())) {
            admissions.put(account, seat);
          } else {
            admissions.put(account, new Gone()); // Unless it is found.
            accounts.put(applicant.characterId(), account);
            if (seat.node() != SeatRows.NOBODY && seat.characterId() != applicant.characterId()) {
              displaced.add(seat);
            }
          }
        });
    var pipeline = new Pipeline();
    CharacterRows.displace(pipeline, displaced);
    if (!accounts.isEmpty()) {
      long[] characters = longs(accounts.keySet(), id -> id);
      pipeline.query(
          row -> mailboxes.put(row.getLong(1), new Mailbox(row.getInt(2), row.getInt(3))),
          """
          select recipient, count(*), count(*) filter (where not read)
          from letters where recipient = any(?) group by recipient
          """,
          (Object) characters);
      pipeline.query(
          row -> admissions.put(row.getLong("account_id"), read(row)),
          ENTER,
          characters,
          longs(accounts.values(), id -> id),
          longs(idBlocks.subList(0, characters.length), block -> block));
      AccountRows.claim(pipeline, accounts.values(), admissions);
    }
    return pipeline;
  }

  private Pipeline sit() {
    var taken = new LinkedHashMap<Fence, Long>();
    var untaken = new TreeMap<Long, Long>();
    applicants.forEach(
        (account, applicant) -> {
          if (admissions.get(account) instanceof Admitted(Claim claim)) {
            taken.put(claim.fence(), applicant.node());
          } else {
            untaken.put(account, SeatRows.NOBODY);
          }
        });
    var pipeline = new Pipeline();
    SeatRows.take(pipeline, taken);
    SeatRows.free(pipeline, untaken);
    return pipeline;
  }

  /** Whoever cannot be read whole gets no fence, so nothing can overwrite what is stored. */
  private Admission read(ResultSet row) throws SQLException {
    long id = row.getLong("id");
    long family = row.getLong("family");
    Mailbox mailbox = mailboxes.getOrDefault(id, new Mailbox(0, 0));
    Optional<Whereabouts> whereabouts = WhereaboutsJson.read(row);
    String part = "its holding";
    try {
      String own = row.getString("own");
      Holding holding = HoldingJson.read(own);
      part = "its family's holding, " + family + ",";
      Holding shared = HoldingJson.read(row.getString("shared"));
      part = "its state";
      return new Admitted(
          new Claim(
              new Fence(
                  row.getLong("account_id"),
                  id,
                  row.getLong("epoch"),
                  family,
                  row.getLong("family_epoch")),
              IdentityColumns.identity(row),
              whereabouts.isPresent() ? CharacterRows.position(row) : null,
              row.getInt("facing") & 0xFF,
              IdentityColumns.level(row),
              StoredJson.read(row.getString("state")),
              new Estate(
                  holding,
                  family,
                  shared,
                  row.getLong("block"),
                  own == null,
                  mailbox.letters(),
                  mailbox.unread()),
              whereabouts.orElse(Whereabouts.START)));
    } catch (StoredJson.Unfit | HoldingJson.Damaged e) {
      LOG.error("Character {} cannot enter until {} is mended: {}", id, part, e.getMessage());
      return new Gone();
    }
  }
}
