package dev.throng.server.social.party;

import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.message.PartyVitals;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Berth;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.zone.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells members each other's health and place, on whichever nodes they are. */
final class Vitals {
  static final int EVERY_MS = 500;

  /** In so many beats every member is announced again, in case a notice was lost. */
  private static final int REFRESH_BEATS = 20;

  private static final int MOST_IN_A_NOTICE = 1_000;
  private static final int GRAIN_MM = 1_000;

  /** A place, in units of {@link #GRAIN_MM}. */
  record Spot(int x, int y, int z) {}

  /**
   * How a member is doing.
   *
   * @param at null if it is hidden
   */
  record Vital(long party, long character, int health, @Nullable Spot at) {}

  /**
   * A node's news.
   *
   * @param wanted parties of which it has a new member, who needs all the others' vitals
   */
  record Report(String peer, List<Vital> vitals, List<Long> wanted) {}

  private static final Peers.Topic<Report> REPORTS = new Peers.Topic<>("vitals", Report.class);

  /** A party that has members on this node. */
  private static final class Table {
    Outlook outlook = Outlook.NONE;
    final Set<Guest> guests = new LinkedHashSet<>();
    final Map<Long, Vital> known = new LinkedHashMap<>();

    /** The members whose vitals have changed since the last beat. */
    final Set<Long> changed = new LinkedHashSet<>();

    /** The guests who are owed all that is known. */
    final Set<Guest> behind = new HashSet<>();

    boolean wantsAll;
    boolean owesAll;

    void note(Vital vital) {
      if (!vital.equals(known.put(vital.character(), vital))) {
        changed.add(vital.character());
      }
    }
  }

  private final Society society;
  private final Peers peers;
  private final Map<Long, Table> tables = new LinkedHashMap<>();
  private long beatAtMs = Long.MIN_VALUE;
  private long beats;
  private volatile int memberCount;

  Vitals(Society society) {
    this.society = society;
    peers = society.means().peers();
    peers.hear(
        REPORTS,
        report -> {
          if (!report.peer().equals(peers.self())) {
            society.thread().execute(() -> heed(report));
          }
        });
  }

  /** The guests who are in a party. */
  List<Guest> members() {
    return tables.values().stream().flatMap(table -> table.guests.stream()).toList();
  }

  /** As of the last beat. Any thread may ask. */
  int memberCount() {
    return memberCount;
  }

  void seat(Guest guest, Outlook before, Outlook after) {
    if (before.partyId() != after.partyId()) {
      unseat(guest, before);
    }
    if (after.party() == null) {
      return;
    }
    Table table = tables.computeIfAbsent(after.partyId(), _ -> new Table());
    table.outlook = after;
    if (table.guests.add(guest) || !before.members().equals(after.members())) {
      table.known.keySet().retainAll(after.members());
      table.behind.add(guest);
      table.wantsAll = true;
      table.owesAll = true;
    }
  }

  void unseat(Guest guest, Outlook outlook) {
    Table table = tables.get(outlook.partyId());
    if (table != null) {
      table.guests.remove(guest);
      table.behind.remove(guest);
      table.known.remove(guest.characterId);
      if (table.guests.isEmpty()) {
        tables.remove(outlook.partyId());
      }
    }
  }

  void tick(long nowMs) {
    if (nowMs < beatAtMs) {
      return;
    }
    beatAtMs = nowMs + EVERY_MS;
    beats++;
    memberCount = tables.values().stream().mapToInt(table -> table.guests.size()).sum();
    var vitals = new ArrayList<Vital>();
    var wanted = new ArrayList<Long>();
    tables.forEach(
        (party, table) -> {
          table.owesAll |= (party + beats) % REFRESH_BEATS == 0;
          measure(party, table, vitals);
          if (table.wantsAll && isScattered(table)) {
            wanted.add(party);
          }
          table.wantsAll = false;
          relay(table);
          if (vitals.size() >= MOST_IN_A_NOTICE) {
            announce(vitals, wanted);
          }
        });
    announce(vitals, wanted);
  }

  private void measure(long party, Table table, List<Vital> forOtherNodes) {
    boolean scattered = isScattered(table);
    for (Guest guest : table.guests) {
      Berth.Figure figure = guest.berth.figure().orElse(null);
      if (figure != null) {
        var vital =
            new Vital(
                party,
                guest.characterId,
                figure.health(),
                figure.hidden() ? null : spotOf(figure.position()));
        table.note(vital);
        if (scattered && (table.owesAll || table.changed.contains(guest.characterId))) {
          forOtherNodes.add(vital);
        }
      }
    }
    table.owesAll = false;
  }

  private boolean isScattered(Table table) {
    return table.guests.size() < table.outlook.members().size();
  }

  private void announce(List<Vital> vitals, List<Long> wanted) {
    if (!vitals.isEmpty() || !wanted.isEmpty()) {
      peers.announce(REPORTS, new Report(peers.self(), List.copyOf(vitals), List.copyOf(wanted)));
      vitals.clear();
      wanted.clear();
    }
  }

  private void heed(Report report) {
    Set<Long> wanted = Set.copyOf(report.wanted());
    for (Vital vital : report.vitals()) {
      Table table = tables.get(vital.party());
      if (table != null && table.outlook.members().contains(vital.character())) {
        table.note(vital);
        if (wanted.contains(vital.party())) {
          table.changed.add(vital.character()); // It may be as it was, but in another zone.
        }
      }
    }
    wanted.stream()
        .map(tables::get)
        .filter(Objects::nonNull)
        .forEach(table -> table.owesAll = true);
  }

  private void relay(Table table) {
    if (table.changed.isEmpty() && table.behind.isEmpty()) {
      return;
    }
    var frames = new HashMap<ZoneId, byte[]>();
    for (Guest guest : table.guests) {
      byte[] frame =
          table.behind.remove(guest)
              ? encode(table, table.known.keySet(), guest.zone)
              : frames.computeIfAbsent(guest.zone, zone -> encode(table, table.changed, zone));
      if (frame.length > 0 && !guest.berth.offer(frame)) {
        table.behind.add(guest);
      }
    }
    table.changed.clear();
  }

  /** Empty if there is nothing to say. */
  private byte[] encode(Table table, Set<Long> members, ZoneId readersZone) {
    PartyVitals.Builder message = PartyVitals.newBuilder();
    for (long id : members) {
      Vital vital = table.known.get(id);
      if (vital != null && society.census().find(id).isPresent()) {
        PartyVitals.Member.Builder member =
            message.addMembersBuilder().setName(table.outlook.nameOf(id)).setHealth(vital.health());
        if (vital.at() instanceof Spot(int x, int y, int z)) {
          member.setAt(
              Location.newBuilder().setX(x * GRAIN_MM).setY(y * GRAIN_MM).setZ(z * GRAIN_MM));
          Guest guest = society.guest(id);
          member.setEntity(guest != null && guest.zone.equals(readersZone) ? guest.entityId : 0);
        }
      }
    }
    return message.getMembersCount() == 0
        ? new byte[0]
        : Frames.encode(Envelope.newBuilder().setPartyVitals(message).build());
  }

  private static Spot spotOf(Position at) {
    return new Spot(coarse(at.x()), coarse(at.y()), coarse(at.z()));
  }

  private static int coarse(int mm) {
    return Math.floorDiv(mm + GRAIN_MM / 2, GRAIN_MM);
  }
}
