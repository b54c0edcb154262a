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
  <artifactId>hunch-installer</artifactId>
  <packaging>pom</packaging>
  <name>Hunch installer</name>

  <dependencies>
    <dependency>
      <groupId>hunch</groupId>
      <artifactId>hunch-app</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="build.xml" inheritRefs="true">
                  <property name="version" value="${project.version}"/>
                  <property name="summary" value="${project.description}"/>
                  <property name="work" value="${project.build.directory}/work"/>
                  <property name="dist" value="${root.dir}/target/dist"/>
                  <property name="notices" value="${root.dir}/NOTICES"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
