package dev.throng.server.social.party;

import dev.throng.engine.Fellowship;
import dev.throng.protocol.message.Party;
import dev.throng.protocol.message.Person;
import dev.throng.server.store.social.People;
import dev.throng.server.store.social.party.Invitation;
import dev.throng.server.store.social.party.Rows;
import dev.throng.server.store.social.party.StoredParty;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is stored of one character's party and invitations.
 *
 * @param given by its leader, or by itself if it has none
 * @param people everyone who is named, and perhaps more
 */
record Outlook(
    @Nullable StoredParty party,
    List<Invitation> given,
    List<Invitation> had,
    Map<Long, People.Entry> people) {
  static final Outlook NONE = new Outlook(null, List.of(), List.of(), Map.of());

  /** By character; nothing if none of them has anything. It blocks. */
  static Map<Long, Outlook> read(Rows rows, List<Long> characters, long nowMs) {
    if (!rows.involve(characters)) {
      return Map.of();
    }
    var parties = new HashMap<Long, StoredParty>();
    for (StoredParty party : rows.parties().of(characters)) {
      party.characters().forEach(member -> parties.put(member, party));
    }
    var named = new HashSet<>(parties.keySet());
    named.addAll(characters);
    List<Invitation> invitations = rows.invitations().of(named, nowMs);
    invitations.forEach(it -> Collections.addAll(named, it.inviter(), it.invitee()));
    Map<Long, People.Entry> people = rows.people(named);

    Map<Long, List<Invitation>> given =
        invitations.stream().collect(Collectors.groupingBy(Invitation::inviter));
    Map<Long, List<Invitation>> had =
        invitations.stream().collect(Collectors.groupingBy(Invitation::invitee));
    var outlooks = new HashMap<Long, Outlook>();
    for (long id : characters) {
      StoredParty party = parties.get(id);
      long leader = party == null ? id : party.leader();
      if (party != null || given.containsKey(id) || had.containsKey(id)) {
        outlooks.put(
            id,
            new Outlook(
                party,
                given.getOrDefault(leader, List.of()),
                had.getOrDefault(id, List.of()),
                people));
      }
    }
    return outlooks;
  }

  /** Empty for a character that was deleted during the read. */
  String nameOf(long characterId) {
    People.Entry entry = people.get(characterId);
    return entry == null ? "" : entry.name();
  }

  long partyId() {
    return party == null ? 0 : party.id();
  }

  List<Long> members() {
    return party == null ? List.of() : party.characters();
  }

  /** The members but one, the leader first. */
  List<Long> fellowsOf(long characterId) {
    return party == null
        ? List.of()
        : Stream.concat(Stream.of(party.leader()), members().stream())
            .distinct()
            .filter(member -> member != characterId)
            .toList();
  }

  /** When the next invitation lapses, if any is open. */
  OptionalLong nextExpiryMs(long nowMs) {
    return Stream.concat(open(given, nowMs), open(had, nowMs))
        .mapToLong(Invitation::expiryMs)
        .min();
  }

  Fellowship toFellowship() {
    if (party == null) {
      return Fellowship.NONE;
    }
    List<Fellowship.Member> members =
        party.members().stream()
            .map(it -> new Fellowship.Member(it.characterId(), nameOf(it.characterId()), it.role()))
            .toList();
    return new Fellowship(party.id(), party.leader(), party.loot(), members);
  }

  Party toMessage(Function<People.Entry, Person> portray, int capacity, long nowMs) {
    Party.Builder message = Party.newBuilder().setCapacity(capacity);
    if (party != null) {
      message.setLeader(nameOf(party.leader())).setLoot(Loot.write(party.loot()));
      for (StoredParty.Member member : party.members()) {
        People.Entry entry = people.get(member.characterId());
        if (entry != null) {
          message.addMembersBuilder().setPerson(portray.apply(entry)).setRole(member.role());
        }
      }
    }
    open(given, nowMs).forEach(it -> message.addInvited(nameOf(it.invitee())));
    open(had, nowMs)
        .forEach(
            it ->
                message
                    .addInvitationsBuilder()
                    .setFrom(nameOf(it.inviter()))
                    .setExpiryMs(it.expiryMs()));
    return message.build();
  }

  private Stream<Invitation> open(List<Invitation> invitations, long nowMs) {
    return invitations.stream()
        .filter(
            it ->
                it.expiryMs() > nowMs
                    && people.containsKey(it.inviter())
                    && people.containsKey(it.invitee()));
  }
}
