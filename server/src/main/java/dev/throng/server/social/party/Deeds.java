package dev.throng.server.social.party;

import dev.throng.engine.rules.PartyRules;
import dev.throng.protocol.message.PartyAction;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.store.social.People;
import dev.throng.server.store.social.party.Invitation;
import dev.throng.server.store.social.party.Rows;
import dev.throng.server.store.social.party.StoredParty;
import dev.throng.server.text.NameKeys;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Judges and does one player's action, in a transaction. */
final class Deeds {
  /** How many open invitations a character may have given, and how many it may have had. */
  static final int MOST_INVITATIONS = 10;

  static final Answer NO_PARTY = new Answer(Verdict.NOT_PERMITTED, "You are not in a party.");
  private static final Answer NOT_LEADER =
      new Answer(Verdict.NOT_PERMITTED, "Only the party's leader can do that.");
  private static final Answer FULL = new Answer(Verdict.NO_ROOM, "The party is full.");

  private final Rows rows;
  private final PartyRules rules;
  private final long self;
  private final Set<Long> online;
  private final long nowMs;

  /** Of the player's party and whoever the action names, {@code online} has those in the world. */
  Deeds(Rows rows, PartyRules rules, long self, Set<Long> online, long nowMs) {
    this.rows = rows;
    this.rules = rules;
    this.self = self;
    this.online = online;
    this.nowMs = nowMs;
  }

  Answer perform(PartyAction action) {
    String name = action.getName();
    return switch (action.getDeed()) {
      case INVITE -> with(name, this::invite);
      case ACCEPT -> with(name, this::accept);
      case DECLINE ->
          with(name, other -> revoke(other.characterId(), self) ? Answer.DONE : uninvitedBy(other));
      case WITHDRAW -> with(name, this::withdraw);
      case KICK -> with(name, other -> toMember(other, this::kick));
      case PASS_LEAD -> with(name, other -> toMember(other, this::passLead));
      case LEAVE -> leave();
      case SET_LOOT ->
          Loot.read(action.getLoot())
              .map(this::setLoot)
              .orElse(new Answer(Verdict.INVALID, "There is no such loot rule."));
      case JOIN_LEADER, DEED_UNSPECIFIED, UNRECOGNIZED ->
          new Answer(Verdict.INVALID, "There is no such thing to do in a party.");
    };
  }

  /** Locks the player and someone else. */
  private Answer with(String name, Function<People.Entry, Answer> deed) {
    People.Entry other = rows.find(NameKeys.of(name)).orElse(null);
    if (other != null && other.characterId() == self) {
      return new Answer(Verdict.INVALID, "That is you.");
    } else if (other != null) {
      List<Long> both = List.of(self, other.characterId());
      rows.lock(both);
      if (rows.people(both).size() == both.size()) { // Or one was deleted while this waited.
        return deed.apply(other);
      }
    }
    return new Answer(Verdict.UNKNOWN, "Nobody has that name.");
  }

  private Answer invite(People.Entry other) {
    long id = other.characterId();
    StoredParty party = rows.parties().lockOf(self).orElse(null);
    List<Invitation> open = rows.invitations().of(List.of(self, id), nowMs);
    if (party != null && party.leader() != self) {
      return NOT_LEADER;
    } else if (party != null && party.has(id)) {
      return refusal(Verdict.ALREADY, "%s is in your party already.", other);
    } else if (party != null && party.members().size() >= rules.size()) {
      return FULL;
    } else if (rows.areEstranged(self, id)) {
      return refusal(
          Verdict.BLOCKED, "You cannot invite %s, as one of you has blocked the other.", other);
    } else if (!online.contains(id)) {
      return refusal(Verdict.OFFLINE, "%s is not online.", other);
    } else if (!rows.parties().of(List.of(id)).isEmpty()) {
      return refusal(Verdict.ALREADY, "%s is in another party.", other);
    } else if (open.stream().anyMatch(it -> it.inviter() == self && it.invitee() == id)) {
      return refusal(Verdict.ALREADY, "You have invited %s already.", other);
    } else if (open.stream().filter(it -> it.inviter() == self).count() >= MOST_INVITATIONS) {
      return new Answer(Verdict.NO_ROOM, "Too many of your invitations await an answer.");
    } else if (open.stream().filter(it -> it.invitee() == id).count() >= MOST_INVITATIONS) {
      return refusal(Verdict.NO_ROOM, "%s has too many invitations.", other);
    }
    rows.invitations().add(new Invitation(self, id, nowMs + rules.answerWithin().toMillis()));
    rows.concern(party == null ? List.of() : party.characters());
    return Answer.DONE;
  }

