<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- For its versions and its linters. This is not one of its modules: it sees only the packaged engine. -->
  <parent>
    <groupId>dev.meanwhile</groupId>
    <artifactId>meanwhile-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>meanwhile-examples</artifactId>
  <description>A card game, an idle mine and a daily reward, written as a studio would</description>

  <properties>
    <engine.jar>${project.basedir}/../engine/target/meanwhile-engine.jar</engine.jar>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>meanwhile-engine</artifactId>
      <version>${project.version}</version>
      <scope>system</scope>
      <systemPath>${engine.jar}</systemPath>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
