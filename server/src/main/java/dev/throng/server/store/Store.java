package dev.throng.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.metrics.micrometer.MicrometerMetricsTrackerFactory;
import dev.throng.engine.goods.BankReply;
import dev.throng.server.cluster.Directory;
import dev.throng.server.cluster.Holders;
import dev.throng.server.move.Deeds;
import dev.throng.server.peers.Alarms;
import dev.throng.server.peers.Peers;
import dev.throng.server.reach.RealmStore;
import dev.throng.server.store.lane.CharacterLane;
import dev.throng.server.store.lane.MailNotices;
import dev.throng.server.store.lane.StoredCharacters;
import dev.throng.server.store.link.DatabaseUrl;
import dev.throng.server.store.reach.RealmRows;
import dev.throng.server.store.rows.GuildBanks;
import dev.throng.server.store.rows.LaneDatabase;
import dev.throng.server.store.schema.Schema;
import dev.throng.server.store.social.moderation.ModerationStore;
import dev.throng.server.store.sql.Failures;
import dev.throng.server.store.sql.RowLocks;
import dev.throng.server.store.zones.LeaseLine;
import dev.throng.server.store.zones.StoredDeeds;
import dev.throng.server.store.zones.StoredDirectory;
import dev.throng.server.store.zones.ZoneLane;
import dev.throng.server.store.zones.ZoneRows;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.ZoneStore;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A node's connections to PostgreSQL, and everything that is kept there. */
public final class Store implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Store.class);

  private static final int REQUEST_CONNECTIONS = 8;
  private static final int REALM_CONNECTIONS = 4;
  private static final int SOCIAL_CONNECTIONS = 4;
  private static final Duration CONNECTION_WAIT = Duration.ofSeconds(2);
  private static final Duration CLAIM_TIMEOUT = Duration.ofSeconds(8);
  private static final Duration ENQUIRY_TIMEOUT = Duration.ofSeconds(3);
  private static final int TIDY_EVERY_SECONDS = 10;

  /** Longer than a statement may take, so only a dead link meets it. */
  private static final int SILENCE_SECONDS = 7;

  /**
   * All but the first free the row locks of a node that was paused or cut off in a transaction. A
   * session that has had only part of a round trip does not count as idle, so it needs the rest.
   * PostgreSQL has {@code transaction_timeout} from version 17, and the probes do for a dead link.
   */
  private static final String SESSION_LIMITS =
      """
      set statement_timeout = '5s'; set idle_in_transaction_session_timeout = '5s';
      select set_config(name, '15s', false) from pg_settings where name = 'transaction_timeout';
      set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 2; set tcp_keepalives_count = 5
      """;

  /** Short, because a whole batch waits that long before it looks for the row that is locked. */
  private static final String LANE_LIMITS = SESSION_LIMITS + "; set lock_timeout = '50ms'";

  private final Schema schema;
  private final RowLocks locks;
  private final MeterRegistry meters;
  private final HikariDataSource requestPool;
  private final HikariDataSource lanePool;
  private final HikariDataSource zonePool;
  private final HikariDataSource realmPool;
  private final HikariDataSource socialPool;
  private final HikariDataSource probePool;
  private final LeaseLine leases;
  private final Jdbi requests;
  private final MailNotices notices = new MailNotices();
  private final ScheduledExecutorService tidying =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("store-tidying").daemon().factory());
  private final Enquiries enquiries;
  private final PostOffice post;
  private final Enquiries.Window<BankReply> banks;
  private final CharacterLane lane;
  private final ZoneLane zones;

  private Store(DatabaseUrl url, Schema schema, MeterRegistry meters) {
    this.schema = schema;
    this.meters = meters;
    locks = schema.distributed() ? RowLocks.ONE_BY_ONE : RowLocks.TOGETHER;
    requestPool = pool("requests", REQUEST_CONNECTIONS, SESSION_LIMITS, url, meters);
    // Apart from the others, so that no storm of requests can hold up a save or fail a probe.
    lanePool = lanePool(url, meters);
    zonePool = pool("zones", 1, LANE_LIMITS, url, meters);
    HikariConfig realms = config("realms", REALM_CONNECTIONS, SESSION_LIMITS, url, meters);
    realms.setMinimumIdle(0); // Many games keep nothing for their realms.
    realmPool = new HikariDataSource(realms);
    HikariConfig social = config("social", SOCIAL_CONNECTIONS, SESSION_LIMITS, url, meters);
    social.setMinimumIdle(0); // An api node seldom needs one.
    socialPool = new HikariDataSource(social);
    probePool = pool("probe", 1, SESSION_LIMITS, url, meters);
    leases = new LeaseLine(url);
    requests = jdbi(requestPool);
    enquiries = new Enquiries(ENQUIRY_TIMEOUT, meters);
    post = new PostOffice(new Mailboxes(requests, locks, notices), enquiries, meters);
    banks = enquiries.window("guildbank", new BankReply.Unavailable());
    lane =
        new CharacterLane(
                new LaneDatabase(lanePool, locks), notices, CLAIM_TIMEOUT, System::nanoTime, meters)
            .start();
    zones = ZoneLane.start(new ZoneRows(jdbi(zonePool)), meters);
  }

  /**
   * Connects and migrates.
   *
   * @param url like {@code postgres://USER:PASSWORD@HOST:5432/NAME}, or a JDBC URL
   * @param patience how long to wait for a database that is down. An interrupt ends the wait, and a
   *     refusal, such as of the password, is never waited out.
   * @throws IOException with a message of one line that holds no secret
   */
  public static Store open(String url, Duration patience, MeterRegistry meters) throws IOException {
    DatabaseUrl database = DatabaseUrl.parse(url);
    return new Store(database, Schema.migrate(database, patience), meters);
  }

  /**
   * From now on, clears out expired letters and old reports every few seconds. Any number of nodes
   * may.
   */
  public void keepTidy() {
    Runnable chore =
        () -> {
          try {
            tidy(Instant.now());
          } catch (RuntimeException e) {
            if (!Failures.isOutage(e) && !tidying.isShutdown()) {
              LOG.error("What has expired cannot be cleared out: {}", Failures.describe(e));
            }
          }
        };
    var _ = tidying.scheduleWithFixedDelay(chore, 0, TIDY_EVERY_SECONDS, TimeUnit.SECONDS);
  }

  /** From now on, a letter is announced on whichever node its recipient is. */
  public void shareMailWith(Peers peers) {
    MailRelay.join(notices, peers, Alarms.REAL, meters);
  }

  public Accounts accounts() {
    return new Accounts(requests);
  }

  public Logins logins() {
    return new Logins(requests);
  }

  public Roster roster() {
    return new Roster(requests, locks, notices);
  }

  /** What the zone role saves, commits and reads mail through. */
  public CharacterStore characters() {
    return stored();
  }

  /** In one order with the writes of {@link #characters}. */
  public Seats seats() {
    return stored();
  }

  public SocialStore social() {
    return new SocialStore(jdbi(socialPool));
  }

  /** For the APIs, whose requests must not queue behind social life. */
  public ModerationStore moderation() {
    return new ModerationStore(requests);
  }

  public Holders holders() {
    return new StoredHolders(requests);
  }

  public Directory directory() {
    return new StoredDirectory(leases, requests, schema.version());
  }

  public Deeds deeds() {
    return new StoredDeeds(requests);
  }

  /** Where the zone role keeps what a game changes in its persistent zones. */
  public ZoneStore zones() {
    return zones;
  }

  /** A writer of its own for what scripts keep for a whole realm. */
  public RealmStore realm(String realm) {
    return new RealmRows(jdbi(realmPool), requests, realm);
  }

  /**
   * Waits until no save, commit or release is left, or for the limit.
   *
   * @return the ids of the characters whose latest state or goods are not known to be stored, in
   *     order
   */
  public List<Long> flush(Duration limit) {
    return lane.flush(limit);
  }

  /**
   * Waits until no change to a zone is left, or for the limit.
   *
   * @return what is not known to be stored, in order: an object as {@code REALM/MAP/NAME}, and
   *     variables as {@code REALM/MAP/(variables)}
   */
  public List<String> flushZones(Duration limit) {
    return zones.flush(limit);
  }

  /** Why players should not be sent here now; empty if they can be. Takes a few seconds at most. */
  public List<String> whyNotReady() {
    List<String> reasons = new ArrayList<>();
    if (!answers()) {
      reasons.add("the database does not answer");
    }
    if (lane.isStuck()) {
      reasons.add("characters cannot be saved");
    }
    zones.stuck().forEach(zone -> reasons.add("the zone " + zone + " cannot be loaded or saved"));
    return reasons;
  }

  /** Drops the connections at once, with any saves that still wait: {@link #flush} first. */
  @Override
  public void close() {
    tidying.shutdownNow();
    enquiries.close();
    lane.close();
    zones.close();
    leases.close();
    // A pool waits for an attempt to connect, which an outage can stretch past a shutdown's grace.
    List<Thread> closers =
        List.of(
            Thread.ofVirtual().start(lanePool::close),
            Thread.ofVirtual().start(zonePool::close),
            Thread.ofVirtual().start(realmPool::close),
            Thread.ofVirtual().start(socialPool::close),
            Thread.ofVirtual().start(probePool::close),
            Thread.ofVirtual().start(requestPool::close));
    try {
      for (Thread closer : closers) {
        closer.join(Duration.ofMillis(250));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  void tidy(Instant now) {
    post.expire(now);
    moderation().tidy(now);
    // A node that is running puts its row back, and none is in doubt for so long.
    requests.useHandle(
        handle ->
            handle.execute("delete from writers where written_at < now() - interval '90 days'"));
  }

  static HikariDataSource lanePool(DatabaseUrl url, MeterRegistry meters) {
    return pool("lane", 1, LANE_LIMITS + "; " + LaneDatabase.SESSION, url, meters);
  }

  private StoredCharacters stored() {
    return new StoredCharacters(
        lane, post::ask, id -> banks.ask(id, () -> GuildBanks.read(requests, id)), notices);
  }

  private boolean answers() {
    try (Connection connection = probePool.getConnection()) {
      return connection.isValid(1);
    } catch (SQLException e) {
      return false;
    }
  }

  private static HikariDataSource pool(
      String name, int size, String limits, DatabaseUrl url, MeterRegistry meters) {
    return new HikariDataSource(config(name, size, limits, url, meters));
  }

  private static HikariConfig config(
      String name, int size, String limits, DatabaseUrl url, MeterRegistry meters) {
    HikariConfig config = new HikariConfig();
    config.setPoolName(name);
    config.setDataSource(url.dataSource(SILENCE_SECONDS));
    config.setMaximumPoolSize(size);
    config.setMinimumIdle(1);
    config.setConnectionTimeout(CONNECTION_WAIT.toMillis());
    config.setValidationTimeout(1_000);
    config.setInitializationFailTimeout(-1);
    config.setConnectionInitSql(limits);
    config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
    config.setMetricsTrackerFactory(new MicrometerMetricsTrackerFactory(meters));
    return config;
  }

  static Jdbi jdbi(DataSource source) {
    Jdbi jdbi = Jdbi.create(source);
    // Otherwise an exception's message lists the bound values.
    jdbi.getConfig(StatementExceptions.class)
        .setMessageRendering(StatementExceptions.MessageRendering.NONE);
    jdbi.registerArrayType(Long.class, "bigint");
    jdbi.registerArrayType(Integer.class, "integer");
    jdbi.registerArrayType(String.class, "text");
    return jdbi;
  }
}
