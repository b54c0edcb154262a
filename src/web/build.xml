<?xml version="1.0" encoding="UTF-8"?>
<!-- Leaves the page's parts in target/page, where the app packs it from. -->
<project name="page">
  <property name="parts" location="target/page/hunch/app/page"/>
  <property name="script" location="${parts}/page.js"/>

  <!-- Without module-info.java, which would make javac take them for a module. -->
  <target name="share">
    <sync todir="target/shared">
      <fileset dir="../app/src/main/java" includes="hunch/**"/>
    </sync>
  </target>

  <!-- The page carries the licences of what is in it, cut from the app's own. -->
  <target name="parts">
    <copy todir="${parts}">
      <fileset dir="src/main/page" excludes="NOTICES"/>
    </copy>
    <concat destfile="${parts}/NOTICES" encoding="UTF-8" overwrite="false">
      <fileset file="src/main/page/NOTICES"/>
      <fileset file="../../NOTICES"/>
      <filterchain>
        <tokenfilter>
          <filetokenizer/>
          <replaceregex flags="s" pattern="Third-party notices.*?(Apache License 2.0\s=.*?END OF TERMS AND CONDITIONS).*" replace="\1"/>
        </tokenfilter>
      </filterchain>
    </concat>
    <copy file="../../NOTICES" tofile="${parts}/NOTICES-dictionary" encoding="UTF-8">
      <filterchain>
        <tokenfilter>
          <filetokenizer/>
          <replaceregex flags="s" pattern=".*(\s\sSCOWL\s=====)" replace="\1"/>
        </tokenfilter>
      </filterchain>
    </copy>
  </target>

  <target name="check">
    <uptodate property="compiled" targetfile="${script}">
      <srcfiles dir="target/classes"/>
      <srcfiles dir="../core/target/classes"/>
    </uptodate>
  </target>

  <target name="script" depends="parts,check" unless="compiled">
    <java classname="hunch.web.build.PageCompiler" classpathref="maven.runtime.classpath" fork="true" failonerror="true">
      <jvmarg value="-XX:TieredStopAtLevel=1"/>
      <arg value="${script}"/>
    </java>
  </target>
</project>
