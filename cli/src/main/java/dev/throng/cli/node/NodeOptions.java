package dev.throng.cli.node;

import dev.throng.content.document.DocumentException;
import dev.throng.server.ops.Logging;
import dev.throng.server.settings.Settings;
import dev.throng.server.settings.SettingsLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that give a node its settings, and by which {@code admin} finds that node. */
public final class NodeOptions {
  public static final String FOOTER =
      "%nFlags override THRONG_* variables, which override the file. docs/settings.md lists every"
          + " setting.";

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A YAML or JSON file of settings. Default: THRONG_CONFIG, or none.")
  @Nullable Path config;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Any setting, such as game.snapshotsPerSecond=30. May be repeated.")
  List<String> assignments = new ArrayList<>();

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The folder for the admin token and dev's database. Default: ./.throng")
  @Nullable String data;

  @Option(
      names = "--port-offset",
      paramLabel = "N",
      description = "Add N to every port (8080, 7777, 9100 and 9108), to run beside another node.")
  int portOffset;

  Map<String, String> environment = System.getenv();
  private List<String> given = List.of();

  /** The settings of a node that was started with these flags and this environment. */
  public Settings settings() throws DocumentException {
    // The caller binds nothing, and the node may have had TLS or Redis from flags that only it
    // takes.
    return settings(
        loader -> loader.set("admin", "allowPlainText", "true").set("admin", "workers.count", "0"));
  }

  /**
   * Gathers the settings from every source, and sets the log's level by them.
   *
   * @param ownFlags adds the flags that only one command has
   */
  Settings settings(Consumer<SettingsLoader> ownFlags) throws DocumentException {
    return settings(new SettingsLoader(), ownFlags);
  }

  /** The same, on top of a command's own defaults. */
  Settings settings(SettingsLoader loader, Consumer<SettingsLoader> ownFlags)
      throws DocumentException {
    addFile(loader);
    loader.variables(environment);
    assignments.forEach(loader::set);
    flag(loader, "--data", "data", data);
    ownFlags.accept(loader);
    for (Ports.Port port : Ports.of(loader.load())) {
      if (port.number() != 0) {
        flag(loader, "--port-offset", port.key(), (long) port.number() + portOffset);
      }
    }
    Settings settings = loader.load();
    given = loader.assignments();
    Logging.setLevel(settings.logLevel());
    return settings;
  }

  /** What the settings that were last gathered had on top of their file, as for {@code --set}. */
  List<String> given() {
    return given;
  }

  /** Those settings again, with more on top. */
  Settings with(List<String> more) throws DocumentException {
    return exactly(Stream.concat(given.stream(), more.stream()).toList());
  }

  /** The file with these on top, and no variable or flag. */
  Settings exactly(List<String> onTop) throws DocumentException {
    SettingsLoader loader = new SettingsLoader();
    addFile(loader);
    onTop.forEach(loader::set);
    return loader.load();
  }

  private void addFile(SettingsLoader loader) {
    String named = environment.getOrDefault(SettingsLoader.CONFIG_VARIABLE, "");
    if (config != null || !named.isEmpty()) {
      loader.file(Objects.requireNonNullElse(config, Path.of(named)));
    }
  }

  /** Sets a key if its flag was given. */
  static void flag(SettingsLoader loader, String flag, String key, @Nullable Object value) {
    if (value != null) {
      loader.set(flag, key, value.toString());
    }
  }
}
