package dev.throng.server.social.guild;

import dev.throng.protocol.message.GuildRoster.Member;
import dev.throng.protocol.message.Person;
import dev.throng.server.social.Census;
import dev.throng.server.social.Sighting;
import dev.throng.server.store.social.guild.GuildStore.Line;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One guild's roster as clients see it: stored lines, with presence from the census. */
final class Roll {
  private final Census census;
  private final Map<String, Member> byName = new LinkedHashMap<>();
  private final Map<Long, Line> lines = new HashMap<>();
  private Set<String> changed = new LinkedHashSet<>();

  Roll(Census census) {
    this.census = census;
  }

  Set<String> names() {
    return byName.keySet();
  }

  @Nullable Member member(String name) {
    return byName.get(name);
  }

  /** The names of all who have come, gone or changed since the last call. */
  Set<String> takeChanges() {
    Set<String> taken = changed;
    changed = new LinkedHashSet<>();
    return taken;
  }

  void replace(List<Line> stored, long wallMs) {
    var gone = new LinkedHashSet<>(byName.keySet());
    lines.clear();
    for (Line line : stored) {
      gone.remove(line.person().name());
      lines.put(line.person().characterId(), line);
      draw(line, wallMs);
    }
    byName.keySet().removeAll(gone);
    changed.addAll(gone);
  }

  /** The census has news of these, who may be anybody. */
  void sighted(Set<Long> characters, long wallMs) {
    for (long id : characters.size() < lines.size() ? characters : lines.keySet()) {
      Line line = lines.get(id);
      if (line != null && characters.contains(id)) {
        draw(line, wallMs);
      }
    }
  }

  private void draw(Line line, long wallMs) {
    Person person = person(line, wallMs);
    Member member =
        Member.newBuilder().setPerson(person).setRank(line.rank()).setNote(line.note()).build();
    if (!member.equals(byName.put(person.getName(), member))) {
      changed.add(person.getName());
    }
  }

  private Person person(Line line, long wallMs) {
    Person stored = line.person().toPerson();
    Sighting seen = census.find(line.person().characterId()).orElse(null);
    Member drawn = byName.get(stored.getName());
    if (line.rank() == 0) {
      // To invite someone is no way to find out where they are.
      return stored.toBuilder().clearLastSeenMs().build();
    } else if (seen != null) {
      return seen.toPerson();
    } else if (drawn == null) {
      return stored;
    } else {
      // The line may have been read before the member's last save.
      Person before = drawn.getPerson();
      boolean justLeft = before.getPresence() != Person.Presence.OFFLINE;
      return stored.toBuilder()
          .setLevel(Math.max(stored.getLevel(), before.getLevel()))
          .setLastSeenMs(
              justLeft ? wallMs : Math.max(stored.getLastSeenMs(), before.getLastSeenMs()))
          .build();
    }
  }
}
