<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.footwork</groupId>
    <artifactId>footwork-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>footwork-motion</artifactId>
  <description>3D collision and a tunable character controller.</description>

  <dependencies>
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

  <profiles>
    <profile>
      <!-- The optimising compiler would double the cost of these many short tests. DeterminismTest runs it apart. -->
      <id>short-tests</id>
      <activation>
        <property>
          <name>!footwork.all</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <argLine>-XX:+UseSerialGC -Xmx1g -XX:TieredStopAtLevel=1</argLine>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
