package dev.throng.server.session;

import static dev.throng.protocol.wire.DatagramCipher.KEY_BYTES;
import static dev.throng.protocol.wire.DatagramCipher.MAX_DATAGRAM_BYTES;

import com.google.protobuf.ByteString;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.UdpChallenge;
import dev.throng.protocol.message.UdpOffer;
import dev.throng.protocol.message.UdpReady;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Datagrams;
import dev.throng.server.link.Endpoint;
import dev.throng.server.link.Farewells;
import dev.throng.server.link.Prefetch;
import dev.throng.server.link.Tally;
import dev.throng.server.link.Tally.Drop;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Opens every connection's datagrams, and has addresses prove themselves. */
final class UdpExchange {
  private static final int COOKIE_BYTES = 8;

  private final Wiring wiring;
  private final Datagrams socket;
  private final Datagrams.Outbox replies;
  private final Conduct conduct;
  private final Tally tally;
  private final Int2ObjectHashMap<UdpPath> paths = new Int2ObjectHashMap<>();
  private final @Nullable UdpPath[] addressees = new UdpPath[DatagramBatch.CAPACITY];
  private final Prefetch prefetch = new Prefetch();
  private final MovePacket move = new MovePacket();
  private final byte[] opened = new byte[DatagramCipher.MAX_PAYLOAD_BYTES];
  private final byte[] sealed = new byte[MAX_DATAGRAM_BYTES];

  UdpExchange(Wiring wiring, Datagrams socket, Conduct conduct, Tally tally) {
    this.conduct = conduct;
    this.wiring = wiring;
    this.socket = socket;
    this.tally = tally;
    replies = socket.newOutbox(() -> tally.count(Drop.SOCKET_FULL));
  }

  /** Gives a connection an id and fresh keys. */
  UdpOffer offer(Connection connection) {
    int id;
    do {
      id = wiring.secrets().nextInt();
    } while (paths.containsKey(id));
    byte[] clientKey = wiring.secret(KEY_BYTES);
    byte[] serverKey = wiring.secret(KEY_BYTES);
    var path =
        new UdpPath(
            connection,
            new DatagramCipher(id, serverKey, clientKey),
            Connection.messageLimit(wiring.settings(), wiring.clock().millis()));
    connection.udp = path;
    paths.put(id, path);
    return UdpOffer.newBuilder()
        .setPort(socket.port())
        .setConnectionId(id)
        .setClientKey(ByteString.copyFrom(clientKey))
        .setServerKey(ByteString.copyFrom(serverKey))
        .build();
  }

  void forget(UdpPath path) {
    paths.remove(path.cipher.connectionId());
  }

  int size() {
    return paths.size();
  }

  /** Handles the datagrams, and empties the batch. */
  void receive(DatagramBatch batch, long nowMs) {
    int count = batch.size;
    batch.size = 0;
    for (int i = 0; i < count; i++) {
      boolean hasId = batch.starts[i + 1] - batch.starts[i] >= DatagramCipher.HEADER_BYTES;
      addressees[i] =
          hasId ? paths.get(DatagramCipher.connectionIdOf(batch.bytes, batch.starts[i])) : null;
    }
    for (int i = 0; i < count; i++) {
      UdpPath path = addressees[i];
      prefetch.keep(path == null ? 0 : path.prefetch());
    }
    for (int i = 0; i < count; i++) {
      UdpPath path = addressees[i];
      Session session = path == null ? null : path.connection.session;
      prefetch.keep(session == null ? 0 : session.arrival().viewer().prefetchForMove());
    }
    for (int i = 0; i < count; i++) {
      receive(addressees[i], batch, i, nowMs);
    }
    replies.flush();
  }

  private void receive(@Nullable UdpPath path, DatagramBatch batch, int index, long nowMs) {
    if (path == null || path.connection.isClosed()) {
      tally.count(Drop.DATAGRAM_FOR_NO_CONNECTION);
      return;
    }
    int start = batch.starts[index];
    int size = path.cipher.open(batch.bytes, start, batch.starts[index + 1] - start, opened);
    if (size < 0) {
      tally.count(size == DatagramCipher.REPLAYED ? Drop.DATAGRAM_REPLAYED : Drop.DATAGRAM_FORGED);
      return;
    }
    // Only now, or forged datagrams could use up an honest client's rate.
    if (!path.messages.take(nowMs)) {
      tally.count(Drop.DATAGRAM_OVER_RATE);
      return;
    }
    path.connection.heard(nowMs);
    try {
      if (!handle(path, size, batch, index, nowMs)) {
        challenge(path, batch.sender(index));
      }
    } catch (MalformedException e) {
      path.connection.close(Farewells.malformed(String.valueOf(e.getMessage())));
    }
  }

  /** Acts on an opened datagram, and says whether its sender needs no challenge. */
  private boolean handle(UdpPath path, int available, DatagramBatch batch, int index, long nowMs)
      throws MalformedException {
    int size = Frames.size(opened, 0, available);
    Session session = path.connection.session;
    if (Frames.id(opened, 0) == Frames.MOVE) {
      move.read(opened, 0, size);
      path.moveCameByUdp(nowMs);
      if (session != null && !session.apply(move, nowMs)) {
        tally.count(Drop.INBOX_FULL);
      }
      return batch.isFrom(index, path.proven);
    }
    Envelope message = Frames.decode(opened, 0, size);
    if (message.hasAction()) {
      conduct.actIfNext(path.connection, message.getAction());
      return true; // It may be smaller than a challenge, and a Move will follow.
    }
    ByteString cookie = message.getUdpHello().getCookie();
    if (cookie.size() != COOKIE_BYTES) {
      throw new MalformedException(
          "a datagram is not Move, Action, or UdpHello with an 8-byte cookie");
    }
    Endpoint sender = batch.sender(index);
    if (sender.equals(path.challenged) && cookie.equals(path.cookie)) {
      path.proven = sender;
      path.challenged = null;
    }
    if (!sender.equals(path.proven)) {
      return false;
    }
    reply(path, sender, Envelope.newBuilder().setUdpReady(UdpReady.getDefaultInstance()));
    return true;
  }

  /** No valid datagram is smaller than a challenge, so a forged sender gains nothing by one. */
  private void challenge(UdpPath path, Endpoint sender) {
    if (!sender.equals(path.challenged)) {
      path.challenged = sender;
      path.cookie = ByteString.copyFrom(wiring.secret(COOKIE_BYTES));
    }
    var challenge = UdpChallenge.newBuilder().setCookie(path.cookie);
    reply(path, sender, Envelope.newBuilder().setUdpChallenge(challenge));
  }

  private void reply(UdpPath path, Endpoint to, Envelope.Builder message) {
    if (path.cipher.sequencesLeft() == 0) {
      path.connection.close(Farewells.KEYS_SPENT);
      return;
    }
    byte[] frame = Frames.encode(message.build());
    replies.write(to, sealed, path.cipher.seal(frame, 0, frame.length, sealed, 0));
  }
}
