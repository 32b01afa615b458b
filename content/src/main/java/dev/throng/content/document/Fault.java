package dev.throng.content.document;

import java.util.Comparator;

/** One thing wrong with a document. */
public record Fault(Place place, String message) {
  /** By file, and then by line. */
  public static final Comparator<Fault> BY_PLACE =
      Comparator.<Fault, String>comparing(
              fault -> fault.place instanceof Place.InFile in ? in.file().toString() : "")
          .thenComparingInt(fault -> fault.place instanceof Place.InFile in ? in.line() : 0);

  private static final int MAX_QUOTED_CHARS = 60;

  /** Quotes a user's text for a message, cut short if it is long. */
  public static String quote(String text) {
    return '"'
        + (text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text)
        + '"';
  }

  /** Always one line, whatever the document held. */
  @Override
  public String toString() {
    return (place + ": " + message).replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
  }
}
