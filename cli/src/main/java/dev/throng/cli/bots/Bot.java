package dev.throng.cli.bots;

import dev.throng.client.Ticket;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.core.Ending;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.Replica;
import dev.throng.client.core.Roster;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.MapInfo;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One wandering character, through as many games as it takes. Extend it to watch it. */
public class Bot implements GameListener {
  private final int index;
  private final Wanderer wanderer;
  private volatile @Nullable GameClient client;
  private volatile boolean hasEntered;
  private volatile boolean playing;
  private int step;

  /** The index picks the character, and seeds its walk. */
  public Bot(int index, Area area) {
    this.index = index;
    wanderer = new Wanderer(area, index);
  }

  /** The client of the latest game. */
  public final GameClient client() {
    return Objects.requireNonNull(client, "the bot has had no ticket yet");
  }

  public final boolean playing() {
    return playing;
  }

  /** What each game keeps of the others. */
  protected Replica newReplica() {
    return new Roster();
  }

  final int index() {
    return index;
  }

  /** A bot is placed once. When it comes back, it goes on from where it was saved. */
  final BotTickets.Wanted wanted() {
    Position start = wanderer.start();
    return hasEntered
        ? new BotTickets.Wanted(index, null, null)
        : new BotTickets.Wanted(index, start.x() / 1000.0, start.z() / 1000.0);
  }

  final GameClient newClient(Network network, Ticket ticket) {
    var made = new GameClient(network, ticket, newReplica(), this);
    client = made;
    return made;
  }

  @Override
  public void entered(Entered entered) {
    hasEntered = true;
    playing = true;
    MapInfo map = entered.getMap();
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
  public void interrupted() {
    playing = false;
  }

  @Override
  public void resumed() {
    playing = true;
  }

  @Override
  public void ended(Ending ending) {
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
