package dev.throng.scripting.binding;

import dev.throng.api.Blow;
import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every type and method that a handler can reach from its arguments. */
public final class Api {
  private static final Map<Class<?>, List<Operation>> HANDLES = new LinkedHashMap<>();
  private static final Map<Class<?>, Shape.Struct> STRUCTS = new LinkedHashMap<>();
  private static final Map<String, Class<? extends Event>> EVENTS = new TreeMap<>();

  public static final Shape ZONE = shapeOf(Zone.class);
  public static final Shape ENTITY = shapeOf(Entity.class);
  public static final Shape BLOW = shapeOf(Blow.class);

  static {
    for (Class<?> type : Event.class.getPermittedSubclasses()) {
      EVENTS.put(Names.snake(type.getSimpleName()), type.asSubclass(Event.class));
    }
    EVENTS.values().forEach(Api::shapeOf);
  }

  private Api() {}

  /** The interfaces. */
  public static List<Class<?>> handles() {
    return List.copyOf(HANDLES.keySet());
  }

  /** In order of name. */
  public static List<Operation> operations(Class<?> handle) {
    return Objects.requireNonNull(HANDLES.get(handle));
  }

  /** The records, events among them. */
  public static List<Shape.Struct> structs() {
    return List.copyOf(STRUCTS.values());
  }

  public static Shape.Struct struct(Class<?> type) {
    return Objects.requireNonNull(STRUCTS.get(type));
  }

  public static List<String> eventNames() {
    return List.copyOf(EVENTS.keySet());
  }

  public static Class<? extends Event> event(String name) {
    Class<? extends Event> type = EVENTS.get(name);
    if (type == null) {
      throw new ScriptException(
          "there is no event called '%s'; there are %s"
              .formatted(name, String.join(", ", EVENTS.keySet())));
    }
    return type;
  }

  /** The shape of a value that the API declares only as an object. */
  public static Shape shapeOfValue(Object value) {
    return switch (value) {
      case Boolean _ -> Shape.Simple.FLAG;
      case Long _, Integer _ -> Shape.Simple.LONG;
      case Number _ -> Shape.Simple.NUMBER;
      case String _ -> Shape.Simple.TEXT;
      case List<?> _ -> new Shape.ListOf(Shape.Simple.ANY);
      case Map<?, ?> _ -> new Shape.MapOf(Shape.Simple.ANY);
      case Entity _ -> ENTITY;
      default -> struct(value.getClass());
    };
  }

  /** Equal for two objects that stand for one thing, even once it has left. */
  public static Object identityOf(Object handle) {
    return handle instanceof Entity entity ? (Object) entity.id() : handle;
  }

  private static Shape shapeOf(Type type) {
    return switch (type) {
      case ParameterizedType list when list.getRawType() == List.class ->
          new Shape.ListOf(shapeOf(list.getActualTypeArguments()[0]));
      case ParameterizedType map when map.getRawType() == Map.class ->
          new Shape.MapOf(shapeOf(map.getActualTypeArguments()[1]));
      case Class<?> record when record.isRecord() -> describeRecord(record);
      case Class<?> handle when handle.isInterface() -> describeInterface(handle);
      default ->
          switch (type.getTypeName()) {
            case "void" -> Shape.Simple.NOTHING;
            case "boolean", "java.lang.Boolean" -> Shape.Simple.FLAG;
            case "int", "java.lang.Integer" -> Shape.Simple.INT;
            case "long", "java.lang.Long" -> Shape.Simple.LONG;
            case "double", "java.lang.Double" -> Shape.Simple.NUMBER;
            case "java.lang.String" -> Shape.Simple.TEXT;
            case "java.lang.Object" -> Shape.Simple.ANY;
            default -> throw new IllegalStateException("scripts have no form of " + type);
          };
    };
  }

  private static Shape describeInterface(Class<?> type) {
    // Entered before it is filled, since its methods may lead back to it.
    if (HANDLES.putIfAbsent(type, List.of()) == null) {
      HANDLES.put(
          type,
          Arrays.stream(type.getMethods())
              .filter(method -> !Modifier.isStatic(method.getModifiers()))
              .sorted(Comparator.comparing(Method::getName))
              .map(Api::operationOf)
              .toList());
    }
    return new Shape.Handle(type);
  }

  private static Operation operationOf(Method method) {
    List<Slot> parameters = new ArrayList<>();
    for (Parameter parameter : method.getParameters()) {
      parameters.add(slotOf(parameter.getName(), parameter.getAnnotatedType()));
    }
    return new Operation(
        Names.snake(method.getName()),
        method,
        List.copyOf(parameters),
        slotOf(method.getName(), method.getAnnotatedReturnType()));
  }

  private static Shape describeRecord(Class<?> type) {
    if (STRUCTS.containsKey(type)) {
      return struct(type);
    }
    List<Field> fields = new ArrayList<>();
    List<Class<?>> types = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      Slot slot = slotOf(component.getName(), component.getAnnotatedType());
      fields.add(new Field(slot, component.getAccessor()));
      types.add(component.getType());
    }
    try {
      Constructor<?> constructor = type.getConstructor(types.toArray(Class<?>[]::new));
      STRUCTS.put(type, new Shape.Struct(type, List.copyOf(fields), constructor));
      return struct(type);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Slot slotOf(String name, AnnotatedType type) {
    return new Slot(
        Names.snake(name), shapeOf(type.getType()), type.isAnnotationPresent(Nullable.class));
  }
}
