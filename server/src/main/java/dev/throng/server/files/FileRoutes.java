package dev.throng.server.files;

import static io.javalin.http.HandlerType.GET;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.server.http.Callers;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.http.Route;
import dev.throng.server.settings.Settings;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.jspecify.annotations.Nullable;

/** Answers requests for the manifest and for files. */
final class FileRoutes {
  private static final String LATEST = "latest";

  // A CDN that shrank an image would change its hash.
  private static final String FOR_EVER = "public, max-age=31536000, immutable, no-transform";
  private static final String ASK_EACH_TIME = "public, no-cache, no-transform";

  private final Catalog catalog;
  private final Callers callers;
  private final Downloads downloads;
  private final Counter sentBytes;
  private final Counter cutByChange;
  private final Counter cutByLink;

  FileRoutes(Settings settings, Catalog catalog, MeterRegistry meters) {
    this.catalog = catalog;
    callers = new Callers(settings.proxy());
    downloads = new Downloads(settings.files().limits());
    sentBytes = meters.counter("throng.files.sent.bytes");
    cutByChange = meters.counter("throng.files.cut", "reason", "changed");
    cutByLink = meters.counter("throng.files.cut", "reason", "broken");
    Gauge.builder("throng.files.downloads", downloads, Downloads::count).register(meters);
  }

  List<Route> all() {
    return List.of(
        download("/manifest.json", this::manifest), download("/{sha256}/<path>", this::file));
  }

  private Route download(String path, Handler answer) {
    return new Route(
        GET,
        FileRole.PATH + path,
        request -> {
          String address = callers.addressOf(request);
          downloads.begin(address);
          try {
            answer.handle(request);
          } finally {
            downloads.end(address);
          }
        });
  }

  private void manifest(Context request) {
    Listing listing = catalog.recent();
    if (!listing.isKnown()) {
      throw new Refusal(Code.UNAVAILABLE, "The game's files cannot be read.");
    }
    Conditions conditions = Conditions.of(request, listing.manifestSha256());
    byte[] json = listing.manifest();
    boolean notModified = conditions.notModified();
    describe(conditions, "application/json", json.length, ASK_EACH_TIME);
    if (notModified) {
      request.status(HttpStatus.NOT_MODIFIED);
    } else if (request.method().equals(GET)) {
      write(request, ByteBuffer.wrap(json));
    }
  }

  private void file(Context request) {
    String version = request.pathParam("sha256");
    String path = pathOf(request);
    Asset asset = find(version, path);
    Conditions conditions = Conditions.of(request, asset.sha256());
    boolean notModified = conditions.notModified();
    Optional<ByteRange> part = notModified ? Optional.empty() : conditions.range(asset.size());
    ByteRange range = part.orElse(new ByteRange(0, asset.size()));

    String caching = version.equals(LATEST) ? ASK_EACH_TIME : FOR_EVER;
    describe(conditions, ContentTypes.of(path), range.length(), caching);
    request.header("Accept-Ranges", "bytes");
    if (part.isPresent()) {
      request.status(HttpStatus.PARTIAL_CONTENT);
      request.header(
          "Content-Range", "bytes " + range.start() + "-" + (range.end() - 1) + "/" + asset.size());
    }
    if (notModified) {
      request.status(HttpStatus.NOT_MODIFIED);
    } else if (request.method().equals(GET)) {
      stream(request, asset, range);
    }
  }

  private Asset find(String version, String path) {
    // A link can be pointed elsewhere with no change to the file that it led to.
    Asset asset = (version.equals(LATEST) ? catalog.recent() : catalog.last()).find(path);
    if (asset != null && !asset.looksUnchanged()) {
      asset = catalog.rescanned().find(path);
    } else if (!version.equals(LATEST) && !isVersion(asset, version)) {
      asset = catalog.recent().find(path);
    }
    if (asset == null) {
      throw new Refusal(Code.NOT_FOUND, "The manifest has no such file.");
    }
    if (!asset.looksUnchanged()) {
      throw new Refusal(
          Code.UNAVAILABLE, "The file is changing. Try again shortly.", Duration.ofSeconds(2));
    }
    if (!isVersion(asset, version)) {
      throw new Refusal(Code.NOT_FOUND, "The file has another hash; get the manifest again.");
    }
    return asset;
  }

  private static boolean isVersion(@Nullable Asset asset, String version) {
    return asset != null && (version.equals(LATEST) || version.equals(asset.sha256()));
  }

  /** Decoded here, exactly once, and with a plus sign as itself. */
  private static String pathOf(Context request) {
    String uri = request.req().getRequestURI();
    String encoded = uri.substring(uri.indexOf('/', FileRole.PATH.length() + 1) + 1);
    try {
      String path = URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
      return Normalizer.normalize(path, Normalizer.Form.NFC);
    } catch (IllegalArgumentException e) {
      throw new Refusal(Code.BAD_REQUEST, "In a path, % must be written as %25.");
    }
  }

  private static void describe(Conditions of, String type, long length, String caching) {
    of.request().header("ETag", of.etag()).header("Cache-Control", caching).contentType(type);
    of.request().res().setContentLengthLong(length);
  }

  private void stream(Context request, Asset asset, ByteRange range) {
    try (Asset.Reader reader = asset.open()) {
      for (long at = range.start(); at < range.end(); ) {
        ByteBuffer block = asset.block(reader, (int) (at / Asset.BLOCK_BYTES));
        int skipped = (int) (at % Asset.BLOCK_BYTES);
        int length = (int) Math.min(block.limit() - skipped, range.end() - at);
        if (!write(request, block.slice(skipped, length))) {
          return;
        }
        at += length;
      }
    } catch (IOException e) {
      // The status may have gone out, so only a short body can tell the caller.
      cutByChange.increment();
      ServletContextRequest.getServletContextRequest(request.req()).getServletChannel().abort(e);
    }
  }

  /** Goes round Javalin's compression, and returns whether the caller is still there. */
  private boolean write(Context request, ByteBuffer bytes) {
    try {
      request.res().getOutputStream().write(bytes.array(), bytes.arrayOffset(), bytes.limit());
      sentBytes.increment(bytes.limit());
      return true;
    } catch (IOException e) {
      cutByLink.increment();
      return false;
    }
  }
}
