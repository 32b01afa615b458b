package dev.throng.cli.cluster;

import dev.throng.cli.process.LocalNode;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** The cluster's database, as an operator with {@code psql} has it. */
final class Records {
  private final Jdbi database;

  /** The nodes must have made the tables. */
  Records(String url) {
    database = Jdbi.create(url);
    execute("create table withheld (id bigint primary key)");
    execute(
        """
        create function withhold() returns trigger language plpgsql as $$
        begin
          if exists (select from withheld where id = new.id) then
            raise exception 'the test withholds this save';
          end if;
          return new;
        end $$
        """);
    execute(
        """
        create trigger withhold before update of whereabouts on characters
        for each row execute function withhold()
        """);
  }

  /** Makes a character's saves wait, as on a very slow disk. Its claims, and all others, go on. */
  void withholdSaves(Sailor sailor) {
    execute("insert into withheld values (?)", sailor.characterId);
  }

  void allowSaves() {
    execute("delete from withheld");
  }

  /** Makes the next node's enrolment fail once. A sequence counts even what is rolled back. */
  void failNextEnrolment() {
    execute("create sequence enrolments");
    execute(
        """
        create function stumble() returns trigger language plpgsql as $$
        begin
          if nextval('enrolments') = 1 then
            raise exception 'the test fails this enrolment';
          end if;
          return new;
        end $$
        """);
    execute(
        "create trigger stumble before insert on nodes for each row execute function stumble()");
  }

  /** Gives a node the first layer of a map that has never run; false if it has. */
  boolean place(String realm, String map, LocalNode node) {
    return execute(
            """
            insert into zones (realm, map, layer, instance, owner)
            select ?, ?, 1, 0, id from nodes where name = ? on conflict do nothing
            """,
            realm,
            map,
            node.name())
        == 1;
  }

  /** Opens the vault that has this key on a node, whatever its load. */
  void openVault(String key, LocalNode node) {
    execute(
        """
        insert into zones (realm, map, layer, instance, owner, key)
        select 'main', 'vault', 0, nextval('instance_ids'), id, 'group/' || ? from nodes where name = ?
        """,
        key,
        node.name());
  }

  Optional<String> isleOn(String realm, LocalNode node) {
    return list(
            String.class,
            """
            select map from zones join nodes on id = owner
            where realm = ? and name = ? and map like 'isle%' order by map
            """,
            realm,
            node.name())
        .stream()
        .findFirst();
  }

  /** The name of the enrolled node that has the seat of a character's account, or else "". */
  String nodeOf(Sailor sailor) {
    return String.join(
        "",
        list(
            String.class,
            "select name from seats join nodes on id = node where character_id = ?",
            sailor.characterId));
  }

  /** The characters that have a seat on an enrolled node. */
  List<Long> seated() {
    return list(Long.class, "select character_id from seats join nodes on id = node");
  }

  List<Long> instancesOf(String map) {
    return list(Long.class, "select instance from zones where map = ?", map);
  }

  long zoneRows() {
    return list(Long.class, "select count(*) from zones").getFirst();
  }

  /** How many the directory says that it has. */
  long zonesOf(LocalNode node) {
    String query = "select count(*) from zones join nodes on id = owner where name = ?";
    return list(Long.class, query, node.name()).getFirst();
  }

  /** In metres. */
  double storedX(Sailor sailor) {
    String query = "select coalesce(x_mm, 0) / 1000.0 from characters where id = ?";
    return list(Double.class, query, sailor.characterId).getFirst();
  }

  /** As if it had last been saved under a version of the game that had such a map. */
  void strand(Sailor sailor, String map) {
    execute(
        "update characters set whereabouts = cast(? as json) where id = ?",
        "{\"v\": 1, \"map\": \"%s\", \"layer\": 1}".formatted(map),
        sailor.characterId);
  }

  private int execute(String statement, Object... arguments) {
    return database.withHandle(sql -> sql.execute(statement, arguments));
  }

  private <T> List<T> list(Class<T> type, String query, Object... arguments) {
    return database.withHandle(sql -> sql.select(query, arguments).mapTo(type).list());
  }
}
