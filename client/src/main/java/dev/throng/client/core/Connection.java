package dev.throng.client.core;

import dev.throng.protocol.message.Envelope;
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

  void send(Envelope.Builder message) {
    byte[] frame = Frames.encode(message.build());
    stream.sendFrame(frame, frame.length);
  }
}
