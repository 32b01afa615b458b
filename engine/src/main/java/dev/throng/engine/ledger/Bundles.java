package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.Transfer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Gathers a tick's operations into commits. Those that share a player go in one, since the state
 * that a commit carries is that of the tick's end, and may rest on any of them.
 */
final class Bundles {
  static final class Bundle {
    final Set<Actor> players = new LinkedHashSet<>();
    final List<Transfer> transfers = new ArrayList<>(2);
    final List<LetterChange> letters = new ArrayList<>(0);
    final List<BankChange> banks = new ArrayList<>(0);
  }

  private final Map<Actor, Bundle> byPlayer = new LinkedHashMap<>();

  /** The one that holds all these players, from now on. */
  Bundle of(List<Party> parties) {
    Bundle joint = byPlayer.computeIfAbsent(parties.getFirst().player(), _ -> new Bundle());
    for (Party party : parties) {
      Bundle other = byPlayer.put(party.player(), joint);
      joint.players.add(party.player());
      if (other != null && !other.equals(joint)) {
        other.players.forEach(player -> byPlayer.put(player, joint));
        joint.players.addAll(other.players);
        joint.transfers.addAll(other.transfers);
        joint.letters.addAll(other.letters);
        joint.banks.addAll(other.banks);
      }
    }
    return joint;
  }

  void drain(Consumer<Bundle> action) {
    if (!byPlayer.isEmpty()) {
      new LinkedHashSet<>(byPlayer.values()).forEach(action);
      byPlayer.clear();
    }
  }
}
