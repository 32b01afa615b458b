package dev.throng.server.simulation;

import dev.throng.server.move.Deeds;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.MemoryZones;
import dev.throng.server.zone.Seats;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The swap of a zone's owner, across the fake stores. */
final class FakeDeeds implements Deeds {
  private final TestRealm realm;

  /** These run just before a swap and just after it, and may throw as the database would. */
  Runnable before = () -> {};

  Runnable after = () -> {};

  FakeDeeds(TestRealm realm) {
    this.realm = realm;
  }

  @Override
  public Optional<Map<Long, Long>> convey(Deed deed) {
    before.run();
    var zone = (MemoryZones) realm.zones.of(deed.zone());
    if (zone.epoch == deed.epoch() && realm.directory.convey(deed.zone(), deed.from(), deed.to())) {
      zone.epoch++;
      deed.characters().forEach(fence -> realm.store.convey(fence, deed.from(), deed.to()));
    }
    after.run();
    if (zone.epoch != deed.epoch() + 1
        || realm.directory.ownerOf(deed.zone()).orElse(0) != deed.to()) {
      return Optional.empty();
    }
    return Optional.of(
        deed.characters().stream()
            .filter(
                it ->
                    new Seats.Held(deed.to(), it.characterId(), it.epoch() + 1)
                        .equals(realm.store.seats.get(it.accountId())))
            .collect(Collectors.toMap(Fence::characterId, _ -> 0L)));
  }
}
