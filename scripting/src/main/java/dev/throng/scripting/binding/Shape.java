package dev.throng.scripting.binding;

import java.lang.reflect.Constructor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type of the game API, as a language has to convert it. */
public sealed interface Shape {
  /** The deepest that lists and tables may nest, which also catches one that holds itself. */
  int MAX_DEPTH = 16;

  /** How an error says what was expected. */
  String description();

  enum Simple implements Shape {
    NOTHING("nothing"),
    FLAG("true or false"),
    INT("a whole number of 32 bits"),
    LONG("a whole number"),
    NUMBER("a number"),
    TEXT("text"),
    ANY("a flag, a number, text, or a list or table of those");

    private final String description;

    Simple(String description) {
      this.description = description;
    }

    @Override
    public String description() {
      return description;
    }
  }

  record ListOf(Shape element) implements Shape {
    @Override
    public String description() {
      return "a list";
    }
  }

  /** Its keys are text. */
  record MapOf(Shape value) implements Shape {
    @Override
    public String description() {
      return "a table of named values";
    }
  }

  /** An interface: something of the engine's, on which a script calls methods. */
  record Handle(Class<?> type) implements Shape {
    @Override
    public String description() {
      return Names.withArticle(type.getSimpleName());
    }
  }

  /** A record: a plain value, which is copied. */
  record Struct(Class<?> type, List<Field> fields, Constructor<?> constructor) implements Shape {
    @Override
    public String description() {
      return Names.withArticle(type.getSimpleName());
    }

    public Object make(@Nullable Object[] values) {
      try {
        return constructor.newInstance(values);
      } catch (ReflectiveOperationException e) {
        throw Operation.thrownBy(e);
      }
    }
  }
}
