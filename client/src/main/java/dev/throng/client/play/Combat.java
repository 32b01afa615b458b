package dev.throng.client.play;

import static dev.throng.client.core.Metres.millimetres;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.CancelCast;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.message.Respawn;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * The player's abilities, health and level. The server judges each action once, even if the link
 * drops meanwhile. What is optional is empty for a moment after entry.
 */
public final class Combat {
  /**
   * The player's level.
   *
   * @param experience gained since the level was reached
   * @param needed what it takes to leave the level; 0 at the last
   */
  public record Growth(int level, long experience, long needed) {}

  private final Desk desk;
  private final Audience<Cue> cues = new Audience<>(0);

  Combat(Desk desk) {
    this.desk = desk;
  }

  /** Uses an ability that needs no aim. */
  public CompletableFuture<Result> use(String ability) {
    return attack(Attack.newBuilder().setAbility(ability));
  }

  /** Uses it on someone, who is judged to be where this client is showing them. */
  public CompletableFuture<Result> use(String ability, int targetId) {
    return attack(Attack.newBuilder().setAbility(ability).setTarget(targetId));
  }

  /** Uses it toward a point, or on the ground there. */
  public CompletableFuture<Result> use(String ability, double x, double y, double z) {
    Location.Builder point =
        Location.newBuilder().setX(millimetres(x)).setY(millimetres(y)).setZ(millimetres(z));
    return attack(Attack.newBuilder().setAbility(ability).setPoint(point));
  }

  public CompletableFuture<Result> cancelCast() {
    return desk.act(Action.newBuilder().setCancelCast(CancelCast.getDefaultInstance()));
  }

  public CompletableFuture<Result> respawn() {
    return desk.act(Action.newBuilder().setRespawn(Respawn.getDefaultInstance()));
  }

  /** Replaces the entities, at most eight, whose {@link #status(int)} is kept up to date. */
  public void watch(int... entityIds) {
    desk.watch(Arrays.stream(entityIds).boxed().toList());
  }

  /** The player's own. */
  public Optional<Status> status() {
    return desk.read(known -> status(known.ownId()));
  }

  /** That of a watched entity, while it is in view. */
  public Optional<Status> status(int entityId) {
    return desk.read(
        known ->
            known
                .status(entityId)
                .filter(_ -> !desk.isOutOfView(entityId))
                .map(it -> Status.of(it, desk.now())));
  }

  public Optional<Sheet> sheet() {
    return desk.read(known -> known.sheet().map(Sheet::of));
  }

  public Optional<Growth> growth() {
    return desk.read(
        known ->
            known
                .growth()
                .map(it -> new Growth(it.getLevel(), it.getExperience(), it.getNeeded())));
  }

  /**
   * How long until an ability's cooldown and the global one are over; zero for one not on the
   * sheet.
   */
  public Duration readyIn(String ability) {
    return desk.read(
        known ->
            known.sheet().stream()
                .flatMap(sheet -> sheet.getAbilitiesList().stream())
                .filter(it -> it.getId().equals(ability))
                .map(it -> desk.now().until(known.readyTick(it)))
                .findFirst()
                .orElse(Duration.ZERO));
  }

  /** Sets what is told of every cue that names the player, and of some that happen nearby. */
  public void onCue(Consumer<Cue> action) {
    desk.locked(() -> cues.set(action));
  }

  void heard(Envelope message) {
    if (message.hasCue() && cues.isPresent()) {
      Cue.of(message.getCue()).ifPresent(cues::tell);
    }
  }

  private CompletableFuture<Result> attack(Attack.Builder attack) {
    return desk.act(Action.newBuilder().setAttack(attack));
  }
}
