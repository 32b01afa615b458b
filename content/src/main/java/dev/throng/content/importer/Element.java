package dev.throng.content.importer;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.TextFile;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * An element of an Urho3D XML file: a scene, node, component or material. Its {@code attribute} and
 * {@code parameter} children are folded into named values, of which the defaults are left out.
 */
record Element(
    Source source,
    int line,
    String tag,
    String type,
    Map<String, Value> values,
    List<Element> children) {

  private static final int MAX_MEBIBYTES = 128;
  private static final List<String> KEPT = List.of("node", "component");

  record Value(String text, int line) {}

  static Element read(Source source) throws IOException, DocumentException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // The JDK's own limits are tighter than a large scene, and its messages mean nothing here.
    factory.setProperty("jdk.xml.maxElementDepth", "0");
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
    factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
    try (Reader text = TextFile.reader(source.open(MAX_MEBIBYTES))) {
      XMLStreamReader in = factory.createXMLStreamReader(text);
      while (in.next() != XMLStreamConstants.START_ELEMENT) {
        // The declaration and comments.
      }
      return read(source, in, new Budget(source), 0);
    } catch (XMLStreamException e) {
      throw source.fault(
          e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNumber()),
          "this is not well-formed XML, or is cut short: "
              + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""));
    }
  }

  private static Element read(Source source, XMLStreamReader in, Budget budget, int depth)
      throws XMLStreamException, DocumentException {
    Element element =
        new Element(
            source,
            in.getLocation().getLineNumber(),
            in.getLocalName(),
            attribute(in, "type"),
            new TreeMap<>(String.CASE_INSENSITIVE_ORDER),
            new ArrayList<>());
    for (int event; (event = in.next()) != XMLStreamConstants.END_ELEMENT; ) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        String name = attribute(in, "name");
        String value = attribute(in, "value");
        budget.addNodes(KEPT.contains(in.getLocalName()) ? 1 : 0, depth - 1);
        Element child = read(source, in, budget, depth + 1);
        if (KEPT.contains(child.tag)) {
          element.children.add(child);
        } else if (child.tag.equals("attribute") || child.tag.equals("parameter")) {
          element.values.put(name, new Value(value, child.line));
        }
      }
    }
    return element;
  }

  private static String attribute(XMLStreamReader in, String name) {
    String value = in.getAttributeValue(null, name);
    return value == null ? "" : value.strip();
  }

  List<Element> nodes() {
    return children.stream().filter(child -> child.tag.equals("node")).toList();
  }

  /** The components of a type, enabled or not. */
  List<Element> components(String wanted) {
    return children.stream().filter(child -> child.type.equalsIgnoreCase(wanted)).toList();
  }

  boolean isEnabled() {
    return flag("Is Enabled", true);
  }

  String text(String name) {
    return Optional.ofNullable(values.get(name)).map(Value::text).orElse("");
  }

  int lineOf(String name) {
    return Optional.ofNullable(values.get(name)).map(Value::line).orElse(line);
  }

  /** Urho3D goes by the first letter. */
  boolean flag(String name, boolean otherwise) {
    return text(name).isEmpty() ? otherwise : "tTyY1".indexOf(text(name).charAt(0)) >= 0;
  }

  /** The paths in a value such as {@code Model;Models/Box.mdl}. */
  List<String> references(String name) {
    List<String> parts = Arrays.stream(text(name).split(";", -1)).map(String::strip).toList();
    return parts.size() > 1 ? parts.subList(1, parts.size()) : parts;
  }

  int whole(String name, int least, int otherwise) throws DocumentException {
    double value = numbers(name, 1, 1).map(numbers -> numbers[0]).orElse((double) otherwise);
    if (value != (int) value || value < least) {
      throw fault(name, "must be a whole number, at least " + least);
    }
    return (int) value;
  }

  Vector3d vector(String name, Vector3d otherwise) throws DocumentException {
    return numbers(name, 3, 3).map(Vector3d::new).orElse(otherwise);
  }

  /** Either w x y z, or degrees about X, Y and Z, which apply in the order Z, X, Y. */
  Quaterniond rotation(String name) throws DocumentException {
    double[] n = numbers(name, 3, 4).orElse(new double[3]);
    return n.length == 4
        ? new Quaterniond(n[1], n[2], n[3], n[0])
        : new Quaterniond()
            .rotationYXZ(Math.toRadians(n[1]), Math.toRadians(n[0]), Math.toRadians(n[2]));
  }

  Optional<double[]> numbers(String name, int least, int most) throws DocumentException {
    if (text(name).isEmpty()) {
      return Optional.empty();
    }
    String[] words = text(name).split("\\s+", most + 1);
    double[] numbers =
        Arrays.stream(words).map(Words::decimal).flatMapToDouble(n -> n.stream()).toArray();
    if (numbers.length != words.length || words.length < least || words.length > most) {
      throw fault(name, "must be " + (most == 1 ? "a number" : most + " numbers such as -12.5"));
    }
    return Optional.of(numbers);
  }

  DocumentException fault(String name, String message) {
    return source.fault(lineOf(name), name + " is " + quote(text(name)) + ", but " + message);
  }
}
