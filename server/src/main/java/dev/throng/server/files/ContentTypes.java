package dev.throng.server.files;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.http.MimeTypes;

/** A file's media type, by its extension in any case. */
final class ContentTypes {
  private static final String BINARY = "application/octet-stream";

  /** What games use and Jetty's table lacks, or gives to another format. */
  private static final Map<String, String> OF_GAMES =
      Map.ofEntries(
          entry("glb", "model/gltf-binary"),
          entry("gltf", "model/gltf+json"),
          entry("obj", "model/obj"),
          entry("mtl", "model/mtl"),
          entry("stl", "model/stl"),
          entry("usdz", "model/vnd.usdz+zip"),
          entry("ktx", "image/ktx"),
          entry("ktx2", "image/ktx2"),
          entry("dds", "image/vnd-ms.dds"),
          entry("exr", "image/x-exr"),
          entry("hdr", "image/vnd.radiance"),
          entry("tga", "image/x-tga"),
          entry("ogg", "audio/ogg"),
          entry("opus", "audio/ogg"),
          entry("flac", "audio/flac"),
          entry("m4a", "audio/mp4"),
          entry("wav", "audio/wav"),
          entry("mp4", "video/mp4"),
          entry("webm", "video/webm"),
          entry("ttf", "font/ttf"),
          entry("otf", "font/otf"),
          entry("woff", "font/woff"),
          entry("woff2", "font/woff2"),
          entry("yaml", "application/yaml"),
          entry("yml", "application/yaml"));

  private ContentTypes() {}

  static String of(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    int dot = name.lastIndexOf('.');
    if (dot < 0) {
      return BINARY;
    }
    return OF_GAMES.getOrDefault(
        name.substring(dot + 1),
        Objects.requireNonNullElse(MimeTypes.DEFAULTS.getMimeByExtension(name), BINARY));
  }
}
