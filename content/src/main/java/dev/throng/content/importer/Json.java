package dev.throng.content.importer;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.IntNode;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;

/** A value in a glTF document, which may be absent. It knows its path, for messages. */
record Json(Source source, String path, JsonNode node) {
  static final int MAX_MEBIBYTES = 256;

  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxStringLength(MAX_MEBIBYTES << 20)
                          .maxTokenCount(10_000_000)
                          .build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  static Json parse(Source source, InputStream in) throws IOException, DocumentException {
    try {
      return new Json(source, "", MAPPER.readTree(TextFile.reader(in)));
    } catch (StreamConstraintsException e) {
      throw source.fault("its JSON is past the limit of 10,000,000 tokens, nested 1,000 deep");
    } catch (JsonProcessingException e) {
      if (e.getOriginalMessage().contains("end-of-input")) {
        throw source.fault("its JSON is cut short");
      }
      throw source.fault(
          e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr()),
          "this is not valid JSON: "
              + e.getOriginalMessage().replaceAll(" \\((?:for|bound).*", ""));
    }
  }

  Json get(String key) {
    return new Json(source, path.isEmpty() ? key : path + "." + key, node.path(key));
  }

  boolean isPresent() {
    return !node.isMissingNode() && !node.isNull();
  }

  /** The items of a list, of which an absent one has none. */
  List<Json> items() throws DocumentException {
    if (isPresent() && !node.isArray()) {
      throw fault("must be a list");
    }
    return IntStream.range(0, node.size()).mapToObj(this::item).toList();
  }

  /** The item of this list that an index elsewhere refers to. */
  Json at(Json index) throws DocumentException {
    if (!node.path(index.whole()).isObject()) {
      throw index.fault("refers to " + path + "[" + index.whole() + "], which does not exist");
    }
    return item(index.whole());
  }

  /** An index into this list that the document itself does not hold. */
  Json indexOf(int index) {
    return new Json(source, path, IntNode.valueOf(index));
  }

  private Json item(int index) {
    return new Json(source, path + "[" + index + "]", node.path(index));
  }

  String text() {
    return node.asText("");
  }

  int whole() throws DocumentException {
    if (!node.canConvertToExactIntegral() || !node.canConvertToInt() || node.intValue() < 0) {
      throw fault(isPresent() ? "must be a whole number from 0 to 2,147,483,647" : "is missing");
    }
    return node.intValue();
  }

  int whole(int otherwise) throws DocumentException {
    return isPresent() ? whole() : otherwise;
  }

  /** As many numbers as the default has. */
  double[] numbers(double... otherwise) throws DocumentException {
    if (!isPresent()) {
      return otherwise;
    }
    List<Json> items = items();
    if (items.size() != otherwise.length || !items.stream().allMatch(i -> i.node.isNumber())) {
      throw fault("must be " + otherwise.length + " numbers");
    }
    return items.stream().mapToDouble(item -> item.node.doubleValue()).toArray();
  }

  DocumentException fault(String message) {
    return source.fault(path + " " + message);
  }
}
