package dev.throng.cli.script;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.api.Zone;
import dev.throng.scripting.binding.Api;
import dev.throng.scripting.binding.Shape;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Stands between the engine and plugins, and writes down all that passes. */
final class Spy {
  final List<String> transcript = new ArrayList<>();
  final Set<Method> methods = new HashSet<>();
  final Set<Class<?>> events = new HashSet<>();

  Plugin watching(Plugin plugin) {
    return new Plugin() {
      @Override
      public void register(Handlers handlers) {
        plugin.register(new Watched(handlers));
      }

      @Override
      public void close() {
        plugin.close();
      }
    };
  }

  @SuppressWarnings("unchecked")
  private <T> T wrap(T value) {
    return (T)
        switch (value) {
          case Zone _ -> proxy(Zone.class, value);
          case Entity _ -> proxy(Entity.class, value);
          case List<?> list -> list.stream().map(this::wrap).toList();
          case Record _ -> {
            Shape.Struct struct = Api.struct(value.getClass());
            yield struct.make(
                struct.fields().stream().map(field -> wrap(field.of(value))).toArray());
          }
          case null, default -> value;
        };
  }

  private Object proxy(Class<?> type, Object real) {
    return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, new Wrapper(real));
  }

  private static Object unwrap(Object value) {
    return value instanceof Entity ? ((Wrapper) Proxy.getInvocationHandler(value)).real : value;
  }

  private static String show(Object value) {
    return switch (value) {
      case Zone _ -> "zone";
      case Entity entity -> "#" + entity.id();
      case String text -> "'" + text + "'";
      case List<?> list -> list.stream().map(Spy::show).toList().toString();
      case Map<?, ?> map -> {
        Map<Object, String> sorted = new TreeMap<>();
        map.forEach((key, held) -> sorted.put(key, show(held)));
        yield sorted.toString();
      }
      case null, default -> String.valueOf(value);
    };
  }

  private final class Wrapper implements InvocationHandler {
    private final Object real;

    Wrapper(Object real) {
      this.real = real;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] given) throws Throwable {
      Object[] arguments =
          given == null ? new Object[0] : Arrays.stream(given).map(Spy::unwrap).toArray();
      methods.add(method);
      // Bindings ask for ids whenever they like.
      if (method.getDeclaringClass() != Object.class && !method.getName().equals("id")) {
        transcript.add(show(real) + "." + method.getName() + show(Arrays.asList(arguments)));
      }
      try {
        return wrap(method.invoke(real, arguments));
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    }
  }

  private final class Watched implements Handlers {
    private final Handlers handlers;

    Watched(Handlers handlers) {
      this.handlers = handlers;
    }

    @Override
    public <E extends Event> void on(Class<E> type, String subject, Handler<E> handler) {
      handlers.on(
          type,
          subject,
          (zone, event) -> {
            events.add(type);
            transcript.add(type.getSimpleName());
            handler.handle(wrap(zone), wrap(event));
          });
    }

    @Override
    public void state(String npc, String state, Handler<Entity> handler) {
      handlers.state(npc, state, (zone, entity) -> handler.handle(wrap(zone), wrap(entity)));
    }

    @Override
    public void damageFormula(Formula formula) {
      handlers.damageFormula((zone, blow) -> formula.damage(wrap(zone), wrap(blow)));
    }
  }
}
