package dev.throng.server.net;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Bytes;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.util.Arrays;

/** Binary frames on a blocking socket. */
record FrameClient(Socket socket) implements AutoCloseable {
  void send(byte[] bytes) throws IOException {
    socket.getOutputStream().write(bytes);
  }

  byte[] frame() throws IOException {
    var in = new DataInputStream(socket.getInputStream());
    byte[] size = new byte[2];
    in.readFully(size);
    byte[] frame = Arrays.copyOf(size, Bytes.u16(size, 0));
    in.readFully(frame, 2, frame.length - 2);
    return frame;
  }

  /** The next message that is not a snapshot. */
  Envelope message() throws IOException, MalformedException {
    byte[] frame = frame();
    while (Frames.id(frame, 0) == Frames.MOVE_BATCH) {
      frame = frame();
    }
    return Frames.decode(frame, 0, frame.length);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
