package dev.throng.cli.bench;

import dev.throng.cli.bench.load.Battle;
import dev.throng.cli.bench.load.Soldier;
import dev.throng.cli.bench.load.Trail;
import dev.throng.cli.bench.load.Truth;
import dev.throng.cli.bench.quest.Deeds;
import dev.throng.cli.bench.quest.Quester;
import dev.throng.cli.bench.talk.Talker;
import dev.throng.cli.bench.talk.Transcript;
import dev.throng.cli.bots.Area;
import dev.throng.cli.bots.Bot;
import dev.throng.client.core.Ending;
import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.Roster;
import dev.throng.client.game.Network;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.OwnState;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.snapshot.Own;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bot that tells the {@link Truth} where it goes, and remembers being dropped. */
sealed class Player extends Bot permits WitnessPlayer {
  /** Among the players of its zone. */
  private final int index;

  private final Truth truth;
  private final Trail trail;
  private final @Nullable Battle battle;
  private @Nullable Soldier soldier;
  private volatile @Nullable Talker talker;
  private volatile @Nullable Quester quester;
  private volatile boolean expectsJourney;
  private volatile Replica replica = new Roster();
  private int others = Integer.MAX_VALUE;
  private int correction;
  private volatile @Nullable String dropped;

  /** It fights if it is given a battle. */
  Player(int index, Area area, Truth truth, @Nullable Battle battle) {
    super(index, area);
    this.battle = battle;
    this.index = index % truth.players();
    this.truth = truth;
    trail = truth.trail(this.index);
  }

  /** Why this player lost its link after entering, even if it came back; or null. */
  @Nullable String dropped() {
    return dropped;
  }

  void startTalking(List<String> names, Transcript transcript) {
    talker = new Talker(client(), index, names, transcript);
  }

  void startQuesting(Deeds deeds) {
    quester = new Quester(client(), index, deeds);
  }

  /** Its next journey to another zone is no drop. */
  void expectJourney() {
    expectsJourney = true;
  }

  int othersInView() {
    return client().read(_ -> replica.size());
  }

  @Override
  protected final Replica newReplica() {
    replica = blankReplica();
    return replica;
  }

  /** Everyone will be in view, all the time. Call it before the game begins. */
  void expectCrowd() {
    others = truth.players() - 1;
  }

  Replica blankReplica() {
    return new Roster(others);
  }

  long travelledMm() {
    return trail.travelledMm();
  }

  @Override
  public void entered(Entered entered) {
    OwnState own = entered.getOwn();
    truth.identify(index, entered.getEntityId());
    trail.add(
        own.getX(),
        own.getY(),
        own.getZ(),
        own.getFacing(),
        Gait.of(own.getGait()),
        Network.nowMs());
    if (battle != null) {
      soldier = client().read(core -> new Soldier(core, index, truth, battle, Network.nowMs()));
    }
    super.entered(entered);
  }

  @Override
  public void stepped(Body body) {
    double nowMs = Network.nowMs();
    trail.add(body.x(), body.y(), body.z(), body.facing(), body.gait(), nowMs);
    if (soldier != null) {
      soldier.stepped(body, nowMs);
    }
    if (talker != null) {
      talker.stepped(nowMs);
    }
    if (quester != null) {
      quester.stepped(nowMs);
    }
    super.stepped(body);
  }

  @Override
  public void confirmed(Own own) {
    truth.place(index, own.x(), own.z());
    if (soldier != null && own.correction() != correction) {
      correction = own.correction();
      trail.place(own.x(), own.y(), own.z(), own.facing(), Gait.of(own.gait()), Network.nowMs());
    }
  }

  @Override
  public void heard(Envelope message) {
    if (soldier != null) {
      soldier.heard(message);
    }
    if (talker != null) {
      talker.heard(message);
    }
    if (quester != null) {
      quester.heard(message);
    }
  }

  @Override
  public void interrupted() {
    dropped = "its link broke";
    super.interrupted();
  }

  @Override
  public void travelling() {
    if (!expectsJourney) {
      dropped = "it was sent to enter again";
    }
    expectsJourney = false;
    super.travelling();
  }

  @Override
  public void ended(Ending ending) {
    if (playing()) {
      dropped = ending.message();
    }
    super.ended(ending);
  }
}
