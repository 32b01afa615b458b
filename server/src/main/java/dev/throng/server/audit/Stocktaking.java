package dev.throng.server.audit;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.throng.server.audit.Finding.Kind;
import dev.throng.server.store.rows.HoldingJson;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Compares, one holder at a time, what it has with what the ledger and {@code unique_items} say.
 * That table has one row for an id, so if every holder agrees with it, no item has two owners.
 */
final class Stocktaking {
  /** A character's holding rightly outlives it, and so does a guild's that has been closed. */
  private static final String HOLDERS =
      """
      with accounts as (
        select holder, item, unique_id, sum(change) as due, bool_or(registered) as registered
        from (
          select holder, item, coalesce(unique_id, 0) as unique_id, change, false as registered
          from ledger
          union all
          select holder, item, unique_id, change, false from ledger_totals
          union all
          select holder, item, id, 0, true from unique_items) parts
        group by holder, item, unique_id
        having sum(change) <> 0 or bool_or(registered)
      ), books as (
        select holder, array_agg(item) as items, array_agg(unique_id) as ids,
          array_agg(due) as dues, array_agg(registered) as registered
        from accounts group by holder
      ), stock as (
        select h.holder, h.kind, h.contents,
          h.kind <> 'character' and not (h.kind = 'guild' and h.epoch > 0)
            and coalesce(f.holder, l.id, g.id) is null as ownerless
        from holdings h
        left join families f on h.kind = 'family' and f.holder = h.holder
        left join letters l on h.kind = 'letter' and l.id = h.holder
        left join guilds g on h.kind = 'guild' and g.id = h.holder
      )
      select * from stock full join books using (holder)
      """;

  /** All that the database says of one holder. It has no kind if it has no holding. */
  private record Dossier(
      long holder,
      @Nullable String kind,
      boolean ownerless,
      @Nullable String contents,
      Map<Good, BigInteger> due,
      Set<Good> registered) {}

  private record Registration(long holder, Good good) {}

  private final Handle sql;
  private final Directory directory;
  private final Findings findings;
  private final Map<String, BigInteger> heldByAll = new HashMap<>();

  Stocktaking(Handle sql, Directory directory, Findings findings) {
    this.sql = sql;
    this.directory = directory;
    this.findings = findings;
  }

  void visitEveryHolder() {
    Snapshot.stream(sql, HOLDERS).map((row, _) -> dossier(row)).forEach(this::visit);
  }

  /** By item, over every holder so far. */
  Map<String, BigInteger> held() {
    return heldByAll;
  }

  private void visit(Dossier dossier) {
    long holder = dossier.holder();
    Map<Good, BigInteger> held;
    try {
      held = Good.countIn(HoldingJson.read(dossier.contents()));
    } catch (HoldingJson.Damaged e) {
      String why = Printable.quoted(String.valueOf(e.getMessage()));
      report(Kind.DAMAGED, holder, null, "has a holding that cannot be read: " + why);
      tally(dossier.due()); // Or all that it has would be reported again, as lost.
      return;
    }
    tally(held);
    if (dossier.ownerless()) {
      report(Kind.ORPHAN, holder, null, "has a holding, but there is no such " + dossier.kind());
    }
    var goods = new TreeSet<>(held.keySet());
    goods.addAll(dossier.due().keySet());
    for (Good good : goods) {
      BigInteger has = held.getOrDefault(good, ZERO);
      BigInteger due = dossier.due().getOrDefault(good, ZERO);
      if (!has.equals(due)) {
        String fault =
            "has %s of %s, but its ledger rows come to %s".formatted(has, good.describe(), due);
        report(Kind.BALANCE, holder, good, fault);
      }
      if (good.uniqueId() != 0) {
        checkOwner(holder, good, has, dossier.registered().contains(good));
      }
    }
  }

  private void checkOwner(long holder, Good good, BigInteger has, boolean registered) {
    if (has.compareTo(ONE) > 0) {
      report(Kind.UNIQUE, holder, good, "has %s %s times".formatted(good.describe(), has));
    } else if (has.equals(ONE) && !registered) {
      findings.add(Kind.UNIQUE, () -> unregistered(directory.find(holder), good));
    } else if (has.equals(ZERO) && registered) {
      report(
          Kind.UNIQUE, holder, good, "lacks " + good.describe() + ", which unique_items gives it");
    }
  }

  private Finding unregistered(Holder holder, Good good) {
    String start = holder.describe() + " has " + good.describe();
    Optional<Registration> registration =
        sql.select("select holder, item from unique_items where id = ?", good.uniqueId())
            .map(
                (row, _) ->
                    new Registration(row.getLong(1), new Good(row.getString(2), good.uniqueId())))
            .findOne();
    if (registration.isEmpty()) {
      String message = start + ", which is not in unique_items";
      return new Finding(Kind.UNIQUE, List.of(holder), good.item(), good.uniqueId(), message);
    }
    Holder rival = directory.find(registration.get().holder());
    Good listed = registration.get().good();
    String message =
        rival.id() != holder.id() && holds(rival, listed)
            ? start + ", and so does " + rival.describe()
            : "%s, but unique_items gives %s to %s"
                .formatted(start, listed.describe(), rival.describe());
    return new Finding(Kind.UNIQUE, List.of(holder, rival), good.item(), good.uniqueId(), message);
  }

  private boolean holds(Holder holder, Good good) {
    try {
      return Good.countIn(sql, holder.id()).containsKey(good);
    } catch (HoldingJson.Damaged e) {
      return false; // That is a finding of its own.
    }
  }

  private void tally(Map<Good, BigInteger> goods) {
    goods.forEach((good, count) -> heldByAll.merge(good.item(), count, BigInteger::add));
  }

  private void report(Kind kind, long id, @Nullable Good good, String fault) {
    findings.add(
        kind,
        () -> {
          Holder holder = directory.find(id);
          return new Finding(
              kind,
              List.of(holder),
              good == null ? null : good.item(),
              good == null ? 0 : good.uniqueId(),
              holder.describe() + " " + fault);
        });
  }

  private static Dossier dossier(ResultSet row) throws SQLException {
    Object[] items = elements(row.getArray("items"));
    Object[] ids = elements(row.getArray("ids"));
    Object[] dues = elements(row.getArray("dues"));
    Object[] flags = elements(row.getArray("registered"));
    var due = new TreeMap<Good, BigInteger>();
    var registered = new TreeSet<Good>();
    for (int i = 0; i < items.length; i++) {
      var good = new Good((String) items[i], (Long) ids[i]);
      due.put(good, ((BigDecimal) dues[i]).toBigInteger());
      if ((Boolean) flags[i]) {
        registered.add(good);
      }
    }
    return new Dossier(
        row.getLong("holder"),
        row.getString("kind"),
        row.getBoolean("ownerless"),
        row.getString("contents"),
        due,
        registered);
  }

  private static Object[] elements(@Nullable Array array) throws SQLException {
    return array == null ? new Object[0] : (Object[]) array.getArray();
  }
}
