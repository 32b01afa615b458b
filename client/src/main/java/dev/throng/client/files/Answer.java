package dev.throng.client.files;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Objects;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/**
 * A successful GET. It uses the JDK's older client, since only that can time out a body that has
 * gone silent, and still let one that flows take hours.
 */
final class Answer implements AutoCloseable {
  private static final int SILENCE_MS = 20_000;

  private final String url;
  private final HttpURLConnection connection;
  private final InputStream body;
  private final boolean partial;
  private boolean ended;

  private Answer(String url, HttpURLConnection connection) throws IOException {
    this.url = url;
    this.connection = connection;
    partial = connection.getResponseCode() == HttpURLConnection.HTTP_PARTIAL;
    body = connection.getInputStream();
  }

  /** Asks for what is at the URL, from an offset on. */
  static Answer get(String url, long from, @Nullable SSLSocketFactory tls) throws SyncException {
    try {
      HttpURLConnection connection = (HttpURLConnection) URI.create(url).toURL().openConnection();
      if (tls != null && connection instanceof HttpsURLConnection secure) {
        secure.setSSLSocketFactory(tls);
      }
      connection.setConnectTimeout(SILENCE_MS);
      connection.setReadTimeout(SILENCE_MS);
      connection.setRequestProperty("Accept", "*/*");
      connection.setRequestProperty("Accept-Encoding", "identity");
      if (from > 0) {
        connection.setRequestProperty("Range", "bytes=" + from + "-");
      }
      int status = connection.getResponseCode();
      if (status / 100 == 2) {
        return new Answer(url, connection);
      }
      long retryAfterMs = Math.max(0, connection.getHeaderFieldInt("Retry-After", 0)) * 1_000L;
      connection.disconnect();
      String code = status == 429 ? "BUSY" : "BAD_RESPONSE";
      throw new SyncException(code, url + " answered HTTP " + status + ".", retryAfterMs, null);
    } catch (SyncException e) {
      throw e;
    } catch (IOException e) {
      throw unreachable(url, e);
    }
  }

  /** Whether the body starts at the offset. A server may ignore it and send everything. */
  boolean isPartial() {
    return partial;
  }

  /** Returns how many bytes were read, or -1 at the end. */
  int read(byte[] buffer) throws SyncException {
    try {
      int count = body.read(buffer);
      ended = count < 0;
      return count;
    } catch (IOException e) {
      throw unreachable(url, e);
    }
  }

  @Override
  public void close() {
    if (!ended) {
      connection.disconnect(); // One that was read to its end has gone back to the JDK's pool.
    }
  }

  private static SyncException unreachable(String url, IOException cause) {
    String why = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    return new SyncException("UNREACHABLE", "Could not get " + url + ": " + why, 0, cause);
  }
}
