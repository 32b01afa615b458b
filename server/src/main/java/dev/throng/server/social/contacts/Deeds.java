package dev.throng.server.social.contacts;

import dev.throng.engine.rules.FriendRules;
import dev.throng.protocol.message.ContactAction.Deed;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.store.social.contacts.Side;
import dev.throng.server.store.social.contacts.Tie;
import io.micrometer.core.instrument.MeterRegistry;

/** What each deed does to two lists that are locked. One that is refused changes neither. */
record Deeds(Side mine, Side theirs, FriendRules rules, MeterRegistry meters) {
  Answer perform(Deed deed) {
    if (mine.owner().equals(theirs.owner())) {
      return new Answer(Verdict.INVALID, "That is your own name.");
    }
    return switch (deed) {
      case REQUEST -> request();
      case ACCEPT -> isAsked() ? befriend() : notAsked();
      case REJECT -> isAsked() ? part() : notAsked();
      case WITHDRAW ->
          mine.tie() == Tie.REQUESTED
              ? part()
              : refuse(Verdict.NOT_INVITED, "No request of yours is waiting for %s.");
      case REMOVE ->
          mine.tie() == Tie.FRIEND ? part() : refuse(Verdict.UNAVAILABLE, "%s is not your friend.");
      case BLOCK -> block();
      case UNBLOCK -> unblock();
      case DEED_UNSPECIFIED, UNRECOGNIZED -> new Answer(Verdict.INVALID, "There is no such deed.");
    };
  }

  private Answer request() {
    if (rules.mostFriends() == 0) {
      return new Answer(Verdict.UNAVAILABLE, "This game has no lists of friends.");
    } else if (mine.tie() == Tie.BLOCKED) {
      return refuse(Verdict.BLOCKED, "You have blocked %s.");
    } else if (theirs.tie() == Tie.BLOCKED) {
      return refuse(Verdict.BLOCKED, "%s is not taking your requests.");
    } else if (mine.tie() == Tie.FRIEND) {
      return refuse(Verdict.ALREADY, "%s is your friend already.");
    } else if (mine.tie() == Tie.REQUESTED) {
      return refuse(Verdict.ALREADY, "You have asked %s already.");
    } else if (isAsked()) {
      return befriend(); // Each has asked the other.
    } else if (mine.count(Tie.FRIEND) >= rules.mostFriends()) {
      return ownFriendsAreFull();
    } else if (mine.count(Tie.REQUESTED) >= rules.mostRequests()) {
      return full(Tie.REQUESTED, "Too many of your requests are waiting. Withdraw one first.");
    } else if (theirs.count(Tie.REQUESTING) >= rules.mostRequests()) {
      return full(Tie.REQUESTING, "Too many requests are waiting for %s.");
    }
    mine.set(Tie.REQUESTED, rules.requestsExpire());
    theirs.set(Tie.REQUESTING, rules.requestsExpire());
    return Answer.DONE;
  }

  private Answer befriend() {
    if (mine.count(Tie.FRIEND) >= rules.mostFriends()) {
      return ownFriendsAreFull();
    } else if (theirs.count(Tie.FRIEND) >= rules.mostFriends()) {
      return full(Tie.FRIEND, "%s has no room for another friend.");
    }
    mine.set(Tie.FRIEND);
    theirs.set(Tie.FRIEND);
    return Answer.DONE;
  }

  private Answer part() {
    mine.clear();
    theirs.clear();
    return Answer.DONE;
  }

  private Answer block() {
    if (mine.tie() == Tie.BLOCKED) {
      return refuse(Verdict.ALREADY, "You have blocked %s already.");
    } else if (mine.count(Tie.BLOCKED) >= rules.mostBlocked()) {
      return full(Tie.BLOCKED, "Your list of blocks is full. Unblock someone first.");
    }
    mine.set(Tie.BLOCKED);
    if (theirs.tie() != Tie.BLOCKED) {
      theirs.clear();
    }
    return Answer.DONE;
  }

  private Answer unblock() {
    if (mine.tie() != Tie.BLOCKED) {
      return refuse(Verdict.UNAVAILABLE, "You have not blocked %s.");
    }
    mine.clear();
    return Answer.DONE;
  }

  /** Both rows, as a node whose clock is ahead may have cleared away one that has lapsed. */
  private boolean isAsked() {
    return mine.tie() == Tie.REQUESTING && theirs.tie() == Tie.REQUESTED;
  }

  private Answer notAsked() {
    return refuse(Verdict.NOT_INVITED, "No request from %s is waiting for you.");
  }

  private Answer ownFriendsAreFull() {
    return full(Tie.FRIEND, "Your list of friends is full. Remove someone first.");
  }

  private Answer full(Tie list, String sentence) {
    meters.counter("throng.contacts.full", "list", list.label()).increment();
    return refuse(Verdict.NO_ROOM, sentence);
  }

  private Answer refuse(Verdict verdict, String sentence) {
    return new Answer(verdict, sentence.replace("%s", theirs.owner().name()));
  }
}
