package dev.throng.content.rules;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Findings;
import dev.throng.content.document.Shape;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Spelling;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Checks that whatever is marked {@link Refers} names something. */
public final class References {
  private record Section(List<String> keys, Collection<String> ids) {}

  private final Rulebook rules;
  private final Findings findings;
  private final boolean complete;
  private final Map<Type, Section> sections = new HashMap<>();

  /** Unless the rules are {@code complete}, an unknown id may be in a file that has a fault. */
  public References(Rulebook rules, Findings findings, boolean complete) {
    this.rules = rules;
    this.findings = findings;
    this.complete = complete;
    for (RecordComponent key : new Shape(Rulebook.class).components()) {
      if (key.getGenericType() instanceof ParameterizedType type
          && Shape.valueOf(key, rules) instanceof Map<?, ?> definitions) {
        Set<String> ids = new LinkedHashSet<>();
        definitions.keySet().forEach(id -> ids.add((String) id));
        sections.put(type.getActualTypeArguments()[1], new Section(List.of(key.getName()), ids));
      }
    }
    Set<String> goods = new LinkedHashSet<>(rules.items().keySet());
    goods.addAll(rules.currencies().keySet());
    sections.put(Goods.class, new Section(List.of("items", "currencies"), goods));
  }

  /** Given the record that the findings are about. */
  public void check(Record document) {
    check(document, findings);
  }

  /** The same for a record of another file. */
  void check(Record document, Findings theirs) {
    Keys.walk(document, (owner, key, value) -> check(owner, key, value, theirs));
  }

  /** The rest of a sentence that starts with the key that holds the id. */
  Optional<String> problem(Class<?> type, String id) {
    Section section = Objects.requireNonNull(sections.get(type));
    if (section.ids().contains(id)
        || !complete
        || !section.keys().stream().allMatch(key -> findings.isSound(rules, key + "." + id))) {
      return Optional.empty();
    }
    String advice =
        section.ids().isEmpty()
            ? "; add it there"
            : findings.advice(() -> Spelling.suggest(id, section.ids()));
    return Optional.of(
        "names %s, which is not among the rules' %s%s"
            .formatted(quote(id), String.join(" or ", section.keys()), advice));
  }

  private void check(Record owner, RecordComponent key, Object value, Findings theirs) {
    Refers refers = key.getAnnotation(Refers.class);
    if (refers == null) {
      return;
    }
    BiConsumer<String, Object> look =
        (suffix, id) ->
            problem(refers.value(), (String) id)
                .ifPresent(problem -> theirs.blame(owner, Shape.keyOf(key) + suffix, problem));
    switch (value) {
      case Map<?, ?> map -> map.keySet().forEach(id -> look.accept("." + id, id));
      case List<?> list -> {
        Set<Object> seen = new HashSet<>();
        for (int i = 0; i < list.size(); i++) {
          look.accept("[" + i + "]", list.get(i));
          // An effect that is applied twice gains two stacks.
          if (!seen.add(list.get(i)) && refers.value() != Effect.class) {
            theirs.blame(owner, Shape.keyOf(key) + "[" + i + "]", "is in the list already");
          }
        }
      }
      default -> look.accept("", value);
    }
  }
}
