package dev.throng.server.audit;

import dev.throng.server.audit.Finding.Kind;
import dev.throng.server.store.Tables;
import java.io.IOException;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;

/**
 * Checks that nothing has been duplicated or lost. PostgreSQL does the sums and the joins, so the
 * memory needed here grows only with the number of kinds of goods.
 */
public final class Audit {
  private static final String SUPPLIES =
      """
      select item, sum(minted), sum(burned) from (
        select item, greatest(change, 0) as minted, -least(change, 0)::numeric as burned
        from ledger where other = 0
        union all
        select item, minted, burned from supply_totals) parts
      group by item
      """;

  private static final String HALF_TRANSFERS =
      """
      select * from ledger a
      where other <> 0 and not exists (select from ledger b where %s)
      order by at, operation, line, holder
      """
          .formatted(Entry.IS_OTHER_SIDE);

  private record Flow(BigInteger minted, BigInteger burned) {
    static final Flow NONE = new Flow(BigInteger.ZERO, BigInteger.ZERO);
  }

  private record Half(long holder, long operation, int line, long other, long change, Good good) {
    static Half of(ResultSet row) throws SQLException {
      return new Half(
          row.getLong("holder"),
          row.getLong("operation"),
          row.getInt("line"),
          row.getLong("other"),
          row.getLong("change"),
          new Good(row.getString("item"), row.getLong("unique_id")));
    }
  }

  private final Handle sql;
  private final Directory directory;
  private final Findings findings;

  private Audit(Handle sql, int mostOfEachKind) {
    this.sql = sql;
    directory = new Directory(sql);
    findings = new Findings(mostOfEachKind);
  }

  /**
   * Runs every check in one snapshot.
   *
   * @param mostOfEachKind how many findings to word; all are counted
   * @throws IOException if it could not finish, which says nothing of the economy
   */
  public static Report of(Tables tables, int mostOfEachKind) throws IOException {
    return Snapshot.read(tables, sql -> new Audit(sql, mostOfEachKind).run());
  }

  private Report run() {
    Instant at = sql.select("select now()").mapTo(Instant.class).one();
    var stocktaking = new Stocktaking(sql, directory, findings);
    stocktaking.visitEveryHolder();
    List<Report.Supply> supplies = checkSupplies(stocktaking.held());
    checkTransfers();
    return new Report(
        at,
        count("holdings"),
        count("unique_items"),
        count("ledger"),
        supplies,
        findings.counts(),
        findings.worded());
  }

  private List<Report.Supply> checkSupplies(Map<String, BigInteger> held) {
    var flows = new TreeMap<String, Flow>();
    held.keySet().forEach(item -> flows.put(item, Flow.NONE));
    sql.createQuery(SUPPLIES)
        .map((row, _) -> Map.entry(row.getString(1), new Flow(whole(row, 2), whole(row, 3))))
        .forEach(flow -> flows.put(flow.getKey(), flow.getValue()));
    var supplies = new ArrayList<Report.Supply>();
    flows.forEach(
        (item, flow) ->
            supplies.add(
                new Report.Supply(
                    item, flow.minted(), flow.burned(), held.getOrDefault(item, BigInteger.ZERO))));
    supplies.forEach(this::checkSupply);
    return supplies;
  }

  private void checkSupply(Report.Supply supply) {
    BigInteger excess = supply.held().subtract(supply.minted()).add(supply.burned());
    if (excess.signum() != 0) {
      String message =
          "%s: %s held, but %s minted and %s burned, so %s too %s"
              .formatted(
                  Printable.word(supply.item()),
                  supply.held(),
                  supply.minted(),
                  supply.burned(),
                  excess.abs(),
                  excess.signum() > 0 ? "many" : "few");
      findings.add(
          Kind.SUPPLY, () -> new Finding(Kind.SUPPLY, List.of(), supply.item(), 0, message));
    }
  }

  private void checkTransfers() {
    Snapshot.stream(sql, HALF_TRANSFERS)
        .map((row, _) -> Half.of(row))
        .forEach(half -> findings.add(Kind.TRANSFER, () -> word(half)));
  }

  private Finding word(Half half) {
    Holder holder = directory.find(half.holder());
    Holder other = directory.find(half.other());
    String message =
        "operation %s, line %s, changes %s by %s for %s, and has no matching row for %s"
            .formatted(
                half.operation(),
                half.line(),
                half.good().describe(),
                half.change(),
                holder.describe(),
                other.describe());
    return new Finding(
        Kind.TRANSFER, List.of(holder, other), half.good().item(), half.good().uniqueId(), message);
  }

  private long count(String table) {
    return sql.select("select count(*) from " + table).mapTo(Long.class).one();
  }

  private static BigInteger whole(ResultSet row, int column) throws SQLException {
    return row.getBigDecimal(column).toBigInteger();
  }
}
