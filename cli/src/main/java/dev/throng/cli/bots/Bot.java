package dev.throng.cli.bots;

import dev.throng.client.Ticket;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.core.Continuity;
import dev.throng.client.core.Ending;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.Roster;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.MapInfo;
import dev.throng.protocol.message.OwnState;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One wandering character, through as many zones and games as it takes. Extend it to watch it. */
public class Bot implements GameListener {
  private final int index;
  private final Area home;
  private final Wanderer wanderer;
  private final AtomicInteger drops = new AtomicInteger();
  private volatile @Nullable GameClient client;
  private volatile Continuity ofEarlierGames = Continuity.UNBROKEN;
  private volatile @Nullable String homeMap;
  private volatile boolean inGame;
  private volatile boolean playing;
  private int step;

  /** The index picks the character, and seeds its walk. */
  public Bot(int index, Area area) {
    this.index = index;
    home = area;
    wanderer = new Wanderer(area, index);
  }

  /** The client of the latest game. */
  public final GameClient client() {
    return Objects.requireNonNull(client, "the bot has had no ticket yet");
  }

  public final boolean playing() {
    return playing;
  }

  final boolean resuming() {
    GameClient latest = client;
    return latest != null && latest.resuming();
  }

  /** What all its games have been through, since the last reset. */
  public final Continuity continuity() {
    GameClient latest = client;
    return latest == null ? ofEarlierGames : ofEarlierGames.plus(latest.continuity());
  }

  /** How many of its games have ended against its will, since the last reset. */
  public final int drops() {
    return drops.get();
  }

  public final void resetContinuity() {
    drops.set(0);
    ofEarlierGames = Continuity.UNBROKEN;
    GameClient latest = client;
    if (latest != null) {
      latest.resetContinuity();
    }
  }

  /** What each game keeps of the others. */
  protected Replica newReplica() {
    return new Roster();
  }

  final int index() {
    return index;
  }

  /** A bot is placed once. When it comes back, it goes on from where it was saved. */
  final BotTickets.Wanted wanted(@Nullable String map) {
    Position start = wanderer.start();
    return homeMap != null
        ? new BotTickets.Wanted(index, null, null)
        : new BotTickets.Wanted(index, map, start.x() / 1000.0, start.z() / 1000.0);
  }

  final GameClient newClient(Network network, Ticket ticket) {
    var made = new GameClient(network, ticket, newReplica(), this);
    ofEarlierGames = continuity();
    client = made;
    return made;
  }

  /** Its own area means nothing on any map but its first, so there it keeps near where it came. */
  final Area areaOn(Entered entered) {
    OwnState own = entered.getOwn();
    return entered.getMap().getName().equals(homeMap)
        ? home
        : new Area(home.shape(), new Position(own.getX(), own.getY(), own.getZ()), home.reachMm());
  }

  @Override
  public void entered(Entered entered) {
    MapInfo map = entered.getMap();
    homeMap = Objects.requireNonNullElse(homeMap, map.getName());
    inGame = true;
    playing = true;
    wanderer.keepTo(areaOn(entered));
    wanderer.learn(
        new Bounds(map.getMinX(), map.getMinZ(), map.getMaxX(), map.getMaxZ()),
        entered.getRules().getRunPerSecond());
    step = wanderer.next(entered.getOwn().getX(), entered.getOwn().getZ());
    client().hold(step);
  }

  @Override
  public void stepped(Body body) {
    steerFrom(body);
  }

  @Override
  public void blocked(Body body) {
    wanderer.turnAside();
    steerFrom(body);
  }

  @Override
  public void corrected(Body body) {
    steerFrom(body);
  }

  @Override
  public void travelling() {
    playing = false;
  }

  @Override
  public void interrupted() {
    playing = false;
  }

  @Override
  public void resumed() {
    playing = true;
  }

  @Override
  public void ended(Ending ending) {
    if (inGame && ending.reason() != Reason.LEFT) {
      drops.incrementAndGet();
    }
    inGame = false;
    playing = false;
  }

  /** Picks the step after this one. */
  void steerFrom(Body body) {
    int next = wanderer.next(body.x(), body.z());
    if (next != step) {
      step = next;
      client().hold(next);
    }
  }
}
