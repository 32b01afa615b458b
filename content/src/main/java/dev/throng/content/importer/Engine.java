package dev.throng.content.importer;

import dev.throng.content.importer.ImportOptions.Flag;
import java.util.List;
import org.joml.Matrix4d;

/** An engine whose conventions a file follows. All three are left-handed. */
public enum Engine {
  URHO3D("Urho3D"),
  UNITY("Unity"),
  UNREAL("Unreal");

  private final String title;

  Engine(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  /** The flags that size this engine's heightmaps. */
  List<Flag> flags() {
    return switch (this) {
      case URHO3D -> List.of(Flag.SPACING, Flag.PATCH, Flag.SMOOTH);
      case UNITY -> List.of(Flag.SIZE);
      case UNREAL -> List.of(Flag.SCALE);
    };
  }

  /** Takes this engine's axes to the world's, and leaves lengths alone. */
  Matrix4d axes() {
    return this == UNREAL ? new Matrix4d().mapXZY() : new Matrix4d().scaling(1, 1, -1);
  }
}
