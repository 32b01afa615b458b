package dev.throng.client.core;

import dev.throng.client.Ticket;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Resume;
import dev.throng.protocol.wire.Frames;
import org.jspecify.annotations.Nullable;

/** One stream to one node, from the attempt to open it until it is closed. */
final class Connection {
  /** Where to connect, and with which enter token; with none, it is to resume. */
  record Target(Address address, @Nullable String enterToken) {
    boolean resumes() {
      return enterToken == null;
    }
  }

  final Target target;
  final Link.Stream stream;
  final FrameSplitter frames = new FrameSplitter();

  /** When it counts as broken, unless something comes first. */
  double deadlineMs;

  /** Whether {@code Entered} has come on it. */
  boolean admitted;

  Connection(Target target, Link link, double deadlineMs) {
    this.target = target;
    this.deadlineMs = deadlineMs;
    stream = link.openStream(target.address);
  }

  boolean leadsTo(Address node) {
    return target.address.isSameNode(node);
  }

  /** Sends the first message. The resume token is empty if there is no session. */
  void greet(Ticket ticket, String resumeToken) {
    String enterToken = target.enterToken();
    if (enterToken == null) {
      var resume = Resume.newBuilder().setResumeToken(resumeToken);
      resume.setMinVersion(Frames.VERSION).setMaxVersion(Frames.VERSION);
      send(Envelope.newBuilder().setResume(resume));
    } else {
      var enter = EnterGame.newBuilder().setEnterToken(enterToken).setResumeToken(resumeToken);
      enter.setCharacterId(ticket.characterId()).setClientVersion(ticket.clientVersion());
      enter.setMinVersion(Frames.VERSION).setMaxVersion(Frames.VERSION);
      send(Envelope.newBuilder().setEnterGame(enter));
    }
  }

  private void send(Envelope.Builder message) {
    byte[] frame = Frames.encode(message.build());
    stream.sendFrame(frame, frame.length);
  }
}
