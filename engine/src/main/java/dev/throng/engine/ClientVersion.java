package dev.throng.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A version of a game's own client, such as 1.10.2. Numbers that are left out count as 0. */
public record ClientVersion(List<Integer> numbers) {
  /** Older than any other, so a game that asks for it takes every client. */
  public static final ClientVersion NONE = new ClientVersion(List.of(0));

  private static final Pattern FORM =
      Pattern.compile("[vV]?(\\d{1,9}(?:\\.\\d{1,9}){0,3})(?:[-+].{0,64})?");

  /** A leading v is ignored, as is all from a - or a + on. */
  public static Optional<ClientVersion> parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    return parts.matches()
        ? Optional.of(
            new ClientVersion(
                Arrays.stream(parts.group(1).split("\\.", -1)).map(Integer::valueOf).toList()))
        : Optional.empty();
  }

  /** Whether a client that gives this as its version is new enough. One that gives none is not. */
  public boolean admits(String claimed) {
    ClientVersion client = parse(claimed).orElse(NONE);
    for (int i = 0; i < numbers.size(); i++) {
      if (client.at(i) != at(i)) {
        return client.at(i) > at(i);
      }
    }
    return true;
  }

  /** For a player whose client is older. */
  public String advice() {
    return "Update your game: this server needs version " + this + " or later.";
  }

  @Override
  public String toString() {
    return numbers.stream().map(String::valueOf).collect(Collectors.joining("."));
  }

  private int at(int place) {
    return place < numbers.size() ? numbers.get(place) : 0;
  }
}
