<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.meanwhile</groupId>
    <artifactId>meanwhile-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>meanwhile-web</artifactId>
  <description>The games, the account page and the console, as the ES modules that the browser runs</description>

  <build>
    <resources>
      <resource>
        <directory>src/main/pages</directory>
        <targetPath>static</targetPath>
        <excludes>
          <exclude>**/*.d.ts</exclude>
          <exclude>index.html</exclude>
          <exclude>games/</exclude>
          <exclude>racing/</exclude>
        </excludes>
      </resource>
      <resource>
        <!-- Apart, so that the gateway can leave them out. -->
        <directory>src/main/pages</directory>
        <targetPath>demos/static</targetPath>
        <includes>
          <include>index.html</include>
          <include>games/</include>
          <include>racing/</include>
        </includes>
      </resource>
      <resource>
        <directory>../sdk/js/src</directory>
        <targetPath>static/sdk</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <!-- Libraries as modules with no imports, each beside its licence: Preact, its hooks and htm at
             /lib/preact.js, and jsdiff at /lib/diff/index.js. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.mvnpm</groupId>
                  <artifactId>htm</artifactId>
                  <version>3.1.1</version>
                  <includes>**/preact/standalone.module.js,**/LICENSE</includes>
                  <outputDirectory>${project.build.outputDirectory}/static/lib</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                    <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      <pattern>standalone.module</pattern>
                      <replacement>preact</replacement>
                    </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>diff</artifactId>
                  <version>5.1.0</version>
                  <includes>**/lib/index.es6.js,**/LICENSE</includes>
                  <outputDirectory>${project.build.outputDirectory}/static/lib/diff</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                    <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                      <pattern>index.es6</pattern>
                      <replacement>index</replacement>
                    </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