  private Answer accept(People.Entry inviter) {
    long id = inviter.characterId();
    if (rows.invitations().of(List.of(self), nowMs).stream().noneMatch(it -> it.inviter() == id)) {
      return uninvitedBy(inviter);
    } else if (!rows.parties().of(List.of(self)).isEmpty()) {
      return new Answer(Verdict.ALREADY, "You are in a party. Leave it first.");
    } else if (!online.contains(id)) {
      return refusal(Verdict.OFFLINE, "%s is not online.", inviter);
    }
    StoredParty party = rows.parties().lockOf(id).orElse(null);
    revoke(id, self);
    if (party != null && party.leader() != id) {
      return refusal(Verdict.NOT_INVITED, "%s no longer leads the party.", inviter);
    } else if (party != null && party.members().size() >= rules.size()) {
      return FULL;
    } else if (rows.areEstranged(self, id)) {
      return refusal(
          Verdict.BLOCKED, "You cannot join %s, as one of you has blocked the other.", inviter);
    }
    rows.invitations().removeFrom(self);
    if (party == null) {
      rows.parties()
          .found(
              new StoredParty(
                  rows.nextPartyId(), id, rules.loot(), "", List.of(newcomer(id), newcomer(self))));
    } else {
      rows.parties().add(party, newcomer(self));
    }
    return Answer.DONE;
  }

  private Answer withdraw(People.Entry invitee) {
    return revoke(self, invitee.characterId())
        ? Answer.DONE
        : refusal(Verdict.NOT_INVITED, "%s has no invitation from you.", invitee);
  }

  private Answer leave() {
    rows.lock(List.of(self));
    StoredParty party = rows.parties().lockOf(self).orElse(null);
    if (party == null) {
      return NO_PARTY;
    }
    rows.invitations().removeFrom(self);
    rows.parties().remove(party, self, online);
    return Answer.DONE;
  }

  private Answer kick(StoredParty party, People.Entry member) {
    rows.parties().remove(party, member.characterId(), online);
    return Answer.DONE;
  }

  private Answer passLead(StoredParty party, People.Entry member) {
    if (!online.contains(member.characterId())) {
      return refusal(Verdict.OFFLINE, "%s is not online.", member);
    }
    rows.invitations().removeFrom(self);
    rows.parties().setLeader(party, member.characterId());
    return Answer.DONE;
  }

  private Answer setLoot(PartyRules.Loot loot) {
    rows.lock(List.of(self));
    return asLeader(
        party -> {
          rows.parties().setLoot(party, loot);
          return Answer.DONE;
        });
  }

  private Answer toMember(People.Entry other, BiFunction<StoredParty, People.Entry, Answer> deed) {
    return asLeader(
        party ->
            party.has(other.characterId())
                ? deed.apply(party, other)
                : refusal(Verdict.WRONG_TARGET, "%s is not in your party.", other));
  }

  private Answer asLeader(Function<StoredParty, Answer> deed) {
    return rows.parties()
        .lockOf(self)
        .map(party -> party.leader() == self ? deed.apply(party) : NOT_LEADER)
        .orElse(NO_PARTY);
  }

  /** Ends an invitation, of which the inviter's whole party knows, and says whether it was open. */
  private boolean revoke(long inviter, long invitee) {
    boolean open = rows.invitations().remove(inviter, invitee, nowMs);
    if (open) {
      rows.parties().of(List.of(inviter)).forEach(party -> rows.concern(party.characters()));
    }
    return open;
  }

  private StoredParty.Member newcomer(long characterId) {
    return new StoredParty.Member(characterId, "", nowMs);
  }

  private static Answer uninvitedBy(People.Entry other) {
    return refusal(Verdict.NOT_INVITED, "You have no invitation from %s.", other);
  }

  private static Answer refusal(Verdict verdict, String sentence, People.Entry about) {
    return new Answer(verdict, sentence.replace("%s", about.name()));
  }
}
