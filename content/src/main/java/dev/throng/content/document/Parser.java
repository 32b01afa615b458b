package dev.throng.content.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Turns YAML, and so JSON, into a tree of bounded size. */
public final class Parser {
  private static final int MAX_DEPTH = 32;
  private static final int MAX_VALUES = 200_000;
  private static final char NO_BREAK_SPACE = 0xA0;

  /** The start of a line, up to its value. Text from a web page has no-break spaces there. */
  private static final Pattern LAYOUT =
      Pattern.compile("(?m)^[ \\xA0-]*+(\"?\\w++\"?:[ \\xA0]*+)?");

  /** An anchor's value, and how many values an alias to it stands for. */
  private record Anchored(Node node, int values) {}

  private final String text;
  private final IntFunction<Place> placeOfLine;
  private final Iterator<Event> events;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int values;

  private Parser(String text, IntFunction<Place> placeOfLine) {
    this.text = text;
    this.placeOfLine = placeOfLine;
    // One buffer for the whole text, so that no surrogate pair is split between two reads.
    LoadSettings settings = LoadSettings.builder().setBufferSize(text.length() + 1).build();
    this.events = new Parse(settings).parseString(text).iterator();
  }

  /** Reads a file of keys and values, whatever its extension. An empty file has no keys. */
  public static Node.Mapping parseFile(Path file) throws DocumentException {
    String text =
        LAYOUT
            .matcher(TextFile.read(file))
            .replaceAll(layout -> layout.group().replace(NO_BREAK_SPACE, ' '));
    Node root = new Parser(text, line -> new Place.InFile(file, line)).parse();
    return switch (root) {
      case Node.Mapping mapping -> mapping;
      case Node.Scalar scalar when scalar.isNull() -> new Node.Mapping(root.place(), List.of());
      default ->
          throw new DocumentException(
              root.place(), "expected YAML or JSON keys and values, such as \"key: value\"");
    };
  }

  /** Reads a value that was given outside a file, such as {@code [a, b]} in a flag. */
  public static Node parseText(String text, Place place) throws DocumentException {
    return new Parser(text, line -> place).parse();
  }

  private Node parse() throws DocumentException {
    try {
      return onlyDocument();
    } catch (MarkedYamlEngineException e) {
      throw syntaxError(e);
    } catch (ReaderException e) {
      long line = text.lines().takeWhile(each -> each.indexOf(e.getCodePoint()) < 0).count() + 1;
      throw new DocumentException(
          placeOfLine.apply((int) line),
          "the control character U+%04X is not allowed".formatted(e.getCodePoint()));
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw new DocumentException(placeOfLine.apply(0), "not YAML or JSON: " + e.getMessage());
    }
  }

  private Node onlyDocument() throws DocumentException {
    Node root = null;
    while (events.hasNext()) {
      Event event = events.next();
      if (event instanceof DocumentStartEvent) {
        Node document = node(events.next(), 0);
        if (document instanceof Node.Scalar scalar && scalar.isNull()) {
          continue;
        }
        if (root != null) {
          throw fault(event, "a second document starts here; a file holds only one");
        }
        root = document;
      }
    }
    return root == null ? new Node.Scalar(placeOfLine.apply(1), "", false) : root;
  }

  private Node node(Event event, int depth) throws DocumentException {
    if (depth > MAX_DEPTH) {
      throw fault(event, "values are nested more than " + MAX_DEPTH + " deep");
    }
    if (event instanceof AliasEvent alias) {
      return resolve(alias);
    }
    int before = values;
    count(event, 1);
    Node node =
        event instanceof ScalarEvent scalar
            ? scalar(scalar)
            : collection((CollectionStartEvent) event, depth);
    ((NodeEvent) event)
        .getAnchor()
        .ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(node, values - before)));
    return node;
  }

  private Node resolve(AliasEvent alias) throws DocumentException {
    Anchored anchored = anchors.get(alias.getAlias().getValue());
    if (anchored == null) {
      throw fault(alias, "this alias has no anchor before it; quote text that starts with *");
    }
    count(alias, anchored.values());
    return anchored.node();
  }

  private Node scalar(ScalarEvent event) throws DocumentException {
    refuseTag(event, event.getTag());
    if (event.getAnchor().isPresent() && event.getValue().isEmpty()) {
      throw fault(event, "this anchor has no value; quote text that starts with &");
    }
    return new Node.Scalar(place(event.getStartMark()), event.getValue(), !event.isPlain());
  }

  private Node collection(CollectionStartEvent start, int depth) throws DocumentException {
    refuseTag(start, start.getTag());
    List<Node> children = new ArrayList<>();
    for (Event next = events.next(); !(next instanceof CollectionEndEvent); next = events.next()) {
      children.add(node(next, depth + 1));
    }
    Place place = place(start.getStartMark());
    if (!(start instanceof MappingStartEvent)) {
      return new Node.Sequence(place, List.copyOf(children));
    }
    List<Node.Entry> entries = new ArrayList<>();
    for (int i = 0; i < children.size(); i += 2) {
      if (!(children.get(i) instanceof Node.Scalar key)) {
        throw new DocumentException(children.get(i).place(), "a key must be a plain name");
      }
      entries.add(new Node.Entry(key.place(), key.text(), children.get(i + 1)));
    }
    return new Node.Mapping(place, List.copyOf(entries));
  }

  private void refuseTag(Event event, Optional<String> tag) throws DocumentException {
    if (tag.isPresent()) {
      throw fault(event, "YAML tags are not supported; quote text that starts with !");
    }
  }

  private void count(Event event, int more) throws DocumentException {
    values += more;
    if (values > MAX_VALUES) {
      throw fault(event, "more than " + MAX_VALUES + " values, counting what aliases stand for");
    }
  }

  // The library's own message quotes the line, which may hold a password.
  private DocumentException syntaxError(MarkedYamlEngineException e) {
    int line = line(e.getProblemMark());
    List<String> lines = text.lines().limit(line).map(String::strip).toList();
    String problem = e.getProblem();
    if (problem.contains("(TAB)")) {
      problem = "a tab is used where YAML needs spaces";
    } else if (problem.contains("escape") || problem.contains("hexadecimal")) {
      problem = "inside double quotes a backslash starts an escape; write / or use single quotes";
    } else if (!lines.isEmpty() && lines.getLast().startsWith("```")) {
      problem = "this is a Markdown fence; delete the line";
    } else if (lines.stream().anyMatch(each -> each.startsWith("//"))) {
      problem += "; a comment starts with #, not //";
    }
    int opened = line(e.getContextMark());
    String context =
        opened == 0 || opened == line
            ? ""
            : " (%s that starts on line %d)".formatted(e.getContext(), opened);
    return new DocumentException(placeOfLine.apply(line), "syntax error: " + problem + context);
  }

  private DocumentException fault(Event event, String message) {
    return new DocumentException(place(event.getStartMark()), message);
  }

  private Place place(Optional<Mark> mark) {
    return placeOfLine.apply(line(mark));
  }

  private static int line(Optional<Mark> mark) {
    return mark.map(at -> at.getLine() + 1).orElse(0);
  }
}
