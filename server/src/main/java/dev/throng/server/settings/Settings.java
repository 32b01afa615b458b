package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an operator can set.
 *
 * @param roles what {@code serve} runs
 * @param bind the address on which the account API and the game port listen
 * @param advertisedHost where clients are told to find the game port; null for the host by which
 *     they reached the account API
 * @param advertisedPort the same for its number; null for the one that is bound
 * @param allowPlainText whether {@code bind} may leave loopback without TLS
 * @param databaseWait how long to keep trying a database that is unreachable at the start
 * @param redis null for a node that is alone, and keeps in its memory what nodes would share
 * @param data the folder for the embedded database and the generated admin token
 * @param adminToken null to keep a generated one in the data folder
 * @param drainTimeout how long a stop may first spend on moving zones to other nodes
 * @param stopTimeout how long a stop may take to save
 */
public record Settings(
    List<Role> roles,
    String bind,
    @Nullable String advertisedHost,
    @Nullable Integer advertisedPort,
    @Nullable String advertisedTlsName,
    TlsSettings tls,
    boolean allowPlainText,
    @Nullable String database,
    Duration databaseWait,
    @Nullable String redis,
    Path data,
    @Nullable String adminToken,
    LogLevel logLevel,
    Duration drainTimeout,
    Duration stopTimeout,
    List<RealmSettings> realms,
    ClusterSettings cluster,
    WorkersSettings workers,
    AgonesSettings agones,
    ProxySettings proxy,
    ApiSettings api,
    GameSettings game,
    NavigationSettings navigation,
    RecordingSettings recording,
    ReloadSettings reload,
    FetchSettings fetch,
    FilesSettings files,
    AdminSettings admin,
    OpsSettings ops) {

  private static final int MAX_REALMS = 100;
  private static final String HOST = "{host}";

  /** The game gets three quarters of a stop, and may need 5 s to give up on a stuck zone. */
  private static final Duration SHORTEST_STOP = Duration.ofSeconds(7);

  public static final Settings DEFAULT =
      new Settings(
          List.of(Role.values()),
          Addresses.LOOPBACK,
          null,
          null,
          null,
          TlsSettings.DEFAULT,
          false,
          null,
          Duration.ofSeconds(60),
          null,
          Path.of(".throng"),
          null,
          LogLevel.INFO,
          Duration.ofSeconds(20), // With a stop, within the 30 s that Kubernetes gives.
          Duration.ofSeconds(8), // Docker kills after 10 s.
          List.of(RealmSettings.DEFAULT),
          ClusterSettings.DEFAULT,
          WorkersSettings.DEFAULT,
          AgonesSettings.DEFAULT,
          ProxySettings.DEFAULT,
          ApiSettings.DEFAULT,
          GameSettings.DEFAULT,
          NavigationSettings.DEFAULT,
          RecordingSettings.DEFAULT,
          ReloadSettings.DEFAULT,
          FetchSettings.DEFAULT,
          FilesSettings.DEFAULT,
          AdminSettings.DEFAULT,
          OpsSettings.DEFAULT);

  /** A job that a node can do. */
  public enum Role {
    API,
    ZONE,
    FILES
  }

  /** The least important lines that are logged. */
  public enum LogLevel {
    DEBUG,
    INFO,
    WARN,
    ERROR
  }

  public Settings {
    roles = List.copyOf(roles);
    realms = List.copyOf(realms);
    boolean exposed = Addresses.parse(bind).filter(at -> !at.isLoopbackAddress()).isPresent();
    Checks checks =
        new Checks()
            .that("roles", !roles.isEmpty(), "must name at least one of api, zone and files")
            .that(
                "roles",
                redis != null || roles.contains(Role.API) == roles.contains(Role.ZONE),
                "has only one of api and zone, which then find each other through Redis; give --redis URL, or run both")
            .that(
                "files.regions",
                roles.contains(Role.FILES)
                    || files.regions().stream()
                        .noneMatch(region -> region.servers().contains(FilesSettings.OWN_URL)),
                "sends clients to /files on this node, which does not run the files role")
            .that("bind", Addresses.parse(bind).isPresent(), Addresses.EXPECTED)
            .that(
                "bind",
                !exposed || tls.isOn() || allowPlainText,
                "is off loopback, where plain text would expose passwords; set tls.certificate and"
                    + " tls.key, or set allowPlainText to true behind a proxy or on a trusted"
                    + " network")
            .that(
                "advertisedHost",
                advertisedHost == null || Addresses.isHost(advertisedHost),
                "must be a host name or an IP address, with no scheme or port")
            .that(
                "advertisedPort",
                advertisedPort == null || (advertisedPort >= 1 && advertisedPort <= 65_535),
                "must be from 1 to 65535")
            .that(
                "advertisedTlsName",
                advertisedTlsName == null || Addresses.isHost(advertisedTlsName.replace(HOST, "a")),
                "must be a host name, with no scheme or port; it may have " + HOST + " in it")
            .that(
                "advertisedTlsName",
                advertisedTlsName == null
                    || !advertisedTlsName.contains(HOST)
                    || advertisedHost != null
                    || agones.enabled(),
                "has " + HOST + " in it, and so needs advertisedHost")
            .that(
                "workers.count",
                workers.count() == 0 || roles.contains(Role.ZONE),
                "needs the zone role, which is what workers run")
            .that(
                "workers.count",
                workers.count() == 0 || redis != null,
                "needs Redis, through which the processes find each other; give --redis URL")
            .that(
                "agones.enabled",
                !agones.enabled() || (roles.contains(Role.ZONE) && redis != null),
                "needs the zone role, and --redis URL")
            .that(
                "agones.enabled",
                !agones.enabled() || workers.count() == 0,
                "cannot go with workers, since a GameServer is one node")
            .that(
                "redis",
                redis == null || redis.matches("(redis|valkey)s?://.+"),
                "must look like redis://:PASSWORD@HOST:6379, or rediss:// for TLS")
            .that(
                "database",
                database == null || database.matches("(jdbc:postgresql|postgres(ql)?)://.+"),
                "must look like postgres://USER:PASSWORD@HOST:5432/NAME")
            .that(
                "adminToken",
                adminToken == null || AdminToken.isWellFormed(adminToken),
                AdminToken.EXPECTED)
            .range("databaseWait", databaseWait, Duration.ZERO, Duration.ofHours(1))
            .range("drainTimeout", drainTimeout, Duration.ZERO, Duration.ofMinutes(10))
            .range("stopTimeout", stopTimeout, SHORTEST_STOP, Duration.ofMinutes(10))
            .that(
                "realms",
                !realms.isEmpty() && realms.size() <= MAX_REALMS,
                "must have 1 to " + MAX_REALMS + " entries");
    Set<String> ids = new HashSet<>();
    for (int i = 0; i < realms.size(); i++) {
      boolean fresh = ids.add(realms.get(i).id().toLowerCase(Locale.ROOT));
      checks.that("realms[" + i + "].id", fresh, "is the id of an earlier realm");
    }
    checks.done();
  }

  public boolean runs(Role role) {
    return roles.contains(role);
  }

  /** {@code advertisedTlsName} for this node, or empty. A wildcard certificate covers one label. */
  public String tlsName() {
    String label = advertisedHost == null ? "" : advertisedHost.replaceAll("[.:]", "-");
    return advertisedTlsName == null ? "" : advertisedTlsName.replace(HOST, label);
  }

  public InetAddress bindAddress() {
    return Addresses.parse(bind).orElseThrow();
  }

  /** Leaves out the stores' URLs and the admin token, which are secrets. */
  @Override
  public String toString() {
    return "Settings"
        + List.of(
            roles,
            bind,
            tls,
            data,
            logLevel,
            realms,
            cluster,
            workers,
            agones,
            proxy,
            api,
            game,
            navigation,
            recording,
            reload,
            fetch,
            files,
            admin,
            ops);
  }
}
