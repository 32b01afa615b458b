package dev.throng.cli.map;

import dev.throng.cli.map.Key.Swatch;
import dev.throng.content.MapFolder;
import dev.throng.engine.map.GameMap;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.Prop;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a map from above: its shaded ground, then walls, props and landmarks, and a key below. */
final class Picture {
  private static final int NARROWEST = 640;
  private static final int LONGEST_LABEL = 24;
  private static final int PLAIN = 0x9A9A92;
  private static final Color PROP = new Color(0x173A1C);
  private static final Color WALL = new Color(0x2A2622);
  private static final Color BACKING = new Color(0xB414171C, true);

  private final MapFolder folder;
  private final Relief relief;
  private final Walkability walkability;
  private final View view;
  private final List<Landmark> landmarks;
  private final int width;

  Picture(MapFolder folder, Relief relief, Walkability walkability) {
    this.folder = folder;
    this.relief = relief;
    this.walkability = walkability;
    this.view = relief.view;
    this.width = Math.max(NARROWEST, view.width());
    this.landmarks =
        Landmark.of(folder).stream()
            .filter(each -> view.area().contains(each.position().x(), each.position().z()))
            .toList();
  }

  BufferedImage draw() {
    Key key = new Key(view, width, swatches());
    int height = view.height() + key.height();
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setColor(new Color(Shading.BACKGROUND));
    g.fillRect(0, 0, width, height);
    key.draw(g);
    g.drawImage(new Shading(relief, walkability).paint(), 0, 0, null);
    g.setClip(0, 0, width, view.height());
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    Graphics2D ground = (Graphics2D) g.create(0, 0, view.width(), view.height());
    ground.setColor(WALL);
    relief.walls.forEach(ground::draw);
    ground.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    relief.props.forEach(prop -> draw(ground, prop));
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    landmarks.reversed().forEach(landmark -> draw(g, landmark));
    List<Rectangle> taken = new ArrayList<>();
    landmarks.forEach(landmark -> label(g, landmark, taken));
    return image;
  }

  private void draw(Graphics2D g, Prop prop) {
    double radius = Math.max(prop.radiusMm(), prop.isSolid() ? 700 : 300) / view.mmPerPixel();
    g.setColor(PROP);
    g.fill(
        new Ellipse2D.Double(
            view.column(prop.x()) - radius, view.row(prop.z()) - radius, 2 * radius, 2 * radius));
  }

  private void draw(Graphics2D g, Landmark landmark) {
    AffineTransform place = new AffineTransform();
    place.translate(view.column(landmark.position().x()), view.row(landmark.position().z()));
    place.rotate(-landmark.facing() * 2 * Math.PI / 256);
    Box box = landmark.box();
    Shape shape = place.createTransformedShape(box == null ? arrow() : outline(box));
    g.setColor(Color.BLACK);
    g.setStroke(new BasicStroke(4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape);
    g.setColor(colourOf(landmark.kind()));
    g.setStroke(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape);
    if (box == null) {
      g.fill(shape);
    }
  }

  /** It points along +Z. */
  private static Shape arrow() {
    Path2D arrow = new Path2D.Double();
    arrow.moveTo(0, 7);
    arrow.lineTo(5, -5);
    arrow.lineTo(0, -2);
    arrow.lineTo(-5, -5);
    arrow.closePath();
    return arrow;
  }

  private Shape outline(Box box) {
    double across = Math.max(4, box.widthMm() / view.mmPerPixel());
    double along = Math.max(4, box.depthMm() / view.mmPerPixel());
    return new Rectangle2D.Double(-across / 2, -along / 2, across, along);
  }

  /** Takes the first free place round the landmark. With none, it goes without a label. */
  private void label(Graphics2D g, Landmark landmark, List<Rectangle> taken) {
    String name = landmark.name();
    String text =
        name.length() > LONGEST_LABEL ? name.substring(0, LONGEST_LABEL - 2) + ".." : name;
    int x = (int) view.column(landmark.position().x());
    int y = (int) view.row(landmark.position().z());
    int wide = Lettering.width(text) + 6;
    int high = Lettering.HEIGHT + 6;
    for (int rows : new int[] {0, -1, 1, -2, 2}) {
      for (int left : new int[] {x + 11, x - 11 - wide}) {
        int top = Math.max(0, Math.min(view.height() - high, y - high / 2 + rows * high));
        Rectangle place = new Rectangle(left, top, wide, high);
        if (left >= 0 && left + wide <= width && taken.stream().noneMatch(place::intersects)) {
          taken.add(place);
          g.setColor(BACKING);
          g.fill(place);
          Lettering.draw(g, text, left + 3, top + 3, colourOf(landmark.kind()));
          return;
        }
      }
    }
  }

  private static Color colourOf(Landmark.Kind kind) {
    return new Color(
        switch (kind) {
          case SPAWN -> 0xFFE14D;
          case PORTAL -> 0xF07CFF;
          case TRIGGER -> 0xFF9F40;
          case OBJECT -> 0xFFFFFF;
          case SPAWNER -> 0xFF6B6B;
        });
  }

  private List<Swatch> swatches() {
    List<Swatch> all = new ArrayList<>();
    all.add(
        new Swatch(walkability.fromNavmesh ? "walkable (navmesh)" : "walkable (by slope)", PLAIN));
    all.add(new Swatch("not walkable", (x, y) -> Shading.blocked(PLAIN, x, y)));
    if (IntStream.range(0, walkability.beneath.length).anyMatch(i -> walkability.beneath[i])) {
      all.add(new Swatch("walkable beneath", (x, y) -> Shading.beneath(PLAIN, x, y)));
    }
    if (Arrays.stream(relief.depths).anyMatch(depth -> depth > 0)) {
      all.add(new Swatch("water", Shading.WATER));
    }
    if (!relief.props.isEmpty()) {
      all.add(new Swatch("prop", PROP.getRGB()));
    }
    landmarks.stream()
        .map(Landmark::kind)
        .distinct()
        .forEach(kind -> all.add(new Swatch(kind.word(), colourOf(kind).getRGB())));
    for (GameMap.Biome biome : folder.map().biomes()) {
      all.add(new Swatch(biome.name(), biome.colour()));
    }
    return all;
  }
}
