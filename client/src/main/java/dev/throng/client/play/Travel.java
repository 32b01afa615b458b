package dev.throng.client.play;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.LeaveInstance;
import dev.throng.protocol.message.SwitchLayer;
import dev.throng.protocol.message.TravelRefused;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which zone the player is in, and going to another. The client makes each journey by itself. */
public final class Travel {
  /**
   * One running copy of a map.
   *
   * @param layer from 1; 0 in an instance
   * @param instance not 0 in an instance
   */
  public record Zone(String map, int layer, long instance) {}

  /**
   * The start of a session: the first, or one after a journey or the loss of a zone. Entity ids
   * from before it mean nothing now.
   *
   * @param session counts from 1
   * @param diverted for people, if the character is not where it was left or was going: why
   */
  public record Arrival(int session, Zone zone, String diverted) {}

  /**
   * The player is held still until an arrival or a refusal. The map is empty if it is not known.
   */
  public record Departure(String map) {}

  /**
   * The player stays where it is.
   *
   * @param code {@code UNAVAILABLE}, {@code FULL}, {@code NO_SUCH_PLACE}, {@code NOT_ALLOWED}, or
   *     {@code REFUSED} for one that is newer than this SDK
   * @param message for people
   */
  public record Refusal(String code, String message) {}

  /** The open layers of a map, in order, and how many players each takes; 0 if there is no cap. */
  public record Layers(List<Layer> layers, int capacity) {}

  /** One of them. */
  public record Layer(int number, int players) {}

  private final Desk desk;
  private final Audience<Arrival> arrivals = new Audience<>(1);
  private final Audience<Departure> departures = new Audience<>(0);
  private final Audience<Refusal> refusals = new Audience<>(0);
  private @Nullable Zone zone;
  private boolean underWay;

  Travel(Desk desk) {
    this.desk = desk;
  }

  /** That of the latest arrival. */
  public Zone zone() {
    return desk.find(() -> zone)
        .orElseThrow(() -> new IllegalStateException("the character has not entered the game"));
  }

  /** Whether the player has departed, and has neither arrived nor been refused. */
  public boolean underWay() {
    return desk.read(_ -> underWay);
  }

  /** Asks for the map's layers. The answer is empty if the session ends first, or none comes. */
  public CompletableFuture<Optional<Layers>> layers() {
    return desk.askLayers().thenApply(answer -> answer.map(Travel::layersOf));
  }

  /** Goes to the same spot on another layer. If this is accepted, a departure follows. */
  public CompletableFuture<Result> switchLayer(int layer) {
    return desk.act(Action.newBuilder().setSwitchLayer(SwitchLayer.newBuilder().setLayer(layer)));
  }

  /** Goes back to where the player came from. If this is accepted, a departure follows. */
  public CompletableFuture<Result> leaveInstance() {
    return desk.act(Action.newBuilder().setLeaveInstance(LeaveInstance.getDefaultInstance()));
  }

  /** Sets what is told of each arrival, starting with the last that came before. */
  public void onArrive(Consumer<Arrival> action) {
    desk.locked(() -> arrivals.set(action));
  }

  public void onDepart(Consumer<Departure> action) {
    desk.locked(() -> departures.set(action));
  }

  public void onRefusal(Consumer<Refusal> action) {
    desk.locked(() -> refusals.set(action));
  }

  void forget(Entered next) {
    zone =
        new Zone(next.getMap().getName(), next.getZone().getLayer(), next.getZone().getInstance());
    underWay = false;
  }

  void arrived(Entered entered) {
    arrivals.tell(new Arrival(desk.session(), zone(), entered.getDiverted()));
  }

  /** A node may send a player on with no warning, or the warning may have been lost. */
  void travelling() {
    depart("");
  }

  void ended() {
    underWay = false;
  }

  void heard(Envelope message) {
    if (message.hasDeparting()) {
      depart(message.getDeparting().getMap());
    } else if (message.hasTravelRefused()) {
      underWay = false;
      refusals.tell(refusalOf(message.getTravelRefused()));
    }
  }

  private void depart(String map) {
    if (!underWay) {
      underWay = true;
      departures.tell(new Departure(map));
    }
  }

  private static Refusal refusalOf(TravelRefused it) {
    return new Refusal(
        switch (it.getReason()) {
          case REASON_UNSPECIFIED, UNRECOGNIZED -> "REFUSED";
          default -> it.getReason().name();
        },
        it.getMessage());
  }

  private static Layers layersOf(dev.throng.protocol.message.Layers it) {
    return new Layers(
        it.getLayersList().stream()
            .map(one -> new Layer(one.getNumber(), one.getPlayers()))
            .toList(),
        it.getCapacity());
  }
}
