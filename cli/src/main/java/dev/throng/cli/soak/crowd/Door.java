package dev.throng.cli.soak.crowd;

/** The three portals round each stall of each map, in metres from where bots stand. */
enum Door {
  /** From the fair to the wharf, and the other way; from a vault, back. */
  EAST(3, 0),
  /** To the vault that the stall's bots share; from a vault, to the fair. */
  WEST(-3, 0),
  /** To a vault of one's own; from a vault, to the wharf. */
  NORTH(0, 3);

  final int x;
  final int z;

  Door(int x, int z) {
    this.x = x;
    this.z = z;
  }
}
