package dev.throng.content.rules;

import static dev.throng.content.document.FileNames.fold;
import static dev.throng.content.document.FileNames.nameOf;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.FileNames;
import dev.throng.content.document.Findings;
import dev.throng.content.document.Node;
import dev.throng.content.document.Place;
import dev.throng.content.document.TextFile;
import dev.throng.engine.rules.TextRules;
import dev.throng.engine.schema.Checks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the lists in a game's {@code words} folder, which add to the key {@code text.words}. */
final class WordFiles {
  private static final String KEY = "words";
  private static final int MOST_ENTRIES = 100_000;
  private static final int LONGEST_ENTRY = 100;

  private static final Pattern COMMENT = Pattern.compile("(?sU)(^|\\s)#.*");
  private static final Pattern MARGINS = Pattern.compile("^[\\p{Z}\\s\\uFEFF]+|[\\p{Z}\\s]+$");
  private static final Pattern NO_WORD = Pattern.compile("[!*\\p{Z}\\p{Cf}]*");

  /** A row of a spreadsheet or of a JSON array, which would never match, and nobody would know. */
  private static final Pattern ROW = Pattern.compile("(?s).*[,;\\t\"，、].*");

  private final List<Node> entries = new ArrayList<>();
  private final List<Fault> faults;

  private WordFiles(List<Fault> faults) {
    this.faults = faults;
  }

  /** Each file's entries, with their places. What is wrong is added to the faults. */
  static List<Node> read(Path game, List<Fault> faults) {
    var files = new WordFiles(faults);
    for (Path entry : files.list(game)) {
      String name = fold(nameOf(entry));
      if (name.equals(KEY) && Files.isDirectory(entry)) {
        files.list(entry).forEach(files::add);
      } else if (name.equals(KEY) || name.equals(KEY + ".txt")) {
        files.refuse(entry, 0, "this is not read from here; word lists belong at words/NAME.txt");
      }
    }
    return files.entries;
  }

  /** Puts entries into the section {@code text}, after any that the rules have. */
  static void addTo(Node.Mapping text, List<Node> entries) {
    List<Node> all = new ArrayList<>();
    Optional<Node.Entry> written = text.find(KEY);
    if (written.isPresent() && written.get().value() instanceof Node.Sequence own) {
      all.addAll(own.items());
      text.entries().remove(written.get());
    } else if (written.isPresent()
        && written.get().value() instanceof Node.Scalar it
        && it.isNull()) {
      text.entries().remove(written.get());
    }
    all.addAll(entries);
    Place place = all.getFirst().place();
    text.entries().add(new Node.Entry(place, KEY, new Node.Sequence(place, all)));
  }

  static void check(TextRules rules, Findings findings) {
    check(rules, KEY, rules.words(), findings);
    check(rules, "reservedNames", rules.reservedNames(), findings);
  }

  private static void check(TextRules rules, String key, List<String> list, Findings findings) {
    var checks =
        new Checks()
            .that(
                key, list.size() <= MOST_ENTRIES, "may have at most " + MOST_ENTRIES + " entries");
    for (int i = 0; i < list.size(); i++) {
      String item = key + "[" + i + "]";
      problem(list.get(i)).ifPresent(problem -> checks.that(item, false, problem));
    }
    findings.blame(rules, checks);
  }

  private static Optional<String> problem(String entry) {
    if (entry.contains("\uFFFD")) {
      return Optional.of("is not Unicode; save the file as UTF-8");
    } else if (ROW.matcher(entry).matches()) {
      return Optional.of("must be one word or phrase, with no commas, semicolons, tabs or quotes");
    } else if (entry.chars().anyMatch(Character::isISOControl)) {
      return Optional.of("has a control character");
    } else if (NO_WORD.matcher(entry).matches()) {
      return Optional.of("has no word in it");
    } else if (entry.codePointCount(0, entry.length()) > LONGEST_ENTRY) {
      return Optional.of("must be at most " + LONGEST_ENTRY + " characters");
    }
    return Optional.empty();
  }

  /** Only its first fault is told, as one cause spoils every line of a file. */
  private void add(Path file) {
    String name = fold(nameOf(file));
    if (name.endsWith(".md")
        || name.endsWith("~")
        || name.matches("licen[cs]e.*|thumbs.db|desktop.ini")) {
      return;
    } else if (!name.endsWith(".txt") || Files.isDirectory(file)) {
      refuse(file, 0, "this is not read; a word list is a file in words whose name ends in .txt");
      return;
    }
    try {
      List<String> lines = TextFile.read(file).lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        String entry =
            MARGINS.matcher(COMMENT.matcher(lines.get(i)).replaceFirst("")).replaceAll("");
        Optional<String> problem = entry.isEmpty() ? Optional.empty() : problem(entry);
        if (problem.isPresent()) {
          refuse(file, i + 1, "this line " + problem.get());
          return;
        } else if (!entry.isEmpty()) {
          entries.add(new Node.Scalar(new Place.InFile(file, i + 1), entry, true));
        }
      }
    } catch (DocumentException e) {
      faults.addAll(e.faults());
    }
  }

  private List<Path> list(Path folder) {
    try {
      return FileNames.listAuthored(folder);
    } catch (DocumentException e) {
      faults.addAll(e.faults());
      return List.of();
    }
  }

  private void refuse(Path file, int line, String problem) {
    faults.add(new Fault(new Place.InFile(file, line), problem));
  }
}
