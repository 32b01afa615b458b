package dev.throng.server.social.party;

import dev.throng.protocol.message.Party;
import java.util.ArrayList;
import java.util.List;

/** Puts into words how a player's party has changed. */
final class Tidings {
  private Tidings() {}

  static List<String> between(Party before, Party after, boolean sameParty, String self) {
    List<String> was = namesIn(before);
    List<String> are = namesIn(after);
    var lines = new ArrayList<String>();
    if (!sameParty) {
      List<String> others = are.stream().filter(name -> !name.equals(self)).toList();
      lines.add(
          are.isEmpty()
              ? "You are no longer in a party."
              : "You are in a party with " + String.join(", ", others) + ".");
      return lines;
    }
    are.stream()
        .filter(name -> !was.contains(name))
        .forEach(name -> lines.add(name + " has joined the party."));
    was.stream()
        .filter(name -> !are.contains(name))
        .forEach(name -> lines.add(name + " has left the party."));
    if (!after.getLeader().equals(before.getLeader())) {
      lines.add(
          after.getLeader().equals(self)
              ? "You now lead the party."
              : after.getLeader() + " now leads the party.");
    }
    if (after.getLoot() != before.getLoot()) {
      lines.add(Loot.explain(after.getLoot()));
    }
    before.getInvitedList().stream()
        .filter(name -> !after.getInvitedList().contains(name) && !are.contains(name))
        .forEach(name -> lines.add(name + " will not be joining the party."));
    return lines;
  }

  private static List<String> namesIn(Party party) {
    return party.getMembersList().stream().map(member -> member.getPerson().getName()).toList();
  }
}
