package dev.throng.cli.bench.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;

/** What a run has to say when it is over. */
public interface Report {
  /** The exit status for a run that does not hold. Those below it are every command's. */
  int MISSED = 4;

  /** Why the run does not hold; empty if it does. */
  List<String> failures();

  /** What may explain a failure, without being one. */
  List<String> notes();

  String toJson();

  default void addVerdictTo(JsonObject line) {
    var failures = new JsonArray();
    failures().forEach(failures::add);
    line.addProperty("holds", failures.isEmpty());
    line.add("failures", failures);
  }
}
