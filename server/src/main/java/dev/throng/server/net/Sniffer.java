package dev.throng.server.net;

import dev.throng.server.net.ChannelStream.Form;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.http.HttpServerCodec;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Predicate;

/** Tells the transports apart by a stream's first four bytes, and makes way for the right one. */
final class Sniffer extends ByteToMessageDecoder {
  private static final int HTTP_GET = 'G' << 24 | 'E' << 16 | 'T' << 8 | ' ';
  private static final int TLS_HANDSHAKE = 0x1603;

  private final ChannelStream stream;
  private final StreamReader reader;
  private final Predicate<String> allowsOrigin;
  private final int frameBytes;

  Sniffer(
      ChannelStream stream, StreamReader reader, Predicate<String> allowsOrigin, int frameBytes) {
    this.stream = stream;
    this.reader = reader;
    this.allowsOrigin = allowsOrigin;
    this.frameBytes = frameBytes;
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    if (in.readableBytes() < Integer.BYTES) {
      return;
    }
    int start = in.getInt(in.readerIndex());
    var pipeline = context.pipeline();
    if (start == HTTP_GET) {
      pipeline.addAfter(
          context.name(), null, new WebSocketDoor(stream, reader, allowsOrigin, frameBytes));

      pipeline.replace(this, null, new HttpServerCodec());
    } else if (!reader.caller().settle()) {
      in.skipBytes(in.readableBytes());
    } else if ((start & 0xFF) == 0) {
      stream.speak(Form.FRAMES);
      pipeline.replace(
          this,
          null,
          new LengthFieldBasedFrameDecoder(ByteOrder.LITTLE_ENDIAN, frameBytes, 0, 2, -2, 0, true));
    } else if (start >>> 16 == TLS_HANDSHAKE) {
      in.skipBytes(in.readableBytes());
      reader.refuse("this port does not use TLS");
    } else {
      stream.speak(Form.LINES);
      pipeline.replace(this, null, new LineBasedFrameDecoder(frameBytes, true, true));
    }
  }
}
