package dev.throng.server.store.link;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketAddress;

/**
 * A socket whose timeout holds for writing too. Otherwise a batch that is larger than the buffers
 * of a dead link would block until TCP gave up, a quarter of an hour later.
 */
final class WatchedSocket extends Socket {
  private static final int LOOK_EVERY_MS = 500;

  /** Each has the whole timeout, so a slow link is not taken for a dead one. */
  private static final int PIECE_BYTES = 1 << 16;

  private volatile long deadlineNanos;
  private volatile boolean writing;

  @Override
  public void connect(SocketAddress endpoint, int timeoutMs) throws IOException {
    super.connect(endpoint, timeoutMs);
    Thread.startVirtualThread(this::watch);
  }

  @Override
  public OutputStream getOutputStream() throws IOException {
    return new FilterOutputStream(super.getOutputStream()) {
      @Override
      public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte});
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        int timeoutMs = getSoTimeout();
        try {
          for (int done = 0; done < length; done += PIECE_BYTES) {
            deadlineNanos = System.nanoTime() + MILLISECONDS.toNanos(timeoutMs);
            writing = timeoutMs > 0;
            out.write(bytes, offset + done, Math.min(PIECE_BYTES, length - done));
          }
        } finally {
          writing = false;
        }
      }
    };
  }

  /** Closing the socket makes the write throw. */
  private void watch() {
    try {
      while (!isClosed()) {
        Thread.sleep(LOOK_EVERY_MS);
        if (writing && System.nanoTime() - deadlineNanos > 0) {
          close();
        }
      }
    } catch (IOException | InterruptedException e) {
      // Nobody interrupts it, and a socket that fails to close is of no more use either.
    }
  }
}
