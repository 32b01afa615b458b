package dev.throng.client.game;

import dev.throng.client.Renewal;
import dev.throng.client.Ticket;
import dev.throng.client.core.Address;
import dev.throng.client.core.Link;
import dev.throng.protocol.message.Disconnect.Reason;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one client's core asks of real sockets, and of its ticket. */
final class SocketLink implements Link {
  private final GameClient client;
  private final Network network;
  private final Slot slot;
  private final Ticket.@Nullable Renewer renewer;

  SocketLink(GameClient client, Network network, Slot slot, Ticket.@Nullable Renewer renewer) {
    this.client = client;
    this.network = network;
    this.slot = slot;
    this.renewer = renewer;
  }

  @Override
  public Stream openStream(Address to) {
    var stream = new SocketStream(client, network, slot, to);
    stream.open();
    return stream;
  }

  @Override
  public boolean canRenew() {
    return renewer != null;
  }

  @Override
  public void renewTicket() {
    var _ =
        Objects.requireNonNull(renewer)
            .renew()
            .exceptionally(fault -> new Renewal.Postponed(Reason.TIMED_OUT, fault.toString(), 0))
            .thenAccept(answer -> network.executeUnlessClosed(() -> client.renewed(answer)));
  }
}
