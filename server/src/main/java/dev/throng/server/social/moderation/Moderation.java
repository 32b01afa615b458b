package dev.throng.server.social.moderation;

import dev.throng.engine.remote.Bulletin;
import dev.throng.engine.staff.Power;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Mute;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.Verb;
import dev.throng.server.social.chat.Chats;
import dev.throng.server.social.gate.Gate;
import dev.throng.server.store.SocialStore;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Role;
import dev.throng.server.zone.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Tells each guest of its mute and its role, and takes reports and the staff's commands. */
public final class Moderation implements Feature {
  private final Society society;
  private final Watch watch;
  private final Hands hands;
  private final Cloaks cloaks;
  private final Orders orders;
  private final Complaints complaints;

  /** By account, the guests that have been read. */
  private final Map<Long, Guest> byAccount = new HashMap<>();

  /** Those who have been told that they are muted, and what. */
  private final Map<Guest, Mute> muted = new LinkedHashMap<>();

  public Moderation(Society society, SocialStore store, Gate gate, Chats chats) {
    this.society = society;
    watch =
        new Watch(society, store.moderation().sanctions(), this::muteChanged, this::roleChanged);
    hands = new Hands(society, store.moderation().log());
    cloaks = new Cloaks(society, watch);
    orders = new Orders(society, store.moderation(), watch, hands, cloaks);
    complaints = new Complaints(society, store, gate, chats, hands, watch);
    society.means().peers().hear(Crier.WORDS, word -> society.thread().execute(() -> pass(word)));
  }

  @Override
  public String name() {
    return "moderation";
  }

  @Override
  public Set<Action.ActionCase> actions() {
    return Set.of(Action.ActionCase.REPORT);
  }

  @Override
  public CompletableFuture<Answer> act(Guest guest, Action action) {
    return complaints.take(guest, action.getReport());
  }

  @Override
  public List<Verb> verbs() {
    return orders.verbs();
  }

  @Override
  public void hear(ZoneId from, Bulletin bulletin) {
    if (bulletin instanceof Power.Concluded news) {
      hands.hear(news);
    }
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
    cloaks.forget(guest);
    orders.forget(guest);
    complaints.forget(guest);
  }

  @Override
  public void tick(long nowMs) {
    watch.tick(nowMs);
    hands.tick(nowMs);
    cloaks.tick();
    orders.tick(nowMs);
    complaints.tick(nowMs);
    List.copyOf(muted.keySet()).forEach(guest -> tellMute(guest, false));
  }

  private void greet(Guest guest) {
    if (!guest.equals(byAccount.put(guest.accountId, guest))) {
      guest.standing.staff = watch.roleOf(guest.accountId) != Role.PLAYER;
      tellMute(guest, true);
      cloaks.admit(guest);
    }
  }

  private void pass(Crier.Word word) {
    for (long character : word.characters()) {
      Guest guest = society.guest(character);
      if (guest != null) {
        society.notify(guest, word.text());
      }
    }
  }

  private void muteChanged(long accountId) {
    Guest guest = byAccount.get(accountId);
    if (guest != null) {
      tellMute(guest, false);
    }
  }

  private void roleChanged(long accountId) {
    Guest guest = byAccount.get(accountId);
    if (guest == null) {
      return;
    }
    Role role = watch.roleOf(accountId);
    if (guest.standing.staff && !role.may(Deed.HIDE)) {
      var _ = cloaks.review(guest);
    }
    guest.standing.staff = role != Role.PLAYER;
    society.restate(guest);
  }

  private void tellMute(Guest guest, boolean evenIfKnown) {
    Mute mute = society.mutes().of(guest.accountId, society.wallMs()).orElse(null);
    Mute told = mute == null ? muted.remove(guest) : muted.put(guest, mute);
    if (evenIfKnown || !Objects.equals(mute, told)) {
      guest.send(Envelope.newBuilder().setMute(mute == null ? Mute.getDefaultInstance() : mute));
    }
  }
}
