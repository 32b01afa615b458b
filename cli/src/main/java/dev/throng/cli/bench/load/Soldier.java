package dev.throng.cli.bench.load;

import dev.throng.cli.bench.report.Figures;
import dev.throng.client.core.ClientCore;
import dev.throng.client.game.Network;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Body;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * One player's part in a siege. It keeps no view, so it finds its neighbours in the {@link Truth}.
 * In a {@link Raid} it also strikes back at the NPC that last hit it. The network thread runs it.
 */
public final class Soldier {
  private static final int RETRY_MS = 100;

  /**
   * Both run on before the server judges, so a neighbour must be well within range and in front.
   */
  private static final int MARGIN_MM = 2_000;

  /** One ability's turns. */
  private static final class Beat {
    final int periodMs;
    double dueMs;
    double tryAtMs;
    double awaitedSinceMs = Double.POSITIVE_INFINITY;

    Beat(int periodMs, double nowMs, SplittableRandom random) {
      this.periodMs = periodMs;
      dueMs = nowMs + random.nextDouble(periodMs);
      tryAtMs = dueMs;
    }

    /** A slight delay is made up for, so that the mean rate holds. */
    void used(double atMs) {
      dueMs = Math.max(dueMs, atMs - 3 * RETRY_MS) + periodMs;
      tryAtMs = dueMs;
    }
  }

  private final ClientCore core;
  private final int index;
  private final Truth truth;
  private final Battle battle;
  private final int rangeMm;
  private final Beat strikes;
  private final Beat sweeps;
  private final Beat ripostes;
  private int assailant;
  private int wearLeft;
  private boolean wearing;
  private boolean dead;

  public Soldier(ClientCore core, int index, Truth truth, Battle battle, double nowMs) {
    this.core = core;
    this.index = index;
    this.truth = truth;
    this.battle = battle;
    rangeMm = new Siege(truth.players()).strikeRangeMm();
    var random = new SplittableRandom(index).split();
    strikes = new Beat(Siege.STRIKE_EVERY_MS, nowMs, random);
    sweeps = new Beat(Siege.SWEEP_EVERY_MS, nowMs, random);
    ripostes = new Beat(Siege.STRIKE_EVERY_MS, nowMs, random);
    wearLeft = index % Siege.WEAR_PARTS;
  }

  public void stepped(Body body, double nowMs) {
    if (wearLeft > 0 && !wearing) {
      wear(nowMs);
    }
    if (nowMs >= strikes.tryAtMs) {
      strike(body, nowMs);
    }
    if (nowMs >= sweeps.tryAtMs) {
      use(sweeps, Attack.newBuilder().setAbility(Siege.SWEEP), nowMs);
    }
    if (assailant != 0 && nowMs >= ripostes.tryAtMs) {
      use(ripostes, Attack.newBuilder().setAbility(Raid.RIPOSTE).setTarget(assailant), nowMs);
      assailant = 0;
    }
  }

  /** How many of its blows have had no answer since before some time. */
  public long unansweredSince(double ms) {
    return Stream.of(strikes, sweeps, ripostes).filter(beat -> beat.awaitedSinceMs < ms).count();
  }

  public void heard(Envelope message) {
    int self = core.knowledge().ownId();
    if (message.hasCue()) {
      count(message.getCue(), self);
    } else if (message.hasStatus() && message.getStatus().getEntity() == self) {
      setDead(message.getStatus().getPools(0).getPoints() == 0);
    }
  }

  private void count(Cue cue, int self) {
    synchronized (battle) {
      if (cue.getTarget() != self && cue.getSource() != self) {
        battle.cues++;
      } else if (cue.getKind() == Cue.Kind.DAMAGED && cue.getCause().equals(Raid.MAUL)) {
        battle.mauls++;
        assailant = cue.getSource();
      } else if (cue.getKind() == Cue.Kind.DAMAGED && cue.getSource() != self) {
        battle.hits++;
      }
    }
  }

  private void setDead(boolean nowDead) {
    if (nowDead == dead) {
      return;
    }
    dead = nowDead;
    truth.setDead(index, dead, Network.nowMs());
    synchronized (battle) {
      battle.deaths += dead ? 1 : 0;
      battle.respawns += dead ? 0 : 1;
    }
  }

  /** One at a time, since no ability is ready twice in a tick. */
  private void wear(double nowMs) {
    wearing = true;
    core.act(
        action(Attack.newBuilder().setAbility(Siege.WEAR)),
        nowMs,
        answer -> {
          wearing = false;
          answer.filter(it -> it.getVerdict() == Verdict.ACCEPTED).ifPresent(_ -> wearLeft--);
        });
  }

  private void strike(Body body, double nowMs) {
    int neighbour = truth.nearestInFront(index, body, MARGIN_MM, rangeMm - MARGIN_MM, nowMs);
    if (neighbour == Truth.NOBODY) {
      strikes.tryAtMs = nowMs + RETRY_MS;
      return;
    }
    int target = truth.entityId(neighbour);
    core.knowledge().watch(List.of(target));
    use(strikes, Attack.newBuilder().setAbility(Siege.STRIKE).setTarget(target), nowMs);
  }

  private void use(Beat beat, Attack.Builder attack, double nowMs) {
    beat.tryAtMs = Double.POSITIVE_INFINITY;
    beat.awaitedSinceMs = nowMs;
    core.act(
        action(attack),
        nowMs,
        answer -> {
          beat.awaitedSinceMs = Double.POSITIVE_INFINITY;
          answer.ifPresentOrElse(it -> judged(beat, it.getVerdict(), nowMs), this::abandoned);
        });
  }

  private void abandoned() {
    synchronized (battle) {
      battle.abandoned++;
    }
  }

  private void judged(Beat beat, Verdict verdict, double sentMs) {
    synchronized (battle) {
      Figures.record(battle.latencies, Network.nowMs() - sentMs);
      if (verdict != Verdict.ACCEPTED) {
        battle.refused++;
        beat.tryAtMs = sentMs + RETRY_MS;
        return;
      }
      battle.strikes += beat.equals(strikes) ? 1 : 0;
      battle.sweeps += beat.equals(sweeps) ? 1 : 0;
      battle.ripostes += beat.equals(ripostes) ? 1 : 0;
      beat.used(sentMs);
    }
  }

  private static Action action(Attack.Builder attack) {
    return Action.newBuilder().setAttack(attack).build();
  }
}
