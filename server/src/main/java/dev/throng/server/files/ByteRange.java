package dev.throng.server.files;

import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A part of a file, from {@code start} up to but not including {@code end}. */
record ByteRange(long start, long end) {
  private static final Pattern ONE = Pattern.compile("(?i)bytes=(\\d{0,40})-(\\d{0,40})");
  private static final BigInteger LARGEST = BigInteger.valueOf(Long.MAX_VALUE - 1);

  /**
   * What a {@code Range} header asks of a file: of no length if it is all past the end. Empty if
   * the header is to be ignored, as HTTP allows of several ranges and of one that is malformed.
   */
  static Optional<ByteRange> parse(String header, long size) {
    Matcher range = ONE.matcher(header.strip());
    if (!range.matches()) {
      return Optional.empty();
    }
    Optional<Long> first = number(range.group(1));
    Optional<Long> last = number(range.group(2));
    if (first.isEmpty()) {
      return last.map(count -> new ByteRange(Math.max(0, size - count), size));
    }
    if (last.isPresent() && last.get() < first.get()) {
      return Optional.empty();
    }
    return Optional.of(
        new ByteRange(Math.min(first.get(), size), Math.min(last.orElse(size) + 1, size)));
  }

  long length() {
    return end - start;
  }

  private static Optional<Long> number(String digits) {
    return digits.isEmpty()
        ? Optional.empty()
        : Optional.of(new BigInteger(digits).min(LARGEST).longValue());
  }
}
