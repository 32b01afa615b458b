package dev.throng.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.server.net.ChannelStream.Form;
import dev.throng.server.proxy.Proxies;
import dev.throng.server.proxy.Refusals;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import java.util.function.Predicate;

/**
 * Answers a WebSocket's handshake and its control frames. Netty's own handlers would answer pings,
 * and requests with bodies, without limit; here the one counts as a message and the other is
 * refused.
 */
final class WebSocketDoor extends SimpleChannelInboundHandler<Object> {
  private static final String VERSION = "13";
  private static final String NOT_A_PAGE =
      "This is Throng's game port, which speaks WebSocket. To play, open /play on the API's port.";

  private final ChannelStream stream;
  private final StreamReader reader;
  private final Predicate<String> allowsOrigin;
  private final int frameBytes;
  private boolean answered;

  WebSocketDoor(
      ChannelStream stream, StreamReader reader, Predicate<String> allowsOrigin, int frameBytes) {
    this.stream = stream;
    this.reader = reader;
    this.allowsOrigin = allowsOrigin;
    this.frameBytes = frameBytes;
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, Object message) {
    switch (message) {
      case HttpRequest request when !answered -> shakeHands(context, request);
      case LastHttpContent end
          when !(end instanceof HttpRequest) && !end.content().isReadable() -> {}
      case PingWebSocketFrame ping -> {
        if (reader.admitChatter()) {
          var _ = context.writeAndFlush(new PongWebSocketFrame(ping.content().retain()));
        }
      }
      case PongWebSocketFrame _ -> reader.admitChatter();
      case CloseWebSocketFrame _ -> reader.peerClosed();
      case WebSocketFrame frame -> {
        if (!(frame instanceof ContinuationWebSocketFrame) || reader.admitChatter()) {
          context.fireChannelRead(frame.retain());
        }
      }
      default -> reader.refuse("something followed the handshake before its answer");
    }
  }

  private void shakeHands(ChannelHandlerContext context, HttpRequest request) {
    answered = true;
    Caller caller = reader.caller();
    if (!caller.isForwardedFor(request.headers().getAll(Proxies.FORWARDED_FOR))) {
      answer(context, HttpResponseStatus.BAD_REQUEST, Proxies.BAD_FORWARDED_FOR);
      caller.refuse(Refusals.Reason.BAD_HEADER);
      return;
    } else if (!caller.settle()) {
      return;
    }
    // Only browsers send an origin, and only they would connect on a stranger's behalf.
    String origin = request.headers().get(HttpHeaderNames.ORIGIN);
    if (request.decoderResult().isFailure()
        || HttpUtil.getContentLength(request, 0L) > 0
        || HttpUtil.isTransferEncodingChunked(request)
        || !VERSION.equals(request.headers().get(HttpHeaderNames.SEC_WEBSOCKET_VERSION))) {
      refuse(context, HttpResponseStatus.UPGRADE_REQUIRED, NOT_A_PAGE);
    } else if (origin != null && !allowsOrigin.test(origin)) {
      refuse(context, HttpResponseStatus.FORBIDDEN, "This origin is not in api.allowedOrigins.");
    } else {
      var whole =
          new DefaultFullHttpRequest(
              request.protocolVersion(), request.method(), "/", Unpooled.EMPTY_BUFFER);
      whole.headers().set(request.headers());
      upgrade(context, whole);
    }
  }

  private void upgrade(ChannelHandlerContext context, FullHttpRequest request) {
    var config =
        WebSocketDecoderConfig.newBuilder()
            .maxFramePayloadLength(frameBytes)
            .closeOnProtocolViolation(false)
            .build();
    try {
      var _ =
          new WebSocketServerHandshaker13("/", null, config).handshake(context.channel(), request);
    } catch (WebSocketHandshakeException e) {
      refuse(context, HttpResponseStatus.BAD_REQUEST, NOT_A_PAGE);
      return;
    }
    context.pipeline().addAfter(context.name(), null, new WebSocketFrameAggregator(frameBytes));
    stream.speak(Form.WEB_SOCKET_UNDECIDED);
  }

  private void refuse(ChannelHandlerContext context, HttpResponseStatus status, String why) {
    answer(context, status, why);
    reader.refuse("the WebSocket handshake was refused");
  }

  private static void answer(ChannelHandlerContext context, HttpResponseStatus status, String why) {
    var body = Unpooled.copiedBuffer(why + "\n", UTF_8);
    var response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, body);
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, "text/plain; charset=utf-8")
        .setInt(HttpHeaderNames.CONTENT_LENGTH, body.readableBytes())
        .set(HttpHeaderNames.SEC_WEBSOCKET_VERSION, VERSION)
        .set(HttpHeaderNames.CONNECTION, "close");
    var _ = context.writeAndFlush(response);
  }
}
