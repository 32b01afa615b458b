package dev.throng.server.settings;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Binder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.Node;
import dev.throng.content.document.Parser;
import dev.throng.content.document.Place;
import dev.throng.content.document.Shape;
import dev.throng.engine.schema.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Gathers settings from files, variables and flags. Each overrides what was added before it. */
public final class SettingsLoader {
  /** Names the settings file when no flag does. */
  public static final String CONFIG_VARIABLE = "THRONG_CONFIG";

  private static final String PREFIX = "THRONG_";
  private static final Set<String> READ_ELSEWHERE = Set.of(CONFIG_VARIABLE, "THRONG_JAVA_OPTS");
  private static final Map<String, Class<?>> TYPES_BY_KEY = new Shape(Settings.class).leaves();

  /** What Kubernetes puts in every pod for a service whose name starts with "throng". */
  private static final Pattern SERVICE_LINK =
      Pattern.compile(
          "\\w+_(SERVICE_(HOST|PORT\\w*)|PORT_\\d+_(TCP|UDP)\\w*)=.*|\\w+_PORT=(tcp|udp)://.*");

  private final List<Fault> faults = new ArrayList<>();
  private final List<String> assignments = new ArrayList<>();
  private Node.Mapping document = new Node.Mapping(new Place.Named("settings"), List.of());

  /** Adds a YAML or JSON file. */
  public SettingsLoader file(Path file) {
    try {
      document = document.overlay(Parser.parseFile(file));
    } catch (DocumentException e) {
      faults.addAll(e.faults());
    }
    return this;
  }

  /** Adds every {@code THRONG_*} variable. One that is empty counts as not set. */
  public SettingsLoader variables(Map<String, String> environment) {
    Map<String, String> keysByVariable = new LinkedHashMap<>();
    TYPES_BY_KEY.keySet().forEach(key -> keysByVariable.put(variableFor(key), key));
    List<String> known = new ArrayList<>(keysByVariable.keySet());
    known.addAll(READ_ELSEWHERE);
    new TreeMap<>(environment)
        .forEach(
            (name, value) -> {
              if (!name.startsWith(PREFIX)
                  || value.isEmpty()
                  || READ_ELSEWHERE.contains(name)
                  || SERVICE_LINK.matcher(name + "=" + value).matches()) {
                return;
              }
              String key = keysByVariable.get(name);
              if (key == null) {
                fault(name, "unknown variable" + Spelling.suggest(name, known));
              } else {
                // A secret that was read from a file often keeps the file's last line end.
                set(name, key, value.strip());
              }
            });
    return this;
  }

  /** Adds a {@code key=value} of the flag {@code --set}. */
  public SettingsLoader set(String assignment) {
    String[] parts = assignment.split("=", 2);
    if (parts.length < 2) {
      fault("--set", "expected KEY=VALUE, such as game.port=7777");
      return this;
    }
    return set("--set", parts[0].strip(), parts[1]);
  }

  /**
   * Adds one value.
   *
   * @param source the flag or variable to name if the value is wrong
   * @param key a dotted path, such as {@code game.port}
   */
  public SettingsLoader set(String source, String key, String value) {
    Class<?> type = TYPES_BY_KEY.get(key);
    if (type == null) {
      fault(source, "unknown key " + quote(key) + Spelling.suggest(key, TYPES_BY_KEY.keySet()));
      return this;
    }
    assignments.add(key + "=" + value);
    Place place = new Place.Named(source);
    try {
      Node node = type == List.class ? list(value, place) : scalar(value, place);
      document = document.overlay(Node.Mapping.of(List.of(key.split("\\.")), node));
    } catch (DocumentException e) {
      faults.addAll(e.faults());
    }
    return this;
  }

  /** All that variables and flags have added, secrets too, in order and as for {@code --set}. */
  public List<String> assignments() {
    return List.copyOf(assignments);
  }

  /** The settings, or every fault in all that was added. */
  public Settings load() throws DocumentException {
    List<Fault> all = new ArrayList<>();
    try {
      Settings settings = Binder.bind(document, Settings.class);
      if (faults.isEmpty()) {
        return settings;
      }
    } catch (DocumentException e) {
      all.addAll(e.faults());
    }
    all.addAll(faults);
    throw new DocumentException(all);
  }

  static String variableFor(String key) {
    return PREFIX + key.replaceAll("(?=[A-Z])|\\.", "_").toUpperCase(Locale.ROOT);
  }

  private static Node list(String value, Place place) throws DocumentException {
    if (value.strip().startsWith("[")) {
      return Parser.parseText(value, place);
    }
    return new Node.Sequence(
        place,
        Arrays.stream(value.split(","))
            .map(String::strip)
            .filter(item -> !item.isEmpty())
            .map(item -> scalar(item, place))
            .toList());
  }

  // Taken as it is, not as YAML. Only an empty value is null, so that a flag can unset a key.
  private static Node scalar(String value, Place place) {
    return new Node.Scalar(place, value.isEmpty() ? "null" : value, !value.isEmpty());
  }

  private void fault(String source, String message) {
    faults.add(new Fault(new Place.Named(source), message));
  }
}
