package dev.throng.server.files;

import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What a request's conditional and range headers ask of something with a strong ETag. */
record Conditions(Context request, String etag) {
  static Conditions of(Context request, String sha256) {
    return new Conditions(request, '"' + sha256 + '"');
  }

  /** Whether the caller has it already. Refuses one that insists on another version. */
  boolean notModified() {
    List<String> required = tags("If-Match");
    if (!required.isEmpty() && Collections.disjoint(required, List.of("*", etag))) {
      throw new Refusal(Code.CHANGED, "The file no longer has the ETag in If-Match.");
    }
    return !Collections.disjoint(tags("If-None-Match"), List.of("*", etag, "W/" + etag));
  }

  /** The part to send; empty for all of it. Refuses a range that is past the end. */
  Optional<ByteRange> range(long size) {
    String asked = request.header("Range");
    String onlyIf = request.header("If-Range");
    if (asked == null
        || !request.method().equals(HandlerType.GET)
        || (onlyIf != null && !onlyIf.equals(etag))) {
      return Optional.empty();
    }
    Optional<ByteRange> range = ByteRange.parse(asked, size);
    if (range.isPresent() && range.get().length() == 0) {
      request.header("Content-Range", "bytes */" + size);
      throw new Refusal(Code.BAD_RANGE, "The range is past the file's " + size + " bytes.");
    }
    return range;
  }

  private List<String> tags(String header) {
    return Collections.list(request.req().getHeaders(header)).stream()
        .flatMap(line -> Arrays.stream(line.split(",")))
        .map(String::strip)
        .toList();
  }
}
