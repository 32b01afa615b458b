package dev.throng.server.reach;

import dev.throng.engine.Input;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Order;
import dev.throng.engine.remote.RealmCopy;
import dev.throng.engine.remote.RealmUpdate;
import dev.throng.engine.remote.Reply;
import dev.throng.server.peers.Peers;
import dev.throng.server.settings.FetchSettings;
import dev.throng.server.zone.Reach;
import dev.throng.server.zone.ZoneId;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** All that the zones of one node reach: their realms' stores, other zones, and listed hosts. */
public final class NodeReach implements Reach, AutoCloseable {
  private static final int READERS = 2;

  /** A realm has got its first variable, so its lanes must watch it from now on. */
  record FirstVariable(String realm) {}

  private static final Peers.Topic<FirstVariable> FIRST_VARIABLE =
      new Peers.Topic<>("first-variable", FirstVariable.class);

  private final Function<String, RealmStore> stores;
  private final Peers peers;
  private final Broadcasts broadcasts;
  private final Fetcher fetcher;

  /** A realm's lane starts with its first zone here, and stays. */
  private final Map<String, RealmLane> lanes = new ConcurrentHashMap<>();

  private final ExecutorService laneThreads =
      Executors.newThreadPerTaskExecutor(Thread.ofVirtual().name("realm-lane").factory());

  /** The lanes' backlogs bound its queue. */
  private final ExecutorService readers =
      Executors.newFixedThreadPool(READERS, Thread.ofVirtual().name("leaderboards").factory());

  public NodeReach(
      Function<String, RealmStore> stores, Peers peers, FetchSettings hosts, MeterRegistry meters) {
    this.stores = stores;
    this.peers = peers;
    peers.hear(FIRST_VARIABLE, first -> rouse(first.realm()));
    broadcasts = new Broadcasts(peers);
    fetcher = new Fetcher(hosts, System::nanoTime, meters);
    Gauge.builder("throng.reach.backlog", this::backlog).register(meters);
  }

  @Override
  public Link open(ZoneId zone, Consumer<Input> inbox) {
    return new ZoneLink(zone, inbox, lanes.computeIfAbsent(zone.realm(), this::start));
  }

  /**
   * Waits until the stores have every write, or for the limit, and names the realms that lack any.
   */
  public List<String> flush(Duration limit) {
    long endNanos = System.nanoTime() + limit.toNanos();
    try {
      for (RealmLane lane : lanes.values()) {
        lane.backlog.awaitWrites(Duration.ofNanos(endNanos - System.nanoTime()));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return lanes.entrySet().stream()
        .filter(lane -> lane.getValue().backlog.owesWrites())
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  /** Drops what still waits: {@link #flush} first. */
  @Override
  public void close() {
    laneThreads.shutdownNow();
    readers.shutdownNow();
    fetcher.close();
  }

  private int backlog() {
    return lanes.values().stream().mapToInt(lane -> lane.backlog.count()).sum();
  }

  /** It waits for a lane that is just being made, whose first look may have come too soon. */
  private void rouse(String realm) {
    lanes.computeIfPresent(
        realm,
        (_, lane) -> {
          lane.rouse();
          return lane;
        });
  }

  private RealmLane start(String realm) {
    Runnable tell = () -> peers.announce(FIRST_VARIABLE, new FirstVariable(realm));
    var lane = new RealmLane(realm, stores.apply(realm), readers, System::nanoTime, tell);
    laneThreads.execute(lane::run);
    return lane;
  }

  private final class ZoneLink implements Link {
    private final ZoneId zone;
    private final Consumer<Input> inbox;
    private final RealmLane lane;
    private final Runnable deafen;

    ZoneLink(ZoneId zone, Consumer<Input> inbox, RealmLane lane) {
      this.zone = zone;
      this.inbox = inbox;
      this.lane = lane;
      deafen = broadcasts.listen(zone, inbox);
    }

    @Override
    public boolean isReady() {
      return lane.copy() != null;
    }

    @Override
    public Optional<RealmUpdate> updateSince(long version) {
      RealmCopy copy = lane.copy();
      return copy == null ? Optional.empty() : copy.since(version);
    }

    @Override
    public void send(List<Order> orders) {
      var forStore = new ArrayList<Order>();
      for (Order order : orders) {
        switch (order.ask()) {
          case Ask.OfStore _ -> forStore.add(order);
          case Ask.Broadcast broadcast -> broadcasts.send(zone, broadcast);
          case Ask.Post _ -> throw new IllegalArgumentException("a post is never ordered");
          case Ask.Fetch fetch -> {
            var _ = fetcher.fetch(fetch).thenAccept(reply -> answer(order.number(), reply));
          }
        }
      }
      if (!forStore.isEmpty()) {
        lane.backlog.add(forStore, this::answer);
      }
    }

    @Override
    public void close() {
      deafen.run();
    }

    private void answer(long number, Reply reply) {
      inbox.accept(new Input.Replied(number, reply));
    }
  }
}
