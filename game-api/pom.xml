<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.throng</groupId>
    <artifactId>throng</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>throng-game-api</artifactId>
  <description>What scripts and plugins see</description>

  <properties>
    <!-- Python takes arguments by name. -->
    <maven.compiler.parameters>true</maven.compiler.parameters>
  </properties>
</project>
