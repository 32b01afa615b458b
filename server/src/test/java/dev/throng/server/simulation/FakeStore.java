package dev.throng.server.simulation;

import dev.throng.engine.Identity;
import dev.throng.engine.Stored;
import dev.throng.protocol.movement.Position;
import dev.throng.server.zone.CharacterStore;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Characters in memory, under the same epoch fence as the real store's. */
final class FakeStore implements CharacterStore {
  private final Timeline time;
  private final Map<Long, Claim> rows = new HashMap<>();
  int claimMs = 5;
  int commitMs = 5;
  final Set<Long> unfit = new HashSet<>();
  boolean down;
  boolean throwsOnSave;
  int saves;
  int fencedSaves;

  FakeStore(Timeline time) {
    this.time = time;
  }

  void create(long characterId, String name, Position position) {
    create(characterId, Identity.of(name, ""), position);
  }

  void create(long characterId, Identity who, Position position) {
    rows.put(characterId, new Claim(characterId, 0, who, position, 0, 1, Stored.EMPTY));
  }

  Claim rowOf(long characterId) {
    return rows.get(characterId);
  }

  void delete(long characterId) {
    rows.remove(characterId);
  }

  Position positionOf(long characterId) {
    return rows.get(characterId).position();
  }

  @Override
  public CompletableFuture<Optional<Claim>> claim(long characterId) {
    var result = new CompletableFuture<Optional<Claim>>();
    if (down) {
      time.after(claimMs, () -> result.completeExceptionally(new IOException("the store is down")));
      return result;
    }
    Claim claim =
        rows.computeIfPresent(
            characterId,
            (id, row) ->
                new Claim(
                    id,
                    row.epoch() + 1,
                    row.identity(),
                    row.position(),
                    row.facing(),
                    row.level(),
                    row.state()));
    time.after(claimMs, () -> result.complete(Optional.ofNullable(claim)));
    return result;
  }

  @Override
  public void save(Save save, Listener listener) {
    if (throwsOnSave) {
      throwsOnSave = false;
      throw new IllegalStateException("a planted fault");
    }
    if (unfit.contains(save.characterId())) {
      listener.lost(Loss.UNFIT);
      return;
    }
    Claim row = rows.get(save.characterId());
    if (row == null || row.epoch() != save.epoch()) {
      fencedSaves++;
      listener.lost(Loss.FENCED);
      return;
    }
    saves++;
    rows.put(
        row.characterId(),
        new Claim(
            row.characterId(),
            row.epoch(),
            row.identity(),
            save.position(),
            save.facing(),
            save.level(),
            save.state()));
    if (save.commit() != 0) {
      time.after(commitMs, () -> listener.committed(save.commit()));
    }
  }
}
