package dev.throng.server.store;

import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.Estate;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.protocol.movement.Position;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.CharacterStore.Loss;
import dev.throng.server.zone.CharacterStore.Save;
import dev.throng.server.zone.CharacterStore.Stay;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** One stay of a character, with as much of a zone's working view as a {@link Deal} needs. */
final class Trader implements CharacterStore.Listener {
  final long id;
  final Claim claim;
  final Estate estate;
  final Stay stay;
  Holding own;
  Holding shared;
  long follows;

  private final List<String> heard = new ArrayList<>();
  private int idsUsed;

  Trader(Claim claim) {
    this(claim, claim.fence(), 0);
  }

  /** The same character, as the node that its zone has moved to holds it. */
  Trader moved(long latestCommit) {
    var next = new Trader(claim, stay.fence().next(), latestCommit);
    next.own = own;
    next.shared = shared;
    next.follows = follows;
    next.idsUsed = idsUsed;
    return next;
  }

  private Trader(Claim claim, Fence fence, long latestCommit) {
    this.claim = claim;
    id = claim.characterId();
    estate = claim.estate();
    stay = new Stay(fence, claim.whereabouts(), this, latestCommit);
    own = estate.own();
    shared = estate.shared();
  }

  long nextId() {
    return estate.idBlock() << Estate.ID_BITS | ++idsUsed;
  }

  Stack forge(String item) {
    return new Stack(item, 1, false, new Unique(nextId(), new TreeMap<>(), 0, 0, new TreeMap<>()));
  }

  Save save(int level, Stored state, long commit) {
    return new Save(
        stay, new Output.Save(id, new Position(0, 0, 0), 0, level, state, commit, follows));
  }

  /** What the store has said since this was last asked. */
  List<String> news() {
    List<String> news = List.copyOf(heard);
    heard.clear();
    return news;
  }

  @Override
  public void committed(long commit) {
    heard.add("committed " + commit);
  }

  @Override
  public void refused(long commit) {
    heard.add("refused " + commit);
  }

  @Override
  public void lost(Loss why) {
    heard.add("lost " + why);
  }
}
