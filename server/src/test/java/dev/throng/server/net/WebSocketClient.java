package dev.throng.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;

/** The JDK's WebSocket, with each whole message queued as a {@code byte[]} or a string. */
final class WebSocketClient implements WebSocket.Listener {
  final WebSocket socket;
  private final BlockingQueue<Object> messages = new LinkedBlockingQueue<>();
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final StringBuilder text = new StringBuilder();

  WebSocketClient(HttpClient http, URI uri, String origin)
      throws InterruptedException, ExecutionException {
    WebSocket.Builder builder = http.newWebSocketBuilder();
    socket =
        (origin == null ? builder : builder.header("Origin", origin)).buildAsync(uri, this).get();
  }

  Object next() throws InterruptedException {
    return messages.take();
  }

  Object lastBeforeClose() throws InterruptedException {
    Object last = null;
    for (Object next = next(); !(next instanceof Integer); next = next()) {
      last = next;
    }
    return last;
  }

  @Override
  public void onOpen(WebSocket opened) {
    opened.request(Long.MAX_VALUE);
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    text.append(part);
    if (last) {
      messages.add(text.toString());
      text.setLength(0);
    }
    return null;
  }

  @Override
  public CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
    while (part.hasRemaining()) {
      bytes.write(part.get());
    }
    if (last) {
      messages.add(bytes.toByteArray());
      bytes.reset();
    }
    return null;
  }

  @Override
  public CompletionStage<?> onPong(WebSocket from, ByteBuffer message) {
    messages.add("pong " + UTF_8.decode(message));
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    messages.add(status);
    return null;
  }
}
