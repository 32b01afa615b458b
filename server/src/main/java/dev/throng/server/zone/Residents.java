package dev.throng.server.zone;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.goods.MailQuery;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.CharacterStore.Loss;
import dev.throng.server.zone.CharacterStore.Stay;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * The characters that a zone holds or awaits, each with its right to be saved. Any thread may have
 * them join and leave; the rest is for the ticking thread.
 */
final class Residents {
  private final class Resident implements CharacterStore.Listener {
    final long characterId;
    final Zone.Escort escort;
    final CompletableFuture<Optional<Output.Joined>> joined = new CompletableFuture<>();
    final CompletableFuture<Void> left = new CompletableFuture<>();
    volatile Stay stay;
    volatile boolean lingers;
    volatile boolean lost;

    Resident(Fence fence, Whereabouts whereabouts, Zone.Escort escort) {
      characterId = fence.characterId();
      stay = new Stay(fence, whereabouts, this);
      this.escort = escort;
    }

    @Override
    public void committed(long commit) {
      inbox.accept(new Input.Committed(characterId, commit));
    }

    @Override
    public void refused(long commit) {
      inbox.accept(new Input.Refused(characterId, commit));
    }

    @Override
    public void lost(Loss why) {
      lost = true;
      escort.lost(why);
    }
  }

  private final CharacterStore store;
  private final Consumer<Input> inbox;
  private final Map<Long, Resident> byCharacter = new ConcurrentHashMap<>();

  /** Handed over together, so that the store makes one transaction of a tick. */
  private List<CharacterStore.Write> writes = new ArrayList<>();

  Residents(CharacterStore store, Consumer<Input> inbox) {
    this.store = store;
    this.inbox = inbox;
  }

  CompletableFuture<Optional<Output.Joined>> join(
      Claim claim, Landing landing, Zone.Escort escort) {
    var resident = new Resident(claim.fence(), landing.whereabouts(), escort);
    byCharacter.put(claim.characterId(), resident);
    inbox.accept(
        new Input.Join(
            claim.characterId(),
            claim.identity(),
            landing.position(),
            landing.spawn(),
            landing.facing(),
            claim.level(),
            claim.state(),
            claim.estate()));
    return resident.joined;
  }

  CompletableFuture<Void> leave(Output.Joined who, IntFunction<Input> how) {
    Resident resident = byCharacter.get(who.characterId());
    if (resident == null) {
      return CompletableFuture.completedFuture(null);
    }
    inbox.accept(how.apply(who.entityId()));
    return resident.left;
  }

  /** Takes in one who is in a world that has come from another node. */
  void adopt(Fence fence, Whereabouts whereabouts, Zone.Escort escort) {
    var resident = new Resident(fence, whereabouts, escort);
    byCharacter.put(fence.characterId(), resident);
    var _ = resident.left.thenRun(store.watchMail(fence.characterId(), inbox::accept));
  }

  /** Gives such a one its right to be saved by this node. */
  void refence(Fence fence, long latestCommit) {
    Resident resident = resident(fence.characterId());
    resident.stay = new Stay(fence, resident.stay.whereabouts(), resident, latestCommit);
  }

  boolean holds(long characterId) {
    return byCharacter.containsKey(characterId);
  }

  /** Only this node's lane knows what may no longer be written of one who is lost. */
  boolean isAnyLost() {
    return byCharacter.values().stream().anyMatch(resident -> resident.lost);
  }

  CompletableFuture<Void> settled() {
    return store.settled(
        byCharacter.values().stream().map(it -> it.stay.fence().accountId()).toList());
  }

  boolean lingers(long characterId) {
    Resident resident = byCharacter.get(characterId);
    return resident != null && resident.lingers;
  }

  /** Its mail is watched only now, as a world ignores news for one who still waits for ground. */
  void joined(Output.Joined joined) {
    Resident resident = resident(joined.characterId());
    var _ = resident.left.thenRun(store.watchMail(joined.characterId(), inbox::accept));
    resident.joined.complete(Optional.of(joined));
  }

  void save(Output.Save save) {
    writes.add(new CharacterStore.Save(resident(save.characterId()).stay, save));
  }

  void commit(Output.Commit commit, Set<String> currencies) {
    var stays = new ArrayList<Stay>(commit.shares().size());
    for (Output.Share share : commit.shares()) {
      stays.add(resident(share.characterId()).stay);
    }
    writes.add(new CharacterStore.Commit(stays, commit, currencies));
  }

  void handOver() {
    if (!writes.isEmpty()) {
      store.write(writes);
      writes = new ArrayList<>();
    }
  }

  void askMail(long request, long characterId, MailQuery query, Consumer<Input> answer) {
    var _ =
        store
            .ask(characterId, query)
            .thenAccept(reply -> answer.accept(new Input.MailAnswered(request, reply)));
  }

  void askBank(long request, long characterId, Consumer<Input> answer) {
    var _ =
        store
            .askBank(characterId)
            .thenAccept(reply -> answer.accept(new Input.BankAnswered(request, reply)));
  }

  void travel(Output.Travel travel) {
    resident(travel.characterId()).escort.travels(travel);
  }

  void linger(long characterId) {
    resident(characterId).lingers = true;
  }

  void turnOut(long characterId) {
    resident(characterId).lost(Loss.UNSOUND);
  }

  /** The account's next claim may follow at once, and must come after its last writes. */
  void left(long characterId) {
    handOver();
    dismiss(characterId);
  }

  void dismiss(long characterId) {
    Resident resident = byCharacter.remove(characterId);
    if (resident != null) {
      resident.joined.complete(Optional.empty());
      resident.left.complete(null);
    }
  }

  void dismissAll() {
    byCharacter.keySet().forEach(this::dismiss);
  }

  private Resident resident(long characterId) {
    return Objects.requireNonNull(byCharacter.get(characterId));
  }
}
