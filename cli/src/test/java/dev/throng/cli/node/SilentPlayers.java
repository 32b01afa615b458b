package dev.throng.cli.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.Ticket;
import dev.throng.client.auth.BotTickets;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Players who enter and then say nothing. They need no thread, so a thousand cost little. */
final class SilentPlayers implements AutoCloseable {
  private static final int AT_ONCE = 50;
  private static final int PATIENCE_MS = 120_000;

  private final List<Socket> sockets = new ArrayList<>();
  private final List<Long> characterIds = new ArrayList<>();

  /** Puts them on a grid, twenty metres apart. */
  void enter(Endpoints node, int count) throws IOException, MalformedException {
    try (BotTickets admin = new BotTickets(node.admin(), TestNode.ADMIN_TOKEN)) {
      for (int first = 0; first < count; first += AT_ONCE) {
        List<BotTickets.Wanted> places =
            IntStream.range(first, Math.min(count, first + AT_ONCE))
                .mapToObj(i -> new BotTickets.Wanted(i, i % 40 * 20.0 - 400, (i - i % 40) / 2.0))
                .toList();
        for (BotTickets.Issued bot : admin.issue("main", places)) {
          connect(bot.ticket());
        }
        for (Socket socket : sockets.subList(first, sockets.size())) {
          assertThat(next(socket)).matches(Envelope::hasEntered);
        }
      }
    }
  }

  List<Long> characterIds() {
    return characterIds.stream().sorted().toList();
  }

  /** Waits for each to be told why the game is over. */
  List<Reason> farewells() throws IOException, MalformedException {
    List<Reason> reasons = new ArrayList<>();
    for (Socket socket : sockets) {
      Envelope message = next(socket);
      while (!message.hasDisconnect()) {
        message = next(socket);
      }
      reasons.add(message.getDisconnect().getReason());
    }
    return reasons;
  }

  @Override
  public void close() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  private void connect(Ticket ticket) throws IOException {
    Socket socket = new Socket(ticket.host(), ticket.port());
    sockets.add(socket);
    characterIds.add(ticket.characterId());
    socket.setSoTimeout(PATIENCE_MS);
    EnterGame.Builder enter =
        EnterGame.newBuilder()
            .setMinVersion(Frames.VERSION)
            .setMaxVersion(Frames.VERSION)
            .setEnterToken(ticket.enterToken())
            .setCharacterId(ticket.characterId());
    socket
        .getOutputStream()
        .write(Frames.encode(Envelope.newBuilder().setEnterGame(enter).build()));
  }

  /** The next message that is not a snapshot. */
  private static Envelope next(Socket socket) throws IOException, MalformedException {
    DataInputStream in = new DataInputStream(socket.getInputStream());
    byte[] frame = new byte[Frames.MAX_BYTES];
    int size;
    do {
      in.readFully(frame, 0, Frames.HEADER_BYTES);
      size = Frames.size(frame, 0, frame.length);
      in.readFully(frame, Frames.HEADER_BYTES, size - Frames.HEADER_BYTES);
    } while (Frames.id(frame, 0) == Frames.MOVE_BATCH);
    return Frames.decode(frame, 0, size);
  }
}
