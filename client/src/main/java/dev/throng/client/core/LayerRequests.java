package dev.throng.client.core;

import dev.throng.protocol.message.Layers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Those who wait for the list of layers. One request serves them all. */
final class LayerRequests {
  private static final int ASK_AGAIN_MS = 2_000;
  private static final int MOST_ASKS = 5;

  private final List<Consumer<Optional<Layers>>> waiting = new ArrayList<>();
  private double askAtMs = Double.POSITIVE_INFINITY;
  private int asks;
  private boolean over;

  void ask(Consumer<Optional<Layers>> onAnswer) {
    if (over) {
      onAnswer.accept(Optional.empty());
      return;
    } else if (waiting.isEmpty()) {
      askAtMs = Double.NEGATIVE_INFINITY;
    }
    waiting.add(onAnswer);
  }

  /** Says whether to send a request now. */
  boolean takeRequest(double nowMs) {
    if (nowMs < askAtMs) {
      return false;
    } else if (++asks > MOST_ASKS) {
      tell(Optional.empty());
      return false;
    }
    askAtMs = nowMs + ASK_AGAIN_MS;
    return true;
  }

  /** The request or its answer may have been lost with the connection. */
  void reconnected() {
    if (!waiting.isEmpty()) {
      askAtMs = Double.NEGATIVE_INFINITY;
    }
  }

  void answered(Layers layers) {
    tell(Optional.of(layers));
  }

  void end() {
    over = true;
    tell(Optional.empty());
  }

  private void tell(Optional<Layers> answer) {
    var told = List.copyOf(waiting);
    waiting.clear();
    asks = 0;
    askAtMs = Double.POSITIVE_INFINITY;
    told.forEach(each -> each.accept(answer));
  }
}
