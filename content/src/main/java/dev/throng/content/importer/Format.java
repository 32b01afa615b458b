package dev.throng.content.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;

/** The kinds of file that hold a level. */
enum Format {
  PNG("a PNG heightmap"),
  RAW("a RAW heightmap"),
  GLTF("a glTF file"),
  GLB("a GLB file"),
  OBJ("an OBJ file"),
  URHO3D_SCENE("an Urho3D scene"),
  BAKED("a baked level");

  final String title;

  Format(String title) {
    this.title = title;
  }

  /** Goes by the first bytes where a format has a signature, and otherwise by the extension. */
  static Format of(Source source) throws IOException, DocumentException {
    if (!Files.isRegularFile(source.file())) {
      throw source.fault(
          Files.isDirectory(source.file())
              ? "this is a folder, not a file"
              : Files.exists(source.file())
                  ? "this is not an ordinary file"
                  : "there is no such file");
    }
    String start;
    try (InputStream in = Files.newInputStream(source.file())) {
      start = new String(in.readNBytes(64), ISO_8859_1);
    }
    if (start.isEmpty()) {
      throw source.fault("the file is empty");
    } else if (start.startsWith("version https://git-lfs")) {
      throw source.fault("this is a Git LFS pointer, not the file itself; run 'git lfs pull'");
    } else if (start.startsWith("\u0089PNG\r\n")) {
      return PNG;
    } else if (start.startsWith("glTF")) {
      return GLB;
    } else if (start.startsWith("THRONGLV")) {
      return BAKED;
    }
    return switch (source.extension()) {
      case "png" -> throw source.fault("this is not a PNG image, whatever its name says");
      case "raw", "r16", "r8" -> RAW;
      case "gltf" -> GLTF;
      case "glb" -> {
        if (!start.contains("{")) {
          throw source.fault("this is not a GLB file, whatever its name says");
        }
        yield GLTF;
      }
      case "obj" -> OBJ;
      case "xml" -> URHO3D_SCENE;
      case "throng" -> BAKED;
      default ->
          throw source.fault(
              "Throng imports .png, .raw and .r16 heightmaps, .gltf, .glb and .obj meshes, and Urho3D's .xml scenes; export it as one of those");
    };
  }

  boolean isHeightmap() {
    return this == PNG || this == RAW;
  }
}
