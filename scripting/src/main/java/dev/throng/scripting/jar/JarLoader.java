package dev.throng.scripting.jar;

import dev.throng.api.Plugin;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shows a jar the JDK, the game API and itself. The server's libraries are hidden, so that a plugin
 * may bring other versions of them.
 */
final class JarLoader extends ClassLoader {
  private static final String API = Plugin.class.getPackageName() + ".";

  private final PluginJar jar;

  JarLoader(PluginJar jar) {
    super(jar.path(), getPlatformClassLoader());
    this.jar = jar;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(API)) {
      return Plugin.class.getClassLoader().loadClass(name);
    }
    byte[] code = jar.entry(name.replace('.', '/') + ".class");
    if (code == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, code, 0, code.length);
  }

  @Override
  protected @Nullable URL findResource(String name) {
    byte[] content = jar.entry(name);
    try {
      return content == null
          ? null
          : URL.of(new URI("plugin", null, "/" + name, null), serving(content));
    } catch (URISyntaxException | MalformedURLException e) {
      throw new IllegalArgumentException(name, e);
    }
  }

  @Override
  protected Enumeration<URL> findResources(String name) {
    return Collections.enumeration(Stream.ofNullable(findResource(name)).toList());
  }

  private static URLStreamHandler serving(byte[] content) {
    return new URLStreamHandler() {
      @Override
      protected URLConnection openConnection(URL address) {
        return new URLConnection(address) {
          @Override
          public void connect() {}

          @Override
          public InputStream getInputStream() {
            return new ByteArrayInputStream(content);
          }
        };
      }
    };
  }
}
