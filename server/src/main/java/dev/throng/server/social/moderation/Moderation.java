package dev.throng.server.social.moderation;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Mute;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.SocialStore;
import dev.throng.server.store.social.moderation.Role;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Tells each guest of its mute and its role, and takes reports and the staff's commands. */
public final class Moderation implements Feature {
  private final Society society;
  private final Watch watch;

  /** By account, the guests that have been read. */
  private final Map<Long, Guest> byAccount = new HashMap<>();

  /** Those who have been told that they are muted, and what. */
  private final Map<Guest, Mute> muted = new LinkedHashMap<>();

  public Moderation(Society society, SocialStore store) {
    this.society = society;
    watch = new Watch(society, store.moderation().sanctions(), this::changed);
  }

  @Override
  public String name() {
    return "moderation";
  }

  @Override
  public Runnable read(List<Guest> guests) {
    Runnable first = watch.readIfNever();
    return () -> {
      first.run();
      guests.stream().filter(guest -> !guest.hasLeft()).forEach(this::greet);
    };
  }

  @Override
  public void left(Guest guest) {
    byAccount.remove(guest.accountId, guest);
    muted.remove(guest);
  }

  @Override
  public void tick(long nowMs) {
    watch.tick(nowMs);
    List.copyOf(muted.keySet()).forEach(guest -> tellMute(guest, false));
  }

  private void greet(Guest guest) {
    if (!guest.equals(byAccount.put(guest.accountId, guest))) {
      guest.standing.staff = watch.roleOf(guest.accountId) != Role.PLAYER;
      tellMute(guest, true);
    }
  }

  private void changed(long accountId) {
    Guest guest = byAccount.get(accountId);
    if (guest != null) {
      tellMute(guest, false);
      guest.standing.staff = watch.roleOf(accountId) != Role.PLAYER;
      society.restate(guest);
    }
  }

  private void tellMute(Guest guest, boolean evenIfKnown) {
    Mute mute = society.mutes().of(guest.accountId, society.wallMs()).orElse(null);
    Mute told = mute == null ? muted.remove(guest) : muted.put(guest, mute);
    if (evenIfKnown || !Objects.equals(mute, told)) {
      guest.send(Envelope.newBuilder().setMute(mute == null ? Mute.getDefaultInstance() : mute));
    }
  }
}
