package dev.throng.server.net;

import dev.throng.server.proxy.Proxies;
import dev.throng.server.proxy.Refusals;
import dev.throng.server.session.Connection;
import dev.throng.server.session.Switchboard;
import io.netty.channel.Channel;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who is at the other end of a stream. The switchboard is told of the stream as soon as that is
 * known: at once, or for a trusted proxy, when the proxy has named its client.
 */
final class Caller {
  private final Channel channel;
  private final ChannelStream stream;
  private final Switchboard switchboard;
  private final Proxies proxies;
  private final Lobby lobby;
  private InetAddress address;
  private @Nullable Connection connection;
  private boolean settled;

  Caller(
      Channel channel,
      InetAddress peer,
      ChannelStream stream,
      Switchboard switchboard,
      Proxies proxies,
      Lobby lobby) {
    this.channel = channel;
    this.address = peer;
    this.stream = stream;
    this.switchboard = switchboard;
    this.proxies = proxies;
    this.lobby = lobby;
  }

  /** Null until the switchboard has taken the stream, which it may never do. */
  @Nullable Connection connection() {
    return connection;
  }

  /** Starts with the socket's own peer. Like the next three, says whether the stream goes on. */
  boolean arrive() {
    return proxies.trusts(address) ? lobby.enter(this, channel) : settle();
  }

  /** Takes the source in a PROXY header, which may be a further proxy. */
  boolean comesFrom(InetAddress source) {
    address = source;
    return proxies.trusts(source) || settle();
  }

  /** Takes the headers of a WebSocket's handshake; false only if they are bad. */
  boolean isForwardedFor(List<String> headers) {
    Optional<InetAddress> client = proxies.clientOf(address, headers);
    client.ifPresent(found -> address = found);
    return client.isPresent();
  }

  /** Takes note that nothing more will be said about the address. */
  boolean settle() {
    if (!settled) {
      settled = true;
      lobby.leave(this);
      connection = switchboard.accept(stream, address);
      if (connection == null) {
        var _ = channel.close();
      }
    }
    return connection != null;
  }

  /** Closes a stream whose proxy has failed to name the client. */
  void refuse(Refusals.Reason why) {
    if (!settled) {
      lobby.refusals().count(why);
    }
    drop();
  }

  /** Closes a stream that the switchboard has not been told of. */
  void drop() {
    if (!settled) {
      settled = true;
      lobby.leave(this);
      stream.close();
    }
  }
}
