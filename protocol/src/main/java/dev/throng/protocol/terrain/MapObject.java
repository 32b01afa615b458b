package dev.throng.protocol.terrain;

/**
 * A named box that can change while a game runs: a gate, or something that was placed.
 *
 * @param kind tells a client what to draw
 * @param open whether it can be passed and seen through
 */
public record MapObject(String name, String kind, Box box, boolean open) {
  /** The most characters in a name or a kind. */
  public static final int MAX_NAME_LENGTH = 64;

  public static final int MAX_SIDE_MM = 32_000;

  /** The most that may touch one chunk or its margin, so that they fit one frame. */
  public static final int MAX_IN_CHUNK = 64;

  public MapObject {
    checkName("name", name);
    checkName("kind", kind);
    if (Math.max(box.heightMm(), Math.max(box.widthMm(), box.depthMm())) > MAX_SIDE_MM) {
      throw new IllegalArgumentException("an object's side is over " + MAX_SIDE_MM + " mm");
    }
  }

  public MapObject withOpen(boolean nowOpen) {
    return new MapObject(name, kind, box, nowOpen);
  }

  /** What it puts in the way. Clients are sent this, since sines differ between platforms. */
  public Mesh mesh() {
    return open ? Mesh.EMPTY : box.mesh(0);
  }

  private static void checkName(String what, String text) {
    if (text.isEmpty() || text.length() > MAX_NAME_LENGTH) {
      throw new IllegalArgumentException(
          "an object's %s must be 1 to %d characters".formatted(what, MAX_NAME_LENGTH));
    }
  }
}
