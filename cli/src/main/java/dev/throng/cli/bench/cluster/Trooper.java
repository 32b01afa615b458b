package dev.throng.cli.bench.cluster;

import dev.throng.cli.bench.load.Battle;
import dev.throng.cli.bench.load.Siege;
import dev.throng.cli.bench.load.Soldier;
import dev.throng.cli.bench.load.Truth;
import dev.throng.cli.bots.Area;
import dev.throng.cli.bots.Bot;
import dev.throng.client.core.Continuity;
import dev.throng.client.game.Network;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.snapshot.Own;
import org.jspecify.annotations.Nullable;

/** A bot that fights through a deploy, and keeps an account of what its player would notice. */
final class Trooper extends Bot {
  private static final Area DISC =
      new Area(Area.Shape.DISC, new Position(0, 0, 0), Siege.DISC_METRES * 1_000);

  /**
   * What one bot went through in one stretch of a run.
   *
   * @param drops games that ended
   * @param corrections of its prediction, but for those of a death or a respawn
   */
  record Spell(Continuity course, int drops, int corrections) {}

  private final int place;
  private final Truth truth;
  private final Battle battle;

  // Guarded by the client.
  private @Nullable Soldier soldier;
  private double confirmedAtMs;
  private boolean dead;
  private boolean diedOrRose;
  private int corrections;

  /** The index picks the character, and the place is its index in its own zone's truth. */
  Trooper(int index, int place, Truth truth, Battle battle) {
    super(index, DISC);
    this.place = place;
    this.truth = truth;
    this.battle = battle;
  }

  /** The game port of the node that it is on, or was last sent to. */
  int port() {
    return client().read(core -> core.address().port());
  }

  boolean hasPlayedSince(double ms) {
    return playing() && client().read(_ -> confirmedAtMs > ms);
  }

  long unansweredSince(double ms) {
    return client().read(_ -> soldier == null ? 0 : soldier.unansweredSince(ms));
  }

  /** Ends a spell and begins the next. A gap that is still open counts in both. */
  Spell take() {
    return client()
        .read(
            _ -> {
              var open = new Continuity(0, 0, 0, 0, Network.nowMs() - confirmedAtMs);
              var spell = new Spell(continuity().plus(open), drops(), corrections);
              resetContinuity();
              corrections = 0;
              return spell;
            });
  }

  @Override
  public void entered(Entered entered) {
    truth.identify(place, entered.getEntityId());
    truth.setDead(place, false, Network.nowMs());
    soldier = client().read(core -> new Soldier(core, place, truth, battle, Network.nowMs()));
    super.entered(entered);
  }

  @Override
  public void stepped(Body body) {
    if (soldier != null) {
      soldier.stepped(body, Network.nowMs());
    }
    super.stepped(body);
  }

  @Override
  public void confirmed(Own own) {
    confirmedAtMs = Network.nowMs();
    truth.place(place, own.x(), own.z());
    boolean wasDead = dead;
    dead = Gait.of(own.gait()) == Gait.DEAD;
    diedOrRose = dead || wasDead;
  }

  @Override
  public void corrected(Body body) {
    corrections += diedOrRose ? 0 : 1;
    super.corrected(body);
  }

  @Override
  public void heard(Envelope message) {
    if (soldier != null) {
      soldier.heard(message);
    }
  }
}
