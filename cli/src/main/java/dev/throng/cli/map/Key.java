package dev.throng.cli.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** The strip under a picture, which says where its edges are and what its colours mean. */
final class Key {
  private static final int MARGIN = 8;
  private static final int LINE = Lettering.HEIGHT + MARGIN;
  private static final Color INK = new Color(0xE8EAED);

  private final View view;
  private final List<List<Swatch>> lines;

  /** An entry of the key: a pattern of pixels, and what it means. */
  record Swatch(String meaning, IntBinaryOperator pattern) {
    Swatch(String meaning, int colour) {
      this(meaning, (_, _) -> colour);
    }

    int width() {
      return LINE + Lettering.width(meaning) + 2 * MARGIN;
    }
  }

  Key(View view, int width, List<Swatch> swatches) {
    this.view = view;
    this.lines = wrapped(swatches, width);
  }

  int height() {
    return MARGIN + (lines.size() + 2) * LINE;
  }

  private static List<List<Swatch>> wrapped(List<Swatch> swatches, int width) {
    List<List<Swatch>> lines = new ArrayList<>();
    int used = width;
    for (Swatch swatch : swatches) {
      if (used + swatch.width() > width) {
        lines.add(new ArrayList<>());
        used = MARGIN;
      }
      lines.getLast().add(swatch);
      used += swatch.width();
    }
    return lines;
  }

  void draw(Graphics2D g) {
    var area = view.area();
    int top = view.height() + MARGIN;
    String across =
        "X: %s (left) to %s m".formatted(Metres.of(area.minX()), Metres.of(area.maxX()));
    String down = "Z: %s (top) to %s m".formatted(Metres.of(area.minZ()), Metres.of(area.maxZ()));
    Lettering.draw(g, across, MARGIN, top, INK);
    Lettering.draw(g, down, MARGIN, top += LINE, INK);
    for (List<Swatch> line : lines) {
      top += LINE;
      int left = MARGIN;
      for (Swatch swatch : line) {
        int side = Lettering.HEIGHT + 2;
        for (int i = 0; i < side * side; i++) {
          g.setColor(new Color(swatch.pattern().applyAsInt(i % side, i / side)));
          g.fillRect(left + i % side, top - 1 + i / side, 1, 1);
        }
        Lettering.draw(g, swatch.meaning(), left + LINE, top, INK);
        left += swatch.width();
      }
    }
  }
}
