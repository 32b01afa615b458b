package dev.throng.cli.bench.report;

import com.google.gson.JsonObject;
import java.util.List;

/** What one workload adds to a {@link Report}. */
public interface Addendum {
  Addendum NONE =
      new Addendum() {
        @Override
        public List<String> failures() {
          return List.of();
        }

        @Override
        public void addTo(JsonObject line) {}
      };

  /** Why this was not the work that the workload asks for; empty if it was. */
  List<String> failures();

  void addTo(JsonObject line);
}
