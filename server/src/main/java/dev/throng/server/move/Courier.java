package dev.throng.server.move;

import dev.throng.engine.Input;
import dev.throng.protocol.message.Disconnect;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Sends on what reaches a node after a zone has left it. Any thread. */
public interface Courier {
  /** A session's end, with the number of its {@code Disconnect}'s reason. */
  record Ending(String resumeToken, int reason, String message) {
    public static Ending of(String resumeToken, Disconnect why) {
      return new Ending(resumeToken, why.getReasonValue(), why.getMessage());
    }

    public Disconnect why() {
      return Disconnect.newBuilder().setReasonValue(reason).setMessage(message).build();
    }
  }

  /** Leaves out the inputs that the other node gets by other means. It always completes. */
  CompletableFuture<Void> send(List<Input> inputs, List<Ending> endings);
}
