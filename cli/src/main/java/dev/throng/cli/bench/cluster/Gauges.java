package dev.throng.cli.bench.cluster;

import dev.throng.cli.process.Jvm;
import dev.throng.cli.process.LocalCluster;
import dev.throng.cli.process.LocalNode;
import java.io.IOException;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Reads a cluster's running totals from the stores' own statistics, and leaves itself out. */
final class Gauges implements AutoCloseable {
  /** To log in, to ask and to leave. */
  private static final int COMMANDS_IN_A_READING = 3;

  private final LocalCluster cluster;
  private final LocalNode api;
  private final Handle sql;
  private int readings;

  Gauges(LocalCluster cluster, LocalNode api) {
    this.cluster = cluster;
    this.api = api;
    sql = Jdbi.open(cluster.databaseUrl()).begin(); // One transaction for all its readings.
  }

  Usage read() throws IOException {
    sql.execute("select pg_stat_clear_snapshot()");
    long transactions =
        sql.select(
                "select xact_commit + xact_rollback from pg_stat_database where datname = current_database()")
            .mapTo(Long.class)
            .one();
    Map<String, String> redis = cluster.redis().info();
    return new Usage(
        1_000 * Jvm.cpuSeconds(api.process()),
        1_000 * Jvm.familyCpuSeconds(cluster.databaseProcess()),
        1_000 * (number(redis, "used_cpu_user") + number(redis, "used_cpu_sys")),
        (double) transactions,
        number(redis, "total_commands_processed") - COMMANDS_IN_A_READING * readings++);
  }

  @Override
  public void close() {
    try (sql) {
      sql.rollback();
    }
  }

  private static double number(Map<String, String> info, String field) throws IOException {
    String value = info.get(field);
    if (value == null) {
      throw new IOException("Redis's INFO has no " + field);
    }
    return Double.parseDouble(value);
  }
}
