package dev.throng.cli.bench.quest;

import dev.throng.cli.bench.report.Figures;
import dev.throng.client.core.ClientCore;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.social.Chat;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Drops;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.PickUp;
import dev.throng.protocol.message.Verdict;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;

/**
 * One player's hunting, looting and talk, all on the run. It keeps no view, and learns whom it is
 * fighting from its first blow. The network thread runs it.
 */
public final class Quester {
  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final int BLOW_EVERY_MS = 1_200;
  private static final int RETRY_MS = 300;

  /** An NPC that has been out of sight for so many tries is left alone. */
  private static final int MOST_TRIES = 5;

  private static final int NOBODY = 0;

  private final GameClient game;
  private final ClientCore core;
  private final Deeds deeds;
  private final SequencedSet<Integer> drops = new LinkedHashSet<>();
  private double huntDueMs;
  private double blowAtMs;
  private double lootAtMs = NEVER;
  private double lineAtMs;
  private int prey = NOBODY;
  private int tries;
  private boolean looting;

  public Quester(GameClient game, int index, Deeds deeds) {
    this.game = game;
    this.deeds = deeds;
    core = game.read(it -> it);
    // Evenly spread, yet in no order of entry or socket.
    huntDueMs = Network.nowMs() + index * (Math.sqrt(5) - 1) / 2 % 1 * Wilds.KILL_EVERY_MS;
    lineAtMs = Network.nowMs() + index * Math.sqrt(2) % 1 * Wilds.LINE_EVERY_MS;
  }

  public void stepped(double nowMs) {
    if (nowMs >= huntDueMs && nowMs >= blowAtMs) {
      strike(nowMs);
    }
    if (nowMs >= lootAtMs) {
      loot(nowMs);
    }
    if (nowMs >= lineAtMs) {
      speak();
    }
  }

  public void heard(Envelope message) {
    switch (message.getMessageCase()) {
      case CUE -> saw(message.getCue());
      case DROPS -> saw(message.getDrops());
      case CHAT_LINE -> count(() -> deeds.deliveries++);
      default -> {}
    }
  }

  private void saw(Cue cue) {
    int self = core.knowledge().ownId();
    if (cue.getTarget() == self && cue.getKind() == Cue.Kind.DAMAGED) {
      count(() -> deeds.blowsByNpcs++);
    } else if (cue.getSource() == self) {
      switch (cue.getKind()) {
        case DAMAGED -> turnTo(cue.getTarget());
        case EVADED -> turnTo(NOBODY);
        case DIED -> killed();
        default -> {}
      }
    }
  }

  /** Loot is personal, so all that it sees is its own. */
  private void saw(Drops changes) {
    changes.getGoneList().forEach(drops::remove);
    changes.getDropsList().forEach(drop -> drops.add(drop.getId()));
    if (!looting) {
      lootAtMs = Network.nowMs();
    }
  }

  private void turnTo(int npc) {
    prey = npc;
    tries = 0;
    core.knowledge().watch(npc == NOBODY ? List.of() : List.of(npc));
  }

  /** A slow hunt is made up for, so that the mean rate holds. */
  private void killed() {
    count(() -> deeds.kills++);
    turnTo(NOBODY);
    huntDueMs = Math.max(huntDueMs + Wilds.KILL_EVERY_MS, Network.nowMs());
  }

  private void strike(double nowMs) {
    blowAtMs = NEVER;
    Attack.Builder attack =
        Attack.newBuilder()
            .setAbility(prey == NOBODY ? Wilds.CHALLENGE : Wilds.STRIKE)
            .setTarget(prey);
    core.act(
        Action.newBuilder().setAttack(attack).build(),
        nowMs,
        answer -> answer.map(ActionResult::getVerdict).ifPresent(it -> struck(it, nowMs)));
  }

  private void struck(Verdict verdict, double sentMs) {
    count(() -> Figures.record(deeds.blowLatencies, Network.nowMs() - sentMs));
    boolean accepted = verdict == Verdict.ACCEPTED;
    blowAtMs = sentMs + (accepted ? BLOW_EVERY_MS : RETRY_MS);
    if (!accepted && (verdict == Verdict.WRONG_TARGET || ++tries >= MOST_TRIES)) {
      turnTo(NOBODY);
    }
  }

  private void loot(double nowMs) {
    lootAtMs = NEVER;
    looting = !drops.isEmpty();
    if (looting) {
      int drop = drops.getLast();
      core.act(
          Action.newBuilder().setPickUp(PickUp.newBuilder().setDrop(drop)).build(),
          nowMs,
          answer -> answer.map(ActionResult::getVerdict).ifPresent(it -> looted(drop, it, nowMs)));
    }
  }

  /** One that is refused is tried until it is out of sight. */
  private void looted(int drop, Verdict verdict, double sentMs) {
    looting = false;
    lootAtMs = sentMs + RETRY_MS;
    if (verdict == Verdict.ACCEPTED) {
      drops.remove(drop);
      count(
          () -> {
            deeds.loots++;
            Figures.record(deeds.lootLatencies, Network.nowMs() - sentMs);
          });
    }
  }

  private void speak() {
    lineAtMs += Wilds.LINE_EVERY_MS;
    String line = "Anyone for the boars beyond the ridge? I need " + Math.round(lineAtMs) % 97;
    var _ =
        game.chat()
            .say(Chat.NEARBY, line)
            .thenAccept(result -> count(() -> deeds.lines += result.accepted() ? 1 : 0));
  }

  private void count(Runnable change) {
    synchronized (deeds) {
      change.run();
    }
  }
}
