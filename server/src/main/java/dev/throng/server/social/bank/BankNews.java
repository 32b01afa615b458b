package dev.throng.server.social.bank;

import dev.throng.engine.guildbank.BankChanged;
import dev.throng.engine.remote.Bulletin;
import dev.throng.protocol.message.Action;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.zone.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Gatherers;

/**
 * Tells those who have a guild's bank open, on any node, that it has changed. Their zones then show
 * it afresh. A notice that is lost costs no more than an old view.
 */
public final class BankNews implements Feature {
  private static final int MOST_AT_ONCE = 500;

  record Batch(List<BankChanged> changes) {}

  private static final Peers.Topic<Batch> TOPIC = new Peers.Topic<>("banks", Batch.class);

  private final Society society;

  /** The latest that this node's zones have made since the last tick, by guild. */
  private final Map<Long, BankChanged> made = new LinkedHashMap<>();

  /** Until when each may have the bank open, the earliest first. Its zone knows for sure. */
  private final SequencedMap<Guest, Long> watchers = new LinkedHashMap<>();

  public BankNews(Society society) {
    this.society = society;
    society.means().peers().hear(TOPIC, batch -> society.thread().execute(() -> spread(batch)));
  }

  @Override
  public String name() {
    return "bank";
  }

  @Override
  public Checked<Action> screen(Guest guest, Action action) {
    if (action.hasGuildBankOpen()
        || action.hasGuildBankDeposit()
        || action.hasGuildBankWithdraw()) {
      watch(guest);
    }
    return new Checked.Passed<>(action);
  }

  @Override
  public void settled(Guest guest) {
    if (guest.moved && guest.standing.guild != 0) {
      watch(guest);
    }
  }

  @Override
  public void left(Guest guest) {
    watchers.remove(guest);
  }

  @Override
  public void hear(ZoneId from, Bulletin bulletin) {
    if (bulletin instanceof BankChanged change) {
      made.merge(change.guild(), change, (a, b) -> a.version() > b.version() ? a : b);
    }
  }

  @Override
  public void tick(long nowMs) {
    while (!watchers.isEmpty() && nowMs >= watchers.firstEntry().getValue()) {
      watchers.pollFirstEntry();
    }
    made.values().stream()
        .gather(Gatherers.windowFixed(MOST_AT_ONCE))
        .forEach(some -> society.means().peers().announce(TOPIC, new Batch(some)));
    made.clear();
  }

  private void watch(Guest guest) {
    watchers.putLast(guest, society.nowMs() + BankChanged.OPEN_FOR.toMillis());
  }

  private void spread(Batch batch) {
    var byGuild = new HashMap<Long, BankChanged>();
    batch.changes().forEach(change -> byGuild.put(change.guild(), change));
    for (Guest guest : watchers.keySet()) {
      BankChanged change = byGuild.get(guest.standing.guild);
      if (change != null) {
        var _ = guest.berth.consult(change);
      }
    }
  }
}
