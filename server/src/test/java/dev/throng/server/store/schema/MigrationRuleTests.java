package dev.throng.server.store.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.store.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MigrationRuleTests {
  private static final Path MAIN = Path.of(System.getProperty("throng.home"), "server/src/main");
  private static final String STORE = "dev/throng/server/store";

  @AutoClose private final Handle sql = Jdbi.open(TestDatabase.create().url());
  private final Map<String, List<String>> broken = new TreeMap<>();

  @BeforeAll
  void applyEachMigration() throws IOException, SQLException {
    List<Path> files;
    try (Stream<Path> all = Files.list(MAIN.resolve("resources/" + STORE + "/migrations"))) {
      files = all.toList();
    }
    for (int version = 1; version <= files.size(); version++) {
      String prefix = "V" + version + "__";
      List<Path> named =
          files.stream().filter(file -> file.getFileName().toString().startsWith(prefix)).toList();
      assertThat(named).as("migrations numbered %d", version).hasSize(1);
      sql.begin();
      broken.put(prefix, MigrationRules.brokenBy(sql, version, Files.readString(named.getFirst())));
      sql.commit();
    }
  }

  @Test
  void everyMigrationToleratesTheBuildBeforeIt() {
    assertThat(broken)
        .isNotEmpty()
        .allSatisfy((name, rules) -> assertThat(rules).as(name).isEmpty());
  }

  /** A prepared statement fails in mid-transaction if the columns of its result have changed. */
  @Test
  void noStatementGivesWhateverColumnsATableHas() throws IOException {
    var star = Pattern.compile("(select|returning) (distinct )?\\*|returning \\w+\\.\\*");
    try (Stream<Path> all = Files.walk(MAIN.resolve("java/" + STORE))) {
      assertThat(all.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).content().doesNotContainPattern(star));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          alter table characters drop facing                      | takes away the column characters.facing
          alter table letters rename to mail                      | takes away the column letters.id
          alter table seats alter node drop default               | demands a value for seats.node
          drop sequence id_blocks                                 | takes away the sequence id_blocks
          alter table zones drop constraint zones_realm_map_key_key | takes away the key
          alter table letters add stamp text not null             | demands a value for letters.stamp
          alter table letters add check (id > 0) not valid        | demands the constraint
          create table pets (id bigint references characters)     | demands the constraint
          create index on ledger (item)                           | goes through ledger
          update characters set level = 1 where id > 0            | goes through characters
          alter table nodes add luck float default random()       | goes through nodes
          select shut_out_before(90); alter table zones alter layer type bigint | goes through zones
          select shut_out_before(99)                              | shuts out the build before
          create index concurrently by_item on ledger (item);     | outside a transaction
          """)
  void migrationThatBreaksARuleIsFound(String script, String finding) throws SQLException {
    assertThat(tryOut(script)).anySatisfy(rule -> assertThat(rule).contains(finding));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "alter table characters add title text, add fame bigint not null default 0",
        "create table pets (id bigint primary key references characters on delete cascade)",
        "alter table letters alter subject drop not null",
        "select shut_out_before(98); alter table nodes drop enrolled_at",
        "drop index concurrently if exists by_item; create index concurrently by_item on ledger (item);"
      })
  void migrationThatKeepsThemPasses(String script) throws SQLException {
    assertThat(tryOut(script)).isEmpty();
  }

  private List<String> tryOut(String script) throws SQLException {
    sql.begin();
    try {
      return MigrationRules.brokenBy(sql, 99, script);
    } finally {
      sql.rollback();
    }
  }
}
