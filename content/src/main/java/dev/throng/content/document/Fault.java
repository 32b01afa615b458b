package dev.throng.content.document;

/** One thing wrong with a document. */
public record Fault(Place place, String message) {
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
