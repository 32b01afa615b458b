package dev.throng.client.core;

import com.google.protobuf.ByteString;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.UdpHello;
import dev.throng.protocol.message.UdpOffer;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;

/** One connection's datagrams: the keys, the proof of address and the fallback to the stream. */
final class UdpPath {
  private static final ByteString NO_COOKIE = ByteString.copyFrom(new byte[8]);
  private static final int EAGER_FOR_MS = 2_000;
  private static final int EAGER_HELLO_MS = 250;
  private static final int PATIENT_HELLO_MS = 2_000;
  private static final int SILENCE_MS = 1_500;

  private final DatagramCipher cipher;
  private final Link.Stream stream;
  private final Scratch scratch;
  private ByteString cookie = NO_COOKIE;
  private boolean ready;
  private double provingSinceMs;
  private double nextHelloMs;
  private double heardMs;

  UdpPath(UdpOffer offer, Link.Stream stream, Scratch scratch, double nowMs)
      throws MalformedException {
    if (offer.getClientKey().size() != DatagramCipher.KEY_BYTES
        || offer.getServerKey().size() != DatagramCipher.KEY_BYTES) {
      throw new MalformedException("a UDP key is not 16 bytes long");
    }
    this.cipher =
        new DatagramCipher(
            offer.getConnectionId(),
            offer.getClientKey().toByteArray(),
            offer.getServerKey().toByteArray());
    this.stream = stream;
    this.scratch = scratch;
    prove(nowMs);
  }

  boolean ready() {
    return ready;
  }

  boolean spent() {
    return cipher.sequencesLeft() == 0;
  }

  void advance(double nowMs) {
    if (ready && nowMs - heardMs >= SILENCE_MS) {
      prove(nowMs);
    } else if (!ready && nowMs >= nextHelloMs) {
      hello(nowMs);
    }
  }

  /** Opens a datagram into the scratch, and returns its length or a negative number. */
  int open(byte[] datagram, int offset, int length, double nowMs) {
    int opened = cipher.open(datagram, offset, length, scratch.opened);
    if (opened >= 0) {
      heardMs = nowMs;
    }
    return opened;
  }

  void challenged(ByteString newCookie, double nowMs) throws MalformedException {
    if (newCookie.size() != NO_COOKIE.size()) {
      throw new MalformedException("a UDP cookie is not 8 bytes long");
    }
    cookie = newCookie;
    hello(nowMs);
  }

  void proved() {
    ready = true;
  }

  void send(byte[] frame, int length) {
    if (!spent()) {
      stream.sendDatagram(scratch.sealed, cipher.seal(frame, 0, length, scratch.sealed, 0));
    }
  }

  private void prove(double nowMs) {
    ready = false;
    cookie = NO_COOKIE;
    provingSinceMs = nowMs;
    hello(nowMs);
  }

  private void hello(double nowMs) {
    var hello = Envelope.newBuilder().setUdpHello(UdpHello.newBuilder().setCookie(cookie));
    byte[] frame = Frames.encode(hello.build());
    send(frame, frame.length);
    nextHelloMs =
        nowMs + (nowMs - provingSinceMs < EAGER_FOR_MS ? EAGER_HELLO_MS : PATIENT_HELLO_MS);
  }
}
