package dev.throng.content.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Activity;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.Dialogue;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.rules.Property;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.ValueType;
import java.util.Collection;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Keeps whatever the rules make a zone send within one frame. */
final class Sizes {
  /** Half of a frame, which leaves room for the page that a message travels in. */
  static final int MAX_MESSAGE_BYTES = 32_000;

  /** Public properties go to everyone in view, whenever one of them changes. */
  private static final int MAX_PUBLIC_BYTES = 6_000;

  /** Fifty come on entry, beside the other messages, and a player's queue holds 256 KiB. */
  private static final int MAX_QUEST_BYTES = 3_000;

  /** More than protobuf takes for a field's tag and length, or for a number. */
  private static final int FIELD_BYTES = 12;

  private static final int BYTES_PER_CHARACTER = 4;

  private final Rulebook rules;
  private final Findings findings;

  Sizes(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
  }

  void check() {
    count(rules, "attributes", rules.attributes(), 64);
    count(rules, "resources", rules.resources(), 16);
    count(rules, "factions", rules.factions(), 128);
    count(rules, "classes", rules.classes(), 128);
    count(rules.creation(), "appearance", rules.creation().appearance(), 16);
    fit(
        rules,
        "activities",
        sum(rules.activities().values(), Sizes::activity),
        "have fewer, or shorten their descriptions");
    fit(rules, "interactables", usables(), "have fewer, or shorten their names");
    fit(
        rules,
        "properties",
        properties(Property.Visibility.OWNER) + properties(Property.Visibility.PUBLIC),
        "have fewer that are public or owner, above all of text");
    fit(
        rules,
        "properties",
        properties(Property.Visibility.PUBLIC),
        MAX_PUBLIC_BYTES,
        "have fewer that are public, above all of text");
    for (CharacterClass each : rules.classes().values()) {
      fit(each, "abilities", sheet(each), "have fewer, or shorten their descriptions");
    }
    for (Dialogue dialogue : rules.dialogues().values()) {
      dialogue.pages().values().forEach(page -> fit(page, "choices", talk(page), "shorten them"));
    }
    for (Quest each : rules.quests().values()) {
      fit(each, "", quest(each), MAX_QUEST_BYTES, "shorten its description or its longest stage");
    }
    for (MessageKind each : rules.messages().values()) {
      fit(each, "fields", message(each), "have fewer, or lower their maxLength");
    }
    new GoodsSizes(rules, this).check();
  }

  private long sheet(CharacterClass profile) {
    long bytes = text(profile.name());
    bytes += sum(rules.resources().values(), each -> text(each.id()) + text(each.name()));
    bytes += sum(rules.attributes().values(), each -> text(each.id()) + text(each.name()));
    bytes += sum(rules.factions().keySet(), Sizes::text);
    return bytes + sum(profile.abilities(), this::ability);
  }

  private long ability(String id) {
    Ability ability = rules.abilities().getOrDefault(id, Ability.DEFAULT);
    return text(id)
        + text(ability.name())
        + text(ability.description())
        + sum(ability.cost().keySet(), Sizes::text);
  }

  private long usables() {
    return sum(rules.interactables().values(), each -> text(each.id()) + text(each.name()));
  }

  private long properties(Property.Visibility visibility) {
    return sum(
        rules.properties().values().stream()
            .filter(each -> each.visibility() == visibility)
            .toList(),
        each -> text(each.id()) + value(each.type(), Property.LONGEST_TEXT));
  }

  /** Its map's refusal may stand in for its own. */
  private static long activity(Activity activity) {
    return text(activity.id())
        + text(activity.name())
        + text(activity.description())
        + Math.max(text(activity.refusal()), ActivityChecks.LONGEST_REFUSAL)
        + sum(activity.roles().values(), role -> text(role.id()) + text(role.name()));
  }

  private static long quest(Quest quest) {
    long stage = quest.stages().stream().mapToLong(each -> text(each.text())).max().orElse(0);
    return text(quest.id()) + text(quest.name()) + text(quest.description()) + stage;
  }

  private static long talk(Dialogue.Page page) {
    return text(page.text()) + sum(page.choices(), choice -> text(choice.text()));
  }

  private static long message(MessageKind kind) {
    return sum(
        kind.fields().entrySet(),
        field ->
            text(field.getKey()) + value(field.getValue().type(), field.getValue().maxLength()));
  }

  private static long value(ValueType type, int mostCharacters) {
    return type == ValueType.TEXT ? (long) BYTES_PER_CHARACTER * mostCharacters : 0;
  }

  static long text(String text) {
    return FIELD_BYTES + (long) text.getBytes(UTF_8).length;
  }

  /** Each item is a message of its own, with a number beside its texts. */
  static <T> long sum(Collection<T> items, ToLongFunction<T> bytes) {
    return items.stream().mapToLong(item -> FIELD_BYTES + bytes.applyAsLong(item)).sum();
  }

  void count(Record owner, String key, Map<String, ?> entries, int most) {
    if (entries.size() > most) {
      findings.blame(
          owner, key, "must have at most %d entries, not %d".formatted(most, entries.size()));
    }
  }

  private void fit(Record owner, String key, long bytes, String remedy) {
    fit(owner, key, bytes, MAX_MESSAGE_BYTES, remedy);
  }

  void fit(Record owner, String key, long bytes, int most, String remedy) {
    if (bytes > most) {
      findings.blame(
          owner,
          key,
          "could take %d bytes to send, and the limit is %d; %s".formatted(bytes, most, remedy));
    }
  }
}
