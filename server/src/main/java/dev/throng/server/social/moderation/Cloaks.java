package dev.throng.server.social.moderation;

import dev.throng.engine.staff.Power;
import dev.throng.server.social.Berth;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.moderation.Deed;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the census up with who has used {@code /hide}, and ends that for those who have lost the
 * role. The world knows, and is asked only about the few whom it may concern.
 */
final class Cloaks {
  private final Society society;
  private final Watch watch;

  /** Those who may have come hidden, until their zone has shown them. */
  private final Set<Guest> unseen = new LinkedHashSet<>();

  private final Set<Guest> cloaked = new LinkedHashSet<>();

  Cloaks(Society society, Watch watch) {
    this.society = society;
    this.watch = watch;
  }

  void admit(Guest guest) {
    unseen.add(guest);
  }

  void forget(Guest guest) {
    unseen.remove(guest);
    cloaked.remove(guest);
  }

  /** It completes on the network thread, and never fails. */
  CompletableFuture<Void> review(Guest guest) {
    boolean allowed = watch.roleOf(guest.accountId).may(Deed.HIDE);
    return guest
        .berth
        .consult(new Power.Cloaked(allowed))
        .handle(
            (hidden, _) -> {
              if (!guest.hasLeft()) {
                learn(guest, hidden);
              }
              return null;
            });
  }

  void tick() {
    for (Guest guest : List.copyOf(unseen)) {
      Berth.Figure figure = guest.berth.figure().orElse(null);
      if (figure != null) {
        unseen.remove(guest);
        if (figure.hidden() || guest.sighting().hidden()) {
          var _ = review(guest);
        }
      }
    }
    // An operator's word goes straight to the world.
    for (Guest guest : List.copyOf(cloaked)) {
      if (guest.berth.figure().filter(figure -> !figure.hidden()).isPresent()) {
        cloaked.remove(guest);
        var _ = review(guest);
      }
    }
  }

  /** With no answer, as when a move was begun and called off, it is asked again. */
  private void learn(Guest guest, @Nullable Boolean hidden) {
    if (hidden == null) {
      unseen.add(guest);
      return;
    } else if (hidden) {
      cloaked.add(guest);
    } else {
      cloaked.remove(guest);
    }
    society.conceal(guest, hidden);
  }
}
