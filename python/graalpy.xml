<?xml version="1.0" encoding="UTF-8"?>
<!-- What scripts/fetch-python downloads. It is no module, so no other build pays for it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.throng</groupId>
    <artifactId>throng</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>throng-graalpy</artifactId>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>org.graalvm.polyglot</groupId>
      <artifactId>python-community</artifactId>
      <version>${graalpy.version}</version>
      <type>pom</type>
    </dependency>
  </dependencies>
</project>
