package dev.throng.content.rules;

import dev.throng.content.document.Binder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Documents;
import dev.throng.content.document.Fault;
import dev.throng.content.document.Findings;
import dev.throng.content.document.Format;
import dev.throng.content.document.Node;
import dev.throng.content.document.Place;
import dev.throng.content.document.Shape;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Rulebook;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a game's {@code rules} folder. The sections of all its files are joined into one tree
 * before that is bound, so that a thing may be in any file, and one that is in two is an ordinary
 * repeat.
 */
public final class RulesReader {
  public static final Format FORMAT = new Format("rules file", 1);

  private static final String VERSION = "version";
  private static final Set<String> SECTIONS =
      new Shape(Rulebook.class)
          .components().stream()
              .map(RecordComponent::getName)
              .filter(key -> !key.equals(VERSION))
              .collect(Collectors.toUnmodifiableSet());

  private final List<Fault> fileFaults = new ArrayList<>();
  private final Map<String, Node.Mapping> sections = new LinkedHashMap<>();
  private final Findings findings;
  private final Rulebook rules;
  private final References references;

  /** False if something could not be read, which may define what seems to be missing. */
  private boolean complete;

  private RulesReader(Path game) {
    Documents documents = Documents.in(game, "rules");
    fileFaults.addAll(documents.faults());
    complete = fileFaults.isEmpty();
    documents.files().forEach(this::addFile);
    Place folder = new Place.InFile(game.resolve("rules"), 0);
    List<Node> words = WordFiles.read(game, fileFaults);
    if (!words.isEmpty()) {
      WordFiles.addTo(
          sections.computeIfAbsent("text", _ -> new Node.Mapping(folder, new ArrayList<>())),
          words);
    }
    findings = new Findings(folder);
    rules = Binder.salvage(joined(folder), Rulebook.class, findings).orElse(Rulebook.DEFAULT);
    references = new References(rules, findings, complete);
  }

  /** Goes on past every fault, so that one hides no other. */
  public static RulesReader read(Path game) {
    var reader = new RulesReader(game);
    reader.references.check(reader.rules);
    new Wording(reader.findings).check(reader.rules);
    new FightChecks(reader.rules, reader.findings).check();
    new StoryChecks(reader.rules, reader.findings).check();
    new ValueChecks(reader.rules, reader.findings).check();
    ScheduleChecks.check(reader.rules, reader.findings);
    new ActivityChecks(reader.rules, reader.findings).check();
    ChatChecks.check(reader.rules, reader.findings);
    WordFiles.check(reader.rules.text(), reader.findings);
    Renames.check(reader.rules, reader.findings);
    new Counts(reader.rules, reader.findings).check(reader.rules);
    new ItemChecks(reader.rules, reader.findings).check();
    new LootChecks(reader.rules, reader.findings).check();
    new MarketChecks(reader.rules, reader.findings).check();
    Profits.check(reader.rules, reader.findings);
    new Sizes(reader.rules, reader.findings).check();
    return reader;
  }

  /** Fit to play only if there are no faults. */
  public Rulebook rules() {
    return rules;
  }

  /** What is wrong with naming a kind of NPC, as the rest of a sentence that starts with a key. */
  public Optional<String> npcProblem(String id) {
    return references.problem(NpcKind.class, id);
  }

  /** Checks a condition in another file, to which the findings belong. */
  public void checkCondition(Condition condition, Findings theirs) {
    references.check(condition, theirs);
    new Counts(rules, theirs).check(condition);
    new ValueChecks(rules, theirs).check(condition);
  }

  /** Given the triggers of all the game's maps, since the rules hold for each. */
  public void checkTriggers(Set<String> triggers) {
    new StoryChecks(rules, findings).checkTriggers(triggers);
  }

  /** Given all the game's maps. */
  public void checkMaps(List<GameMap> maps) {
    new ActivityChecks(rules, findings).checkMaps(maps);
  }

  /** By file, and then by line. */
  public List<Fault> faults() {
    return Stream.concat(fileFaults.stream(), findings.faults().stream())
        .sorted(Fault.BY_PLACE)
        .toList();
  }

  private void addFile(Path file) {
    Node.Mapping root;
    try {
      root = FORMAT.parse(file);
    } catch (DocumentException e) {
      fileFaults.addAll(e.faults());
      complete = false;
      return;
    }
    List<Node.Entry> rest = new ArrayList<>();
    for (Node.Entry entry : root.entries()) {
      if (SECTIONS.contains(entry.key()) && entry.value() instanceof Node.Mapping section) {
        sections
            .computeIfAbsent(entry.key(), _ -> new Node.Mapping(entry.place(), new ArrayList<>()))
            .entries()
            .addAll(section.entries());
      } else {
        rest.add(entry);
        complete &= entry.value() instanceof Node.Scalar;
      }
    }
    // The version, empty headings and mistakes are each file's own.
    var own = new Findings(root.place());
    var _ = Binder.salvage(new Node.Mapping(root.place(), rest), Rulebook.class, own);
    fileFaults.addAll(own.faults());
  }

  private Node.Mapping joined(Place folder) {
    List<Node.Entry> entries = new ArrayList<>();
    var version = new Node.Scalar(folder, Integer.toString(FORMAT.version()), false);
    entries.add(new Node.Entry(folder, VERSION, version));
    sections.forEach((key, section) -> entries.add(new Node.Entry(section.place(), key, section)));
    return new Node.Mapping(folder, entries);
  }
}
