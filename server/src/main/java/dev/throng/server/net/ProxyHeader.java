package dev.throng.server.net;

import dev.throng.server.proxy.Proxies;
import dev.throng.server.proxy.Refusals.Reason;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.haproxy.HAProxyMessage;
import java.net.InetAddress;
import java.util.Optional;

/** Follows Netty's decoder of the PROXY protocol, and lets nothing by until a header is taken. */
final class ProxyHeader extends SimpleChannelInboundHandler<Object> {
  private final Caller caller;

  ProxyHeader(Caller caller) {
    this.caller = caller;
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, Object message) {
    if (message instanceof HAProxyMessage header && take(header)) {
      context.pipeline().remove(this);
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (cause instanceof DecoderException) {
      caller.refuse(Reason.BAD_HEADER);
    } else {
      caller.drop();
    }
  }

  private boolean take(HAProxyMessage header) {
    if (header.sourceAddress() == null) {
      return true; // The proxy speaks for itself, as in a health check.
    }
    Optional<InetAddress> source = Proxies.parse(header.sourceAddress());
    if (source.isEmpty()) {
      caller.refuse(Reason.BAD_HEADER);
      return false;
    }
    return caller.comesFrom(source.get());
  }
}
