<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>learner</groupId>
    <artifactId>backtrack-exercises</artifactId>
    <version>1</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>{id}</artifactId>
{javafx}
  <build>
    <sourceDirectory>src/{lesson}</sourceDirectory>
    <testSourceDirectory>test</testSourceDirectory>
  </build>
</project>
