package dev.throng.engine.rules;

import dev.throng.engine.schema.Range;
import java.util.List;

/**
 * What holds for all that players write.
 *
 * @param longestChat in code points
 * @param perSecond how many texts one account may send, in bursts of up to {@code burst}
 * @param reservedNames what no name may be, or have as one of its words
 * @param scriptedNames whether scripts are asked about each new character's names
 * @param words the entries of the word filter; as a game is read, its word files are added
 */
public record TextRules(
    @Range(min = 1, max = TextRules.LONGEST_CHAT) int longestChat,
    @Range(min = 0.01, max = 100) double perSecond,
    @Range(min = 1, max = 100) int burst,
    List<String> reservedNames,
    boolean scriptedNames,
    List<String> words) {

  public static final int LONGEST_CHAT = 1_000;

  public static final TextRules DEFAULT =
      new TextRules(
          300,
          1,
          10,
          List.of(
              "System",
              "Server",
              "Admin",
              "Administrator",
              "GM",
              "Game Master",
              "Moderator",
              "Operator",
              "Staff"),
          false,
          List.of());
}
