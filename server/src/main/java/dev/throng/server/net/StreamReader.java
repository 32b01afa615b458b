package dev.throng.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.protocol.json.JsonFrames;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.server.link.Stream;
import dev.throng.server.net.ChannelStream.Form;
import dev.throng.server.session.Connection;
import dev.throng.server.session.Switchboard;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.PrematureChannelClosureException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The end of a stream's pipeline: hands each whole message, and any trouble, to the switchboard.
 */
final class StreamReader extends ChannelInboundHandlerAdapter {
  private static final Logger LOG = LoggerFactory.getLogger(StreamReader.class);
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Switchboard switchboard;
  private final Caller caller;
  private final ChannelStream stream;
  private final int frameBytes;

  StreamReader(Switchboard switchboard, Caller caller, ChannelStream stream, int frameBytes) {
    this.switchboard = switchboard;
    this.caller = caller;
    this.stream = stream;
    this.frameBytes = frameBytes;
  }

  Caller caller() {
    return caller;
  }

  /** Counts something that is no message toward the limits, and says whether to go on with it. */
  boolean admitChatter() {
    Connection connection = caller.connection();
    return connection != null && switchboard.admitChatter(connection);
  }

  void refuse(String what) {
    end(connection -> switchboard.malformed(connection, what));
  }

  void peerClosed() {
    end(switchboard::broke);
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    Connection connection = caller.connection();
    try {
      if (connection != null && !connection.isClosed()) {
        read(
            connection,
            message instanceof WebSocketFrame frame ? unwrap(frame) : (ByteBuf) message);
      }
    } catch (MalformedException e) {
      refuse(String.valueOf(e.getMessage()));
    } finally {
      ReferenceCountUtil.release(message);
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    peerClosed();
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (isTooLong(cause)) {
      refuse("a message is longer than " + frameBytes + " bytes");
    } else if (cause instanceof DecoderException) {
      refuse("the bytes are not valid frames, WebSocket or TLS");
    } else if (cause instanceof IOException || cause instanceof PrematureChannelClosureException) {
      peerClosed();
    } else {
      LOG.error("A message could not be handled, and its connection is closed", cause);
      end(switchboard::failed);
    }
  }

  private void end(Consumer<Connection> how) {
    Connection connection = caller.connection();
    if (connection == null) {
      caller.drop();
    } else {
      how.accept(connection);
    }
  }

  private ByteBuf unwrap(WebSocketFrame frame) throws MalformedException {
    Form form = frame instanceof TextWebSocketFrame ? Form.WEB_SOCKET_TEXT : Form.WEB_SOCKET_BINARY;
    if (stream.form() == Form.WEB_SOCKET_UNDECIDED) {
      stream.speak(form);
    } else if (stream.form() != form) {
      throw new MalformedException("text and binary messages are mixed");
    }
    return frame.content();
  }

  private void read(Connection connection, ByteBuf message) throws MalformedException {
    byte[] frame;
    if (stream.dialect() == Stream.Dialect.JSON) {
      String text = message.toString(UTF_8);
      String json = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
      if (json.isBlank()) {
        admitChatter();
        return;
      }
      frame = JsonFrames.toFrame(json);
    } else {
      frame = ByteBufUtil.getBytes(message);
    }
    switchboard.receive(connection, frame, frame.length);
  }

  private static boolean isTooLong(Throwable cause) {
    return cause instanceof TooLongFrameException
        || (cause instanceof CorruptedWebSocketFrameException corrupt
            && corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG));
  }
}
