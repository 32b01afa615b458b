package dev.throng.engine.combat;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Output;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.Levels;
import dev.throng.engine.rules.Resource;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Growth;
import java.util.List;

/** Experience and levels. */
final class Progress {
  /** It leaves room to add without overflow. */
  static final long MOST_EXPERIENCE = Long.MAX_VALUE / 2;

  private final Stage stage;
  private final Fighters fighters;

  Progress(Stage stage, Fighters fighters) {
    this.stage = stage;
    this.fighters = fighters;
  }

  void give(Fighter player, long amount) {
    Actor actor = player.actor;
    int level = actor.level();
    if (!actor.isPlayer() || amount <= 0 || needed(level) == 0) {
      return;
    }
    long experience = player.experience + Math.min(amount, MOST_EXPERIENCE);
    while (needed(level) > 0 && experience >= needed(level)) {
      experience -= needed(level++);
      stage.post(new Happening.LevelledUp(actor, level));
    }
    player.experience = needed(level) == 0 ? 0 : Math.min(experience, MOST_EXPERIENCE);
    actor.touch();
    if (level == actor.level()) {
      tell(player);
    } else {
      promote(player, level);
    }
  }

  /** It must not overtake the news of a level that is still being stored. */
  void tell(Fighter player) {
    stage.tellAfterNews(player.actor, growth(player));
  }

  private void promote(Fighter player, int level) {
    Actor actor = player.actor;
    actor.setLevel(level);
    fighters.refit(player);
    if (player.isAlive()) {
      for (Resource rule : stage.rules().resources().values()) {
        Pool pool = Fighters.poolOf(player, rule);
        pool.points = Math.max(pool.points, pool.startingPoints(rule));
      }
      fighters.changed(player);
    }
    Cue.Builder cue = Messages.cue(Cue.Kind.LEVELLED_UP, null).setAmount(level);
    Envelope news =
        Envelope.newBuilder().setCue(cue.setSource(actor.id()).setTarget(actor.id())).build();
    stage.commit(actor, List.of(growth(player), news));
    if (!actor.hidden()) {
      stage.output(new Output.Show(actor.id(), news));
    }
  }

  private Envelope growth(Fighter player) {
    long needed = needed(player.actor.level());
    return Envelope.newBuilder()
        .setGrowth(
            Growth.newBuilder()
                .setLevel(player.actor.level())
                .setExperience(Math.min(player.experience, needed))
                .setNeeded(needed))
        .build();
  }

  /** What it takes to leave a level; 0 for the last, and for any beyond it. */
  private long needed(int level) {
    List<Long> table = stage.rules().levels().experience();
    return level > table.size() || level >= Levels.MOST ? 0 : Math.max(1, table.get(level - 1));
  }
}
