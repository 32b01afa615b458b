package dev.throng.server.store.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.store.TestDatabase;
import dev.throng.server.store.link.DatabaseUrl;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * The script that distributes the tables, on plain PostgreSQL. Stand-ins for Citus's functions only
 * note what they are asked, and the catalogue is then held to Citus's rules.
 */
@Timeout(120)
class CitusTests {
  /** As in Citus, a table cannot be distributed twice. */
  private static final String STAND_INS =
      """
      create table pg_dist_partition (logicalrelid regclass primary key, key text, turn serial);
      create function create_distributed_table(regclass, text) returns void language sql
        as 'insert into pg_dist_partition values ($1, $2)';
      create function create_reference_table(regclass) returns void language sql
        as 'insert into pg_dist_partition values ($1, null)'
      """;

  private static final String FAULTS =
      """
      with tables as (
        select t.oid, t.relname, d.turn, d.key, a.attnum, a.atttypid, a.attnotnull
        from pg_class t left join pg_dist_partition d on d.logicalrelid = t.oid
          left join pg_attribute a on a.attrelid = t.oid and a.attname = d.key
        where t.relkind in ('r', 'p') and t.relnamespace = current_schema::regnamespace
          and t.relname not in ('throng_migrations', 'pg_dist_partition'))
      select relname || ' is left out' from tables where turn is null
      union all
      select relname || ' has no such column, or it may be null' from tables
      where key is not null and attnotnull is not true
      union all
      select indexrelid::regclass || ' is unique without the key' from tables
        join pg_index on indrelid = oid and (indisunique or indisexclusion)
      where key is not null and not attnum = any((indkey::smallint[])[0 : indnkeyatts - 1])
      union all
      select conname || ' comes before its target' from pg_constraint
        join tables own on own.oid = conrelid join tables target on target.oid = confrelid
      where own.turn < target.turn
      union all
      select conname || ' does not keep to one shard' from pg_constraint
        join tables own on own.oid = conrelid join tables target on target.oid = confrelid
      where target.key is not null and (
        own.atttypid = target.atttypid
        and array_position(conkey, own.attnum) = array_position(confkey, target.attnum)
        and confupdtype in ('a', 'r') and confdeltype in ('a', 'r', 'c')) is not true
      union all
      select tgname || ' is a trigger' from tables join pg_trigger on tgrelid = tables.oid
      where not tgisinternal
      """;

  private final TestDatabase database = TestDatabase.create();

  @Test
  void everyTableIsDistributedAndEveryKeyAllowsIt() throws IOException {
    database.execute(STAND_INS);

    assertThat(migrate().distributed()).isTrue();

    assertThat(database.select(FAULTS)).as("against citus.sql").isEmpty();
  }

  @Test
  void eachKindOfFaultIsFound() throws IOException {
    database.execute(STAND_INS);
    migrate();

    database.execute(
        """
        create table pets (id bigint primary key);
        create unique index one_name on characters (name) include (id);
        alter table characters add constraint owner foreign key (account_id) references accounts;
        alter table seats add constraint early foreign key (account_id) references accounts;
        alter table cluster add constraint first foreign key (id) references nodes;
        update pg_dist_partition set key = 'nothing' where logicalrelid = 'writers'::regclass
        """);

    assertThat(database.select(FAULTS))
        .contains(
            "pets is left out",
            "one_name is unique without the key",
            "owner does not keep to one shard",
            "early comes before its target",
            "first does not keep to one shard",
            "writers has no such column, or it may be null");
  }

  @Test
  void citusThatIsInstalledLaterIsUsedOnceNoNodeRunsAndThenTakesNewTablesAtOnce()
      throws IOException {
    assertThat(migrate().distributed()).isFalse();
    database.enrol(1);
    database.execute(STAND_INS + "; create table forum_posts (id int primary key)");

    assertThat(migrate().distributed()).isFalse();
    assertThat(distributed()).isEmpty();

    database.execute("delete from nodes");
    assertThat(migrate().distributed()).isTrue();
    assertThat(database.select(FAULTS)).containsExactly("forum_posts is left out");

    database.enrol(2);
    database.execute("delete from pg_dist_partition where logicalrelid = 'scores'::regclass");
    assertThat(migrate().distributed()).isTrue();
    assertThat(distributed()).endsWith("scores");
  }

  private List<String> distributed() {
    return database.select("select logicalrelid from pg_dist_partition order by turn");
  }

  private Schema migrate() throws IOException {
    return Schema.migrate(DatabaseUrl.parse(database.url()), Duration.ZERO);
  }
}
