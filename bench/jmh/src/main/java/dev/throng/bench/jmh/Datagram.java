package dev.throng.bench.jmh;

import dev.throng.protocol.wire.DatagramCipher;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Sealing or opening one datagram. As in the server, each is for the next of 10,000 connections, so
 * the key changes every time and a connection's state has left the nearer caches. The warm-up is
 * long because the JDK's cipher is slow to settle.
 */
@Warmup(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class Datagram extends Micro {
  private static final int BATCH = 100;

  /** Whose code is measured. */
  public enum Implementation {
    /** {@link DatagramCipher}, which uses OpenSSL 3 if the system has it. */
    THRONG,
    JDK
  }

  /** The server's end of a connection. Both methods return the length of what they wrote. */
  interface End {
    int seal(byte[] payload, byte[] datagram) throws GeneralSecurityException;

    int open(byte[] datagram, int length, byte[] payload) throws GeneralSecurityException;
  }

  private record ThrongEnd(DatagramCipher cipher) implements End {
    @Override
    public int seal(byte[] payload, byte[] datagram) {
      return cipher.seal(payload, 0, payload.length, datagram, 0);
    }

    @Override
    public int open(byte[] datagram, int length, byte[] payload) {
      return cipher.open(datagram, 0, length, payload);
    }
  }

  /** Both ends of every connection, a batch of which take their turn in an invocation. */
  @State(Scope.Thread)
  public abstract static class Connections {
    /** Of the whole datagram: an input, a snapshot of the field, and a part of one of a crowd. */
    @Param({"50", "750", "1200"})
    public int bytes;

    @Param public Implementation cipher = Implementation.THRONG;

    int connections = Workload.FIELD_PLAYERS;

    final byte[] opened = new byte[DatagramCipher.MAX_PAYLOAD_BYTES];
    End[] ends;
    DatagramCipher[] clients;
    byte[] payload;
    int first;

    @Setup
    public void setUp() throws GeneralSecurityException {
      var random = new SplittableRandom(8);
      payload = new byte[bytes - DatagramCipher.OVERHEAD_BYTES];
      random.nextBytes(payload);
      ends = new End[connections];
      clients = new DatagramCipher[connections];
      for (int id = 0; id < connections; id++) {
        byte[] serverKey = new byte[DatagramCipher.KEY_BYTES];
        byte[] clientKey = new byte[DatagramCipher.KEY_BYTES];
        random.nextBytes(serverKey);
        random.nextBytes(clientKey);
        clients[id] = new DatagramCipher(id, clientKey, serverKey);
        ends[id] =
            switch (cipher) {
              case THRONG -> new ThrongEnd(new DatagramCipher(id, serverKey, clientKey));
              case JDK -> new JdkCipher(id, serverKey, clientKey);
            };
      }
    }

    void turn() {
      first = (first + BATCH) % connections;
    }

    void checkOpened() {
      if (!Arrays.equals(opened, 0, payload.length, payload, 0, payload.length)) {
        throw new IllegalStateException("the last datagram did not open to its payload");
      }
    }
  }

  /** From the server to its clients. */
  public static class Outbound extends Connections {
    final byte[] sealed = new byte[DatagramCipher.MAX_DATAGRAM_BYTES];

    @TearDown
    public void check() {
      clients[Math.floorMod(first - 1, connections)].open(sealed, 0, bytes, opened);
      checkOpened();
    }
  }

  /** From the clients to the server. */
  public static class Inbound extends Connections {
    final byte[][] arrived = new byte[BATCH][DatagramCipher.MAX_DATAGRAM_BYTES];

    /** No datagram can be opened twice. */
    @Setup(Level.Invocation)
    public void arrive() {
      for (int i = 0; i < BATCH; i++) {
        clients[first + i].seal(payload, 0, payload.length, arrived[i], 0);
      }
    }

    @TearDown
    public void check() {
      checkOpened();
    }
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void seal(Outbound out) throws GeneralSecurityException {
    for (int i = 0; i < BATCH; i++) {
      int length = out.ends[out.first + i].seal(out.payload, out.sealed);
      Checks.exactly("bytes sealed", length, out.bytes);
    }
    out.turn();
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void open(Inbound in) throws GeneralSecurityException {
    for (int i = 0; i < BATCH; i++) {
      int length = in.ends[in.first + i].open(in.arrived[i], in.bytes, in.opened);
      Checks.exactly("bytes opened", length, in.payload.length);
    }
    in.turn();
  }
}
