package dev.throng.cli.script;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.throng.api.Event;
import dev.throng.scripting.binding.Api;
import dev.throng.scripting.binding.Names;
import dev.throng.scripting.binding.Operation;
import dev.throng.scripting.binding.Shape;
import dev.throng.scripting.binding.Slot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The API as the bindings see it, with the comments and the order of its source. */
final class ApiText {
  /** A parameter or a field. Only trailing ones are optional. */
  record Item(String name, Slot slot, boolean optional, String comment) {}

  record Method(String name, List<Item> parameters, Slot result, String comment) {}

  record Handle(String name, List<Method> methods, String comment) {}

  record Struct(String name, boolean isEvent, List<Item> fields, String comment) {}

  private record Declaration(String comment, List<String> parameters) {}

  private final Map<String, Declaration> declarations = new LinkedHashMap<>();

  ApiText(Path sources) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        Stream<Path> paths = Files.list(sources)) {
      var task =
          (JavacTask)
              compiler.getTask(
                  null,
                  files,
                  null,
                  null,
                  null,
                  files.getJavaFileObjectsFromPaths(paths.sorted().toList()));
      for (CompilationUnitTree unit : task.parse()) {
        new Collector(Trees.instance(task)).scan(unit, "");
      }
    }
  }

  /** The package's comment, but for its first paragraph, which is for the server's developers. */
  String rules() {
    String whole = comment("package");
    return whole.substring(whole.indexOf("\n\n") + 2);
  }

  /** Takes {@code Entity} or {@code Entity#heal}, and gives Markdown with a line to a paragraph. */
  String comment(String key) {
    return markdown(declarations.get(key).comment().split("\\n\\s*@", 2)[0]);
  }

  List<Handle> handles() {
    return Api.handles().stream()
        .map(
            type ->
                new Handle(type.getSimpleName(), methodsOf(type), comment(type.getSimpleName())))
        .toList();
  }

  List<Struct> structs() {
    return Api.structs().stream()
        .sorted(
            Comparator.comparing(
                    (Shape.Struct struct) -> Event.class.isAssignableFrom(struct.type()))
                .thenComparingInt(struct -> position(struct.type().getSimpleName())))
        .map(this::describe)
        .toList();
  }

  List<Struct> events() {
    return structs().stream().filter(Struct::isEvent).toList();
  }

  /** Breaks text into lines of about 100 characters, each after a prefix. */
  static String wrap(String prefix, String text) {
    var lines = new StringBuilder();
    for (String paragraph : text.lines().toList()) {
      paragraph
          .replaceAll("(.{1,%d})(?: |$)".formatted(97 - prefix.length()), "$1\n")
          .lines()
          .forEach(line -> lines.append(prefix).append(line).append('\n'));
      lines.append(paragraph.isEmpty() ? prefix.stripTrailing() + "\n" : "");
    }
    return lines.toString();
  }

  private List<Method> methodsOf(Class<?> type) {
    return Api.operations(type).stream()
        .sorted(Comparator.comparingInt(operation -> position(keyOf(operation))))
        .map(this::describe)
        .toList();
  }

  private Method describe(Operation operation) {
    String key = keyOf(operation);
    List<String> names = declarations.get(key).parameters();
    List<Item> parameters =
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    item(
                        key,
                        Names.snake(names.get(i)),
                        operation.parameters().get(i),
                        i >= Slot.required(operation.parameters())))
            .toList();
    return new Method(operation.name(), parameters, operation.result(), comment(key));
  }

  private Struct describe(Shape.Struct struct) {
    String key = struct.type().getSimpleName();
    boolean isEvent = Event.class.isAssignableFrom(struct.type());
    List<Slot> slots = struct.fields().stream().map(field -> field.slot()).toList();
    int required = isEvent ? slots.size() : Slot.required(slots);
    List<Item> fields =
        IntStream.range(0, slots.size())
            .mapToObj(i -> item(key, slots.get(i).name(), slots.get(i), i >= required))
            .toList();
    return new Struct(key, isEvent, fields, comment(key));
  }

  private Item item(String key, String name, Slot slot, boolean optional) {
    Matcher tags =
        Pattern.compile("(?s)@param (\\w+) (.*?)(?=\\n\\s*@|\\z)")
            .matcher(declarations.get(key).comment());
    String comment =
        tags.results()
            .filter(tag -> Names.snake(tag.group(1)).equals(name))
            .map(tag -> markdown(tag.group(2)))
            .findFirst()
            .orElse("");
    return new Item(name, slot, optional, comment);
  }

  private int position(String key) {
    return new ArrayList<>(declarations.keySet()).indexOf(key);
  }

  private static String keyOf(Operation operation) {
    return operation.method().getDeclaringClass().getSimpleName()
        + "#"
        + operation.method().getName();
  }

  private static String markdown(String javadoc) {
    String text =
        javadoc
            .strip()
            .replaceAll("\\s+", " ")
            .replaceAll(" ?<p>", "\n\n")
            .replaceAll("\\{@code ([^}]*)}", "`$1`");
    return Pattern.compile("\\{@link #?([^}]*)}")
        .matcher(text)
        .replaceAll(link -> "`" + Names.snake(link.group(1)) + "`");
  }

  private final class Collector extends TreePathScanner<Void, String> {
    private final Trees trees;

    Collector(Trees trees) {
      this.trees = trees;
    }

    @Override
    public Void visitPackage(PackageTree tree, String owner) {
      return declare("package", List.of());
    }

    @Override
    public Void visitClass(ClassTree tree, String owner) {
      declare(tree.getSimpleName().toString(), List.of());
      return super.visitClass(tree, tree.getSimpleName().toString());
    }

    @Override
    public Void visitMethod(MethodTree tree, String owner) {
      return declare(
          owner + "#" + tree.getName(),
          tree.getParameters().stream().map(each -> each.getName().toString()).toList());
    }

    private Void declare(String key, List<String> parameters) {
      String comment = trees.getDocComment(getCurrentPath());
      if (comment != null) {
        declarations.put(key, new Declaration(comment, parameters));
      }
      return null;
    }
  }
}
