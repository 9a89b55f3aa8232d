<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ablate</groupId>
    <artifactId>ablate</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ablate-system-tests</artifactId>
  <description>Tests that need every module: the rules between them, and the services as real processes.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ablate</groupId>
      <artifactId>ablate-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.ablate</groupId>
      <artifactId>ablate-api</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.ablate</groupId>
      <artifactId>ablate-runner</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Built first, for its archive. -->
      <groupId>dev.ablate</groupId>
      <artifactId>ablate-distribution</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- Each class has its own server and spends much of its time waiting. UpIT, the longest, goes first. -->
          <forkCount>3</forkCount>
          <runOrder>reversealphabetical</runOrder>
          <systemPropertyVariables>
            <ablate.version>${project.version}</ablate.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
