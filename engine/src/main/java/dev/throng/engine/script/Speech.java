package dev.throng.engine.script;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.plugin.Text;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Notice;
import dev.throng.protocol.movement.Position;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;

/** The lines that scripts show to players and write to the log. */
final class Speech {
  private static final int EARSHOT_MM = 30_000;
  private static final int MOST_LISTENERS = 50;
  private static final int LONGEST_LOG_LINE = 1_000;
  private static final int APOLOGY_TICKS = 10 * TICKS_PER_SECOND;
  private static final String DROPPED = "scripts.lines.dropped";

  private final transient Stage stage;
  private final transient Ration sayings;
  private final transient Ration announcements;
  private final transient Ration logLines;
  private final Slots<Long> apologisedAtTick = new Slots<>();

  Speech(Stage stage) {
    this.stage = stage;
    sayings = new Ration(stage, 50, DROPPED);
    announcements = new Ration(stage, 5, DROPPED);
    logLines = new Ration(stage, 50, DROPPED);
  }

  /** Only the speaker hears someone who is hidden, or the line would give them away. */
  void say(Actor speaker, String text) {
    Envelope line =
        notice(Notice.newBuilder().setSpeaker(speaker.id()).setSpeakerName(speaker.name()), text);
    stage.tell(speaker, line);
    if (speaker.hidden() || !sayings.take()) {
      return;
    }
    Position from = speaker.position();
    Arrays.stream(stage.space().entitiesIn(from, EARSHOT_MM))
        .mapToObj(id -> Objects.requireNonNull(stage.actor(id)))
        .filter(listener -> listener.isPlayer() && !listener.equals(speaker))
        .sorted(
            Comparator.comparingDouble(
                listener -> Measures.metresBetween(from, listener.position())))
        .limit(MOST_LISTENERS)
        .forEach(listener -> stage.tell(listener, line));
  }

  static Envelope notice(String text) {
    return notice(Notice.newBuilder(), text);
  }

  void announce(String text) {
    if (announcements.take()) {
      Envelope line = notice(text);
      stage.actors().forEach(actor -> stage.tell(actor, line));
    }
  }

  void log(String text) {
    if (logLines.take()) {
      stage.output(new Output.ScriptLogged(Text.line(text, LONGEST_LOG_LINE)));
    }
  }

  /** Tells a player that what they did has met a script's mistake, but not what the mistake is. */
  void apologise(Actor player) {
    Long lastTick = apologisedAtTick.get(player.id());
    if (lastTick == null || stage.now() >= lastTick + APOLOGY_TICKS) {
      apologisedAtTick.put(player, stage.now());
      stage.tell(player, notice("A script of this game has failed, so something did not happen."));
    }
  }

  void forget(Actor actor) {
    apologisedAtTick.remove(actor);
  }

  private static Envelope notice(Notice.Builder notice, String text) {
    return Envelope.newBuilder().setNotice(notice.setText(text)).build();
  }
}
