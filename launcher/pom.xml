<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.meanwhile</groupId>
    <artifactId>meanwhile-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>meanwhile-launcher</artifactId>
  <description>The five services in one JVM on embedded PostgreSQL, and the command line</description>

  <dependencies>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>account-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>asset-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>city-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>realtime-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>gateway-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>meanwhile-sdk</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>dev.meanwhile</groupId>
      <artifactId>meanwhile-postgres</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
