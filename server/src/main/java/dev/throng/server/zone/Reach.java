package dev.throng.server.zone;

import dev.throng.engine.Input;
import dev.throng.engine.remote.Order;
import dev.throng.engine.remote.RealmUpdate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Where scripts' errands go when they leave their zone. No method blocks. */
public interface Reach {
  /** For zones with nothing beyond them, whose errands all meet their deadline. */
  Reach NONE =
      (_, _) ->
          new Link() {
            @Override
            public boolean isReady() {
              return true;
            }

            @Override
            public Optional<RealmUpdate> updateSince(long version) {
              return Optional.empty();
            }

            @Override
            public void send(List<Order> orders) {}

            @Override
            public void close() {}
          };

  /** The inbox is given replies and broadcasts, on any thread. */
  Link open(ZoneId zone, Consumer<Input> inbox);

  /** One zone's dealings. */
  interface Link {
    /** Whether the realm's variables have been read, without which a zone must not start. */
    boolean isReady();

    /** Whatever a reply that is in the inbox by now has written is in this too. */
    Optional<RealmUpdate> updateSince(long version);

    void send(List<Order> orders);

    /** Broadcasts stop. What has been sent is still done. */
    void close();
  }
}
