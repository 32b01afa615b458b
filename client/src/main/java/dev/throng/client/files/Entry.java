package dev.throng.client.files;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Optional;
import java.util.regex.Pattern;

/** A file as a manifest describes it. */
record Entry(String path, long size, String sha256) {
  private static final Pattern SIZE = Pattern.compile("[0-9]{1,15}");
  private static final Pattern SHA256 = Pattern.compile("[0-9a-f]{64}");

  /** Empty unless the JSON has each field, in its form. The path is not checked. */
  static Optional<Entry> from(JsonElement json) {
    return json instanceof JsonObject fields
            && fields.get("path") instanceof JsonPrimitive path
            && path.isString()
            && fields.get("size") instanceof JsonPrimitive size
            && size.isNumber()
            && SIZE.matcher(size.getAsString()).matches()
            && fields.get("sha256") instanceof JsonPrimitive sha256
            && SHA256.matcher(sha256.getAsString()).matches()
        ? Optional.of(new Entry(path.getAsString(), size.getAsLong(), sha256.getAsString()))
        : Optional.empty();
  }
}
