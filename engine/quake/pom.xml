<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.footwork</groupId>
    <artifactId>footwork-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>footwork-quake</artifactId>
  <description>The exact movement of Quake, QuakeWorld, Quake II, Quake III and CPM.</description>

  <licenses>
    <license>
      <name>GPL-2.0-or-later</name>
    </license>
  </licenses>

  <dependencies>
    <dependency>
      <groupId>dev.footwork</groupId>
      <artifactId>footwork-brushes</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.footwork</groupId>
      <artifactId>footwork-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.footwork</groupId>
      <artifactId>footwork-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
