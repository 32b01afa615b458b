package dev.throng.server.move;

import com.google.protobuf.ByteString;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Ping;
import dev.throng.protocol.message.Pong;
import dev.throng.protocol.message.UdpChallenge;
import dev.throng.protocol.message.UdpHello;
import dev.throng.protocol.message.UdpReady;
import dev.throng.protocol.message.Watch;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.spec.GCMParameterSpec;

/**
 * Runs the code that every client sets off in the second after a move. A node that has just started
 * would interpret it, and keep their second snapshots waiting longer than their first.
 */
final class Scales {
  private static final int GREETINGS = 1_000;

  /** The JDK uses the processor's AES instructions only in code that it has fully compiled. */
  private static final int RECORDS = 10_000;

  private static final int RECORD_BYTES = 256;
  private static final int TAG_BYTES = 16;
  private static final AtomicBoolean PLAYED = new AtomicBoolean();

  private Scales() {}

  /** Once in the life of a process. */
  static void play() {
    if (PLAYED.compareAndSet(false, true)) {
      try {
        greet();
        sealRecords();
      } catch (MalformedException | GeneralSecurityException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static void greet() throws MalformedException {
    ByteString cookie = ByteString.copyFrom(new byte[Long.BYTES]);
    for (int i = 0; i < GREETINGS; i++) {
      for (Envelope.Builder message :
          List.of(
              Envelope.newBuilder().setUdpHello(UdpHello.newBuilder().setCookie(cookie)),
              Envelope.newBuilder().setUdpChallenge(UdpChallenge.newBuilder().setCookie(cookie)),
              Envelope.newBuilder().setUdpReady(UdpReady.getDefaultInstance()),
              Envelope.newBuilder().setPing(Ping.newBuilder().setClientTimeMs(i)),
              Envelope.newBuilder().setPong(Pong.newBuilder().setZoneTimeMs(i)),
              Envelope.newBuilder().setWatch(Watch.newBuilder().addEntities(i)),
              Envelope.newBuilder().setAction(Action.newBuilder().setNumber(i)))) {
        byte[] frame = Frames.encode(message.build());
        Frames.decode(frame, 0, frame.length);
      }
    }
  }

  /** As TLS does, on which all snapshots go until UDP is up again. Nothing of it is sent. */
  private static void sealRecords() throws GeneralSecurityException {
    var cipher = Cipher.getInstance("AES/GCM/NoPadding");
    var key = KeyGenerator.getInstance("AES").generateKey();
    var nonce = ByteBuffer.allocate(12);
    var record = ByteBuffer.allocate(RECORD_BYTES + TAG_BYTES);
    for (int i = 0; i < RECORDS; i++) {
      var parameters = new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nonce.putInt(0, i).array());
      cipher.init(Cipher.ENCRYPT_MODE, key, parameters);
      cipher.doFinal(record.duplicate().limit(RECORD_BYTES), record.duplicate());
      cipher.init(Cipher.DECRYPT_MODE, key, parameters);
      cipher.doFinal(record.duplicate(), record.duplicate());
    }
  }
}
