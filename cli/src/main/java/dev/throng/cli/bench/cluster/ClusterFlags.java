package dev.throng.cli.bench.cluster;

import dev.throng.cli.process.Jvm;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** What the commands of this package share. */
final class ClusterFlags {
  /** The settings with which a node would join some other cluster, or be out of the run's reach. */
  private static final String OURS = "(?i)database|redis|adminToken|realms|roles|cluster\\.name";

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec = CommandSpec.create();

  @Option(names = "--tls", order = 101, description = "Use TLS, with a throwaway certificate.")
  boolean tls;

  @Option(
      names = "--set",
      order = 102,
      paramLabel = "KEY=VALUE",
      description = "A setting for every node.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--jvm",
      order = 103,
      paramLabel = "FLAG",
      description = "A flag for every node's JVM.")
  List<String> jvm = new ArrayList<>();

  @Option(names = "--keep", order = 104, description = "Leave the folder, with the nodes' logs.")
  boolean keep;

  void check() {
    ParseResult bench = spec.parent().commandLine().getParseResult();
    require(bench.matchedArgs().isEmpty(), spec.name() + " must come straight after bench");
    for (String key : settings.keySet()) {
      require(!key.strip().matches(OURS), "the benchmark sets " + key.strip() + " itself");
    }
  }

  /** The launcher's flags too, so that nodes run as they would for an operator. */
  List<String> jvmFlags() {
    return Stream.concat(Jvm.flags().stream(), jvm.stream()).toList();
  }

  void require(String option, int value, int least, int most) {
    require(
        value >= least && value <= most,
        option + " must be from " + least + " to " + most + ", not " + value);
  }

  void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }

  void say(String line) {
    PrintWriter err = spec.commandLine().getErr();
    err.println("bench: " + line);
    err.flush();
  }

  void print(String result) {
    PrintWriter out = spec.commandLine().getOut();
    out.println(result);
    out.flush();
  }
}
