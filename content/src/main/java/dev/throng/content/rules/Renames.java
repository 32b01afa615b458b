package dev.throng.content.rules;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Rulebook;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Makes sure that an id in a stored character can mean only one thing. */
final class Renames {
  private final Findings findings;
  private final Predicate<String> inUse;
  private final Map<String, String> heirs = new HashMap<>();

  private Renames(Findings findings, Predicate<String> inUse) {
    this.findings = findings;
    this.inUse = inUse;
  }

  static void check(Rulebook rules, Findings findings) {
    var goods = new Renames(findings, id -> rules.goods(id) != null);
    rules.currencies().forEach((id, each) -> goods.claim(each, id, each.formerly()));
    rules.items().forEach((id, each) -> goods.claim(each, id, each.formerly()));
    var quests = new Renames(findings, rules.quests()::containsKey);
    rules.quests().forEach((id, each) -> quests.claim(each, id, each.formerly()));
  }

  private void claim(Record heir, String id, List<String> formerly) {
    for (int i = 0; i < formerly.size(); i++) {
      String old = formerly.get(i);
      String key = "formerly[" + i + "]";
      String rival = heirs.putIfAbsent(old, id);
      if (inUse.test(old)) {
        findings.blame(
            heir,
            key,
            "is %s, which is still in use; list only ids that the game no longer has"
                .formatted(quote(old)));
      } else if (id.equals(rival)) {
        findings.blame(heir, key, "is in the list already");
      } else if (rival != null) {
        findings.blame(
            heir,
            key,
            "is %s, which %s claims too; what players hold can become only one of them"
                .formatted(quote(old), quote(rival)));
      }
    }
  }
}
