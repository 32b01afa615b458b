package dev.throng.content.importer;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.TextFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Reads the statements of an OBJ or MTL file: a keyword and its words, one to a line. */
final class Words implements Closeable {
  private static final int MAX_LINE_CHARS = 1 << 20;
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?+\\d++)?+");

  private final Source source;
  private final Reader in;
  private final char[] buffer = new char[1 << 14];
  private final StringBuilder text = new StringBuilder();
  private final List<String> words = new ArrayList<>();
  private int at;
  private int end;
  private boolean afterReturn;
  private int line;

  Words(Source source) throws IOException, DocumentException {
    this.source = source;
    this.in = TextFile.reader(source.open(Source.MAX_MEBIBYTES));
  }

  /** A finite number in plain or exponent form. Java alone would take {@code 1f} and hex too. */
  static OptionalDouble decimal(String word) {
    double value = DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
    return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
  }

  /** Moves to the next statement, unless the file has ended. */
  boolean next() throws IOException, DocumentException {
    words.clear();
    text.setLength(0);
    boolean continued = false;
    for (int from = 0; (words.isEmpty() || continued) && readLine(); ) {
      continued = split(from);
      text.setLength(words.isEmpty() ? 0 : text.length());
      from = text.length();
    }
    return !words.isEmpty();
  }

  private boolean readLine() throws IOException, DocumentException {
    line++;
    int before = text.length();
    while (at < end || fill()) {
      char c = buffer[at++];
      boolean secondHalf = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (c != '\n' && c != '\r') {
        text.append(c);
      } else if (!secondHalf) {
        return true;
      }
      if (text.length() > MAX_LINE_CHARS) {
        throw fault("the line is longer than the limit of 1 MiB");
      }
    }
    return text.length() > before;
  }

  private boolean fill() throws IOException {
    at = 0;
    end = in.read(buffer);
    return end > 0;
  }

  /** Adds a line's words up to any comment, and says whether it ends in a backslash. */
  private boolean split(int from) {
    int last = text.length();
    while (last > from && isSpace(text.charAt(last - 1))) {
      last--;
    }
    boolean continued = last > from && text.charAt(last - 1) == '\\';
    last -= continued ? 1 : 0;
    for (int start = from; start < last; start++) {
      int stop = start;
      while (stop < last && !isSpace(text.charAt(stop))) {
        stop++;
      }
      if (stop > start) {
        // 3ds Max calls its materials "Material #25", so a name may start with the sign.
        if (text.charAt(start) == '#' && (words.isEmpty() || !isNaming(start, stop))) {
          return false;
        }
        words.add(text.substring(start, stop));
      }
      start = stop;
    }
    return continued;
  }

  private boolean isNaming(int start, int stop) {
    return keyword().contains("mtl")
        && stop > start + 1
        && Character.isDigit(text.charAt(start + 1));
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || c == '\u00A0' || c == '\uFEFF';
  }

  String keyword() {
    return words.getFirst().toLowerCase(Locale.ROOT);
  }

  List<String> arguments() {
    return words.subList(1, words.size());
  }

  /** All the arguments, as one name that may have spaces. */
  String name() {
    return String.join(" ", arguments());
  }

  double number(int index) throws DocumentException {
    if (index >= arguments().size()) {
      throw fault(quote(String.join(" ", words)) + " needs three numbers");
    }
    String word = words.get(index + 1);
    return decimal(word).orElseThrow(() -> fault(quote(word) + " is not a number such as -12.5"));
  }

  DocumentException fault(String message) {
    return source.fault(line, message);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
