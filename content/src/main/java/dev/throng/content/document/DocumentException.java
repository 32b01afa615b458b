package dev.throng.content.document;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A document cannot be used. The message has a line for each fault. */
public final class DocumentException extends Exception {
  private static final long serialVersionUID = 1;
  private static final int MAX_LISTED = 100;

  private final transient List<Fault> faults;

  public DocumentException(List<Fault> faults) {
    super(describe(faults));
    this.faults = List.copyOf(faults);
  }

  public DocumentException(Place place, String message) {
    this(List.of(new Fault(place, message)));
  }

  public List<Fault> faults() {
    return faults;
  }

  private static String describe(List<Fault> faults) {
    String listed = faults.stream().limit(MAX_LISTED).map(Fault::toString).collect(joining("\n"));
    int unlisted = faults.size() - MAX_LISTED;
    return unlisted > 0 ? listed + "\nand " + unlisted + " more faults" : listed;
  }
}
