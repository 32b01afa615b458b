package dev.throng.cli.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/** Draws capitals from its own small font, since a server often has none installed. */
final class Lettering {
  private static final int DOT = 2;
  private static final int ROWS = 5;
  private static final int CELL = 6;

  static final int HEIGHT = ROWS * DOT;

  /** Each band is a line that names its letters, and then their rows. */
  private static final List<String> FONT =
      """
      A     B     C     D     E     F     G     H     I     J     K     L     M     N     O
      .###. ####. .#### ####. ##### ##### .#### #...# .###. ....# #...# #.... #...# #...# .###.
      #...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.## ##..# #...#
      ##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.# #.#.# #...#
      #...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...# #..## #...#
      #...# ####. .#### ####. ##### #.... .###. #...# .###. .###. #...# ##### #...# #...# .###.
      P     Q     R     S     T     U     V     W     X     Y     Z     0     1     2     3
      ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# ##### .###. ..#.. ####. ####.
      #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. #..## .##.. ....# ....#
      ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#.. #.#.# ..#.. .###. .###.
      #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#... ##..# ..#.. #.... ....#
      #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### .###. .###. ##### ####.
      4     5     6     7     8     9     .     ,     -     _     (     )     :     /     ?
      #..#. ##### .###. ##### .###. .###. ..... ..... ..... ..... ...#. .#... ..... ....# .###.
      #..#. #.... #.... ....# #...# #...# ..... ..... ..... ..... ..#.. ..#.. ..#.. ...#. ....#
      ##### ####. ####. ...#. .###. .#### ..... ..... .###. ..... ..#.. ..#.. ..... ..#.. ..##.
      ...#. ....# #...# ..#.. #...# ....# ..... ..#.. ..... ..... ..#.. ..#.. ..#.. .#... .....
      ...#. ####. .###. ..#.. .###. .###. ..#.. .#... ..... ##### ...#. .#... ..... #.... ..#..
      """
          .lines()
          .toList();

  private Lettering() {}

  static int width(String text) {
    return plain(text).length() * CELL * DOT - DOT;
  }

  static void draw(Graphics2D onto, String text, int left, int top, Color colour) {
    onto.setColor(colour);
    String letters = plain(text);
    for (int i = 0; i < letters.length(); i++) {
      if (letters.charAt(i) != ' ' && !draw(onto, letters.charAt(i), left + i * CELL * DOT, top)) {
        draw(onto, '?', left + i * CELL * DOT, top);
      }
    }
  }

  private static boolean draw(Graphics2D onto, char letter, int left, int top) {
    for (int band = 0; band < FONT.size(); band += ROWS + 1) {
      int start = FONT.get(band).indexOf(letter);
      if (start >= 0) {
        for (int dot = 0; dot < ROWS * (CELL - 1); dot++) {
          if (FONT.get(band + 1 + dot % ROWS).charAt(start + dot / ROWS) == '#') {
            onto.fillRect(left + dot / ROWS * DOT, top + dot % ROWS * DOT, DOT, DOT);
          }
        }
        return true;
      }
    }
    return false;
  }

  /** In capitals, and without accents. */
  private static String plain(String text) {
    return Normalizer.normalize(text.toUpperCase(Locale.ROOT), Normalizer.Form.NFKD)
        .replaceAll("\\p{M}", "");
  }
}
