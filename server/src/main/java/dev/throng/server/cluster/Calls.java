package dev.throng.server.cluster;

import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.script.Review;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.server.peers.Peers;
import dev.throng.server.peers.Peers.Call;
import dev.throng.server.zone.Host;
import dev.throng.server.zone.Presence.Eviction;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a node's zone role is asked by other nodes, and how it answers. */
final class Calls {
  record Surrender(long accountId, Seats.Held claim) {}

  record Evict(long accountId, Eviction why) {}

  record Teleport(long characterId, Position to) {}

  record Hide(long characterId, boolean hidden) {}

  /** It places the object if there is one, opens or closes it if it says which, or removes it. */
  record Edit(ZoneId zone, String name, @Nullable MapObject object, @Nullable Boolean open) {
    static Edit of(ZoneId zone, ObjectEdit edit) {
      return switch (edit) {
        case ObjectEdit.Place(MapObject object) -> new Edit(zone, edit.name(), object, null);
        case ObjectEdit.SetOpen(String name, boolean open) -> new Edit(zone, name, null, open);
        case ObjectEdit.Remove(String name) -> new Edit(zone, name, null, null);
      };
    }

    ObjectEdit edit() {
      if (object != null) {
        return new ObjectEdit.Place(object);
      }
      return open != null ? new ObjectEdit.SetOpen(name, open) : new ObjectEdit.Remove(name);
    }
  }

  record Naming(ZoneId zone, Review name) {}

  record Listing(List<MapObject> objects) {}

  static final Call<ZoneId, Boolean> OPEN = new Call<>("open", ZoneId.class, Boolean.class);
  static final Call<Surrender, Long> SURRENDER =
      new Call<>("surrender", Surrender.class, Long.class);
  static final Call<Long, Boolean> IS_PLAYING = new Call<>("is-playing", Long.class, Boolean.class);
  static final Call<Evict, Boolean> EVICT = new Call<>("evict", Evict.class, Boolean.class);
  static final Call<Teleport, Boolean> TELEPORT =
      new Call<>("teleport", Teleport.class, Boolean.class);
  static final Call<Hide, Boolean> HIDE = new Call<>("hide", Hide.class, Boolean.class);
  static final Call<Edit, Outcome> EDIT = new Call<>("edit", Edit.class, Outcome.class);
  static final Call<ZoneId, Listing> OBJECTS = new Call<>("objects", ZoneId.class, Listing.class);
  static final Call<Naming, String> OBJECTION = new Call<>("objection", Naming.class, String.class);

  private Calls() {}

  static void answer(Peers peers, Host host) {
    peers.answer(OPEN, host::open);
    peers.answer(SURRENDER, asked -> host.surrender(asked.accountId(), asked.claim()));
    peers.answer(IS_PLAYING, host::isPlaying);
    peers.answer(EVICT, asked -> host.evict(asked.accountId(), asked.why()).thenApply(_ -> true));
    peers.answer(TELEPORT, asked -> host.teleport(asked.characterId(), asked.to()));
    peers.answer(HIDE, asked -> host.hide(asked.characterId(), asked.hidden()));
    peers.answer(EDIT, asked -> host.edit(asked.zone(), asked.edit()));
    peers.answer(OBJECTION, asked -> host.objection(asked.zone(), asked.name()));
    peers.answer(OBJECTS, zone -> host.objects(zone).thenApply(Listing::new));
  }
}
