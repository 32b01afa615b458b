<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.throng</groupId>
    <artifactId>throng</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>throng-engine</artifactId>
  <description>The game as a deterministic function of its inputs</description>

  <dependencies>
    <dependency>
      <groupId>dev.throng</groupId>
      <artifactId>throng-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.throng</groupId>
      <artifactId>throng-game-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.objenesis</groupId>
      <artifactId>objenesis</artifactId>
      <version>3.4</version>
    </dependency>
  </dependencies>
</project>
