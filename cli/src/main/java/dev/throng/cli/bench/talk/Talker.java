package dev.throng.cli.bench.talk;

import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import dev.throng.client.social.Chat;
import dev.throng.protocol.message.Envelope;
import java.util.List;

/** One player's part in the talk. The network thread runs it. */
public final class Talker {
  private final GameClient game;
  private final int index;
  private final List<String> names;
  private final Transcript transcript;
  private double dueMs;

  /** {@code names} are everyone's, by index. */
  public Talker(GameClient game, int index, List<String> names, Transcript transcript) {
    this.game = game;
    this.index = index;
    this.names = names;
    this.transcript = transcript;
    // Evenly spread, yet in no order of entry, party or socket.
    double phase = index * (Math.sqrt(5) - 1) / 2 % 1;
    dueMs = Network.nowMs() + phase * transcript.town.periodMs();
  }

  /** A line leaves with the step, as one that a player types does with the next frame. */
  public void stepped(double nowMs) {
    if (nowMs < dueMs) {
      return;
    }
    double periodMs = transcript.town.periodMs();
    dueMs = Math.max(dueMs + periodMs, nowMs + periodMs / 2);
    Transcript.Draft line = transcript.draft(index, nowMs);
    Chat chat = game.chat();
    var result =
        line.channel() == Channel.WHISPER
            ? chat.whisper(names.get(line.to()), line.text())
            : chat.say(line.channel().toString(), line.text());
    var _ = result.thenAccept(it -> transcript.answered(line, it));
  }

  /** It takes lines as they come off the wire, since the SDK would hide one that came twice. */
  public void heard(Envelope message) {
    if (message.hasChatLine()) {
      transcript.heard(index, message.getChatLine(), Network.nowMs());
    }
  }
}
