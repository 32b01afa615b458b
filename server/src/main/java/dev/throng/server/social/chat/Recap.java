package dev.throng.server.social.chat;

import com.google.protobuf.CodedOutputStream;
import dev.throng.protocol.message.ChatHistory;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.chat.History.Kept;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Tells a listener what was said before it could hear. */
final class Recap {
  /** Longer than the census waits for a traveller, so whatever was accepted for one is this new. */
  static final int JOURNEY_MS = 45_000;

  /** Longer than a live move can keep a zone's players waiting. */
  private static final int MOVE_MS = 15_000;

  /** Longer than a move usually takes. Thousands are told at once, so they are told little. */
  private static final int BRIEF_MOVE_MS = 2_000;

  private static final int FRAME_BYTES = 8_000;

  private final Society society;
  private final Archive archive;
  private final Meters meters;

  Recap(Society society, Archive archive, Meters meters) {
    this.society = society;
    this.archive = archive;
    this.meters = meters;
  }

  /** For one that has just come to its zone, or with it. */
  void welcome(Listener listener) {
    Guest guest = listener.guest;
    int recent = guest.moved ? 0 : society.rules().chat().history();
    for (String audience : listener.audiences) {
      boolean wide = Audiences.isWide(audience);
      int absentMs = guest.moved ? (wide ? BRIEF_MOVE_MS : MOVE_MS) : (wide ? 0 : JOURNEY_MS);
      send(listener, archive.of(audience), recent, guest.arrivedMs - absentMs, !wide);
    }
    send(listener, archive.nearby(guest.characterId), 0, guest.arrivedMs, false);
  }

  /** For one that has joined a channel, a party or a guild. */
  void introduce(Listener listener, String audience) {
    send(
        listener,
        archive.of(audience),
        society.rules().chat().history(),
        Long.MAX_VALUE,
        !Audiences.isWide(audience));
  }

  /** Sends the last few lines, and all since a time. */
  private void send(
      Listener listener, List<Kept> kept, int recent, long sinceMs, boolean pressing) {
    var part = new ArrayList<Line>();
    int bytes = 0;
    for (int i = 0; i < kept.size(); i++) {
      Line line = kept.get(i).line();
      if ((i >= kept.size() - recent || kept.get(i).atMs() >= sinceMs)
          && !listener.shuns(line.speaker())) {
        part.add(line);
        bytes +=
            CodedOutputStream.computeTagSize(ChatHistory.LINES_FIELD_NUMBER)
                + CodedOutputStream.computeUInt32SizeNoTag(bodyBytes(line))
                + bodyBytes(line);
      }
      if (bytes >= FRAME_BYTES || (bytes > 0 && i == kept.size() - 1)) {
        (listener.offer(splice(part, bytes), pressing) ? meters.deliveries : meters.behind)
            .increment(part.size());
        part.clear();
        bytes = 0;
      }
    }
  }

  /** Makes a {@link ChatHistory} of the lines' own bytes, so that none is encoded again. */
  private static byte[] splice(List<Line> lines, int bytes) {
    byte[] frame = new byte[Frames.HEADER_BYTES + bytes];
    Frames.putHeader(frame, 0, frame.length, Envelope.CHAT_HISTORY_FIELD_NUMBER);
    var out = CodedOutputStream.newInstance(frame, Frames.HEADER_BYTES, bytes);
    try {
      for (Line line : lines) {
        out.writeByteArray(
            ChatHistory.LINES_FIELD_NUMBER, line.frame(), Frames.HEADER_BYTES, bodyBytes(line));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return frame;
  }

  private static int bodyBytes(Line line) {
    return line.frame().length - Frames.HEADER_BYTES;
  }
}
