package dev.throng.content.importer;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3dc;

/** Makes a node's matrix of what a file says. */
final class Transforms {
  private Transforms() {}

  /** Files round their rotations, and one that is not of unit length would also scale. */
  static Matrix4d of(Vector3dc move, Quaterniond turn, Vector3dc scale) {
    return new Matrix4d()
        .translationRotateScale(
            move, turn.lengthSquared() == 0 ? new Quaterniond() : turn.normalize(), scale);
  }
}
