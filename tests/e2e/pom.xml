<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.meanwhile</groupId>
    <artifactId>meanwhile-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>meanwhile-e2e</artifactId>
  <description>Journeys through the real launcher, and the rules of the architecture</description>

  <properties>
    <!-- These tests mostly wait for other processes, and nothing else is left to build beside them. -->
    <forkCount>2</forkCount>
    <excludedGroups>faults,long</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>meanwhile-launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>meanwhile-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit6</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <testExcludes>
            <testExclude>**/browser/**</testExclude>
          </testExcludes>
        </configuration>
      </plugin>
      <plugin>
        <!-- Classes named *IT need the jars and the archive, so they run after packaging. -->
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Adds the faults that need platforms of their own. It stands before "long", which wins when both are on. -->
      <id>faults</id>
      <properties>
        <excludedGroups>long</excludedGroups>
      </properties>
    </profile>
    <profile>
      <!-- Adds the tests that start platforms of their own or move gigabytes, which take minutes. -->
      <id>long</id>
      <properties>
        <excludedGroups>nothing</excludedGroups>
      </properties>
    </profile>
    <profile>
      <!-- Adds the tests of the pages, which need Chromium. -->
      <id>browser</id>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>1.64.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.deque.html.axe-core</groupId>
          <artifactId>playwright</artifactId>
          <version>4.10.1</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <testExcludes combine.self="override"/>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
