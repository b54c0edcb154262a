<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hunch</groupId>
    <artifactId>hunch</artifactId>
    <version>3.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>hunch-core</artifactId>
  <name>Hunch game core</name>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>mutation</id>
      <properties>
        <!-- PIT's own property, so that -Dthreads overrides it. -->
        <threads>2</threads>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <mutationThreshold>95</mutationThreshold>
              <!-- PIT reruns the covering tests for every class, so only the quick examples count, and no property. -->
              <excludedGroups>exhaustive</excludedGroups>
              <classpathDependencyExcludes>net.jqwik:jqwik-engine</classpathDependencyExcludes>
              <!-- Each mutant runs for moments, too briefly for the optimising compiler to pay. -->
              <jvmArgs>
                <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
                <jvmArg>-XX:+UseSerialGC</jvmArg>
                <jvmArg>-Xmx512m</jvmArg>
              </jvmArgs>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
