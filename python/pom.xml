<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.throng</groupId>
    <artifactId>throng</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>throng-python</artifactId>
  <description>Python, bound to the game API. Its tests are the cli's</description>

  <dependencies>
    <dependency>
      <groupId>dev.throng</groupId>
      <artifactId>throng-scripting</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only the interface. GraalPy itself is in graalpy.xml. -->
    <dependency>
      <groupId>org.graalvm.polyglot</groupId>
      <artifactId>polyglot</artifactId>
      <version>${graalpy.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
