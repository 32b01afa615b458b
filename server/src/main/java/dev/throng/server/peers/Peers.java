package dev.throng.server.peers;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The other processes of a cluster, and this one. What they send each other is authenticated and
 * encrypted, and arrives once or not at all. No method blocks, and no handler or listener may.
 *
 * <p>Bodies are mapped by Jackson as for JSON, and travel as CBOR, in which a {@code byte[]} costs
 * no more than its length. Unknown fields are ignored, so a build can talk to the one before it as
 * long as fields are only added. A question or an answer may have 128 MiB, and a notice 256 KiB.
 */
public interface Peers {
  /** A kind of question. Its name is for good, and neither side of it may be null. */
  record Call<Q, A>(String name, Class<Q> question, Class<A> answer) {}

  /** A kind of notice. */
  record Topic<N>(String name, Class<N> notice) {}

  /** This process's address, which no other has had. */
  String self();

  <Q, A> void answer(Call<Q, A> call, Function<Q, CompletableFuture<A>> handler);

  /**
   * Fails with {@link CallFailed} if the handler fails. If the peer cannot be reached it fails only
   * at the timeout, with a {@code TimeoutException}. A question to this process needs no bus.
   */
  <Q, A> CompletableFuture<A> ask(String peer, Call<Q, A> call, Q question, Duration timeout);

  <N> void hear(Topic<N> topic, Consumer<N> listener);

  /** Tells all who listen, in order, and this process even when the bus is down. */
  <N> void announce(Topic<N> topic, N notice);
}
