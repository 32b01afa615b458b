package dev.throng.content.scenario;

import dev.throng.content.document.Binder;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Documents;
import dev.throng.content.document.Fault;
import dev.throng.content.document.Findings;
import dev.throng.content.document.Node;
import dev.throng.content.document.Place;
import dev.throng.content.rules.Counts;
import dev.throng.content.rules.References;
import dev.throng.content.scenario.ScenarioFile.Scenario;
import dev.throng.engine.Game;
import dev.throng.engine.rules.Rulebook;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A game's scenarios, checked against its rules and maps.
 *
 * @param faults of all files; if there are any, no scenario is fit to play
 */
public record Suite(List<Case> cases, List<Fault> faults) {
  /** A scenario, and where each part of it is written. */
  public record Case(Scenario scenario, Path file, Findings findings) {
    public Place place() {
      return findings.placeOf(scenario, "name");
    }
  }

  public static Suite read(Path folder, Game game) {
    Rulebook rules = game.rules();
    Documents documents = Documents.in(folder, "tests");
    List<Case> cases = new ArrayList<>();
    List<Fault> faults = new ArrayList<>(documents.faults());
    for (Path path : documents.files()) {
      try {
        Node.Mapping root = ScenarioFile.FORMAT.parse(path);
        var findings = new Findings(root.place());
        ScenarioFile file =
            Binder.salvage(root, ScenarioFile.class, findings).orElse(ScenarioFile.DEFAULT);
        new References(rules, findings, true).check(file);
        new Counts(rules, findings).check(file);
        new ScenarioChecks(rules, findings).check(file);
        new TravelChecks(game, findings).check(file);
        faults.addAll(findings.faults());
        file.scenarios().forEach(scenario -> cases.add(new Case(scenario, path, findings)));
      } catch (DocumentException e) {
        faults.addAll(e.faults());
      }
    }
    return new Suite(List.copyOf(cases), List.copyOf(faults));
  }
}
