package dev.throng.server.zone;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.protocol.movement.Position;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Loss;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The characters that a zone holds or awaits, each with its right to be saved. Any thread. */
final class Residents {
  private final class Resident implements CharacterStore.Listener {
    final long characterId;
    final long epoch;
    final Consumer<Loss> onLoss;
    final CompletableFuture<Optional<Output.Joined>> joined = new CompletableFuture<>();
    final CompletableFuture<Void> left = new CompletableFuture<>();

    Resident(Claim claim, Consumer<Loss> onLoss) {
      characterId = claim.characterId();
      epoch = claim.epoch();
      this.onLoss = onLoss;
    }

    @Override
    public void committed(long commit) {
      inbox.accept(new Input.Committed(characterId, commit));
    }

    @Override
    public void lost(Loss why) {
      onLoss.accept(why);
    }
  }

  private final CharacterStore store;
  private final Consumer<Input> inbox;
  private final Map<Long, Resident> byCharacter = new ConcurrentHashMap<>();

  Residents(CharacterStore store, Consumer<Input> inbox) {
    this.store = store;
    this.inbox = inbox;
  }

  CompletableFuture<Optional<Output.Joined>> join(
      Claim claim, @Nullable Position placeAt, Consumer<Loss> onLoss) {
    var resident = new Resident(claim, onLoss);
    byCharacter.put(claim.characterId(), resident);
    inbox.accept(
        new Input.Join(
            claim.characterId(),
            claim.identity(),
            placeAt != null ? placeAt : claim.position(),
            claim.facing(),
            claim.level(),
            claim.state()));
    return resident.joined;
  }

  CompletableFuture<Void> leave(Output.Joined who) {
    Resident resident = byCharacter.get(who.characterId());
    if (resident == null) {
      return CompletableFuture.completedFuture(null);
    }
    inbox.accept(new Input.Leave(who.entityId()));
    return resident.left;
  }

  void joined(Output.Joined joined) {
    resident(joined.characterId()).joined.complete(Optional.of(joined));
  }

  void save(Output.Save save) {
    Resident resident = resident(save.characterId());
    store.save(
        new CharacterStore.Save(
            save.characterId(),
            resident.epoch,
            save.position(),
            save.facing(),
            save.level(),
            save.state(),
            save.commit()),
        resident);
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
