<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by `mvn -Pinstaller package`. Leaves the portable folder and this platform's installer in ${dist}. -->
<project name="installer" default="installer">
  <condition property="platform" value="windows"><os family="windows"/></condition>
  <condition property="platform" value="mac"><os family="mac"/></condition>
  <property name="platform" value="linux"/>
  <property file="${platform}/platform.properties"/>
  <condition property="cpu" value="aarch64" else="x86_64"><os arch="aarch64"/></condition>
  <property name="runtime" location="${work}/runtime"/>

  <target name="runtime">
    <delete dir="${work}"/>
    <delete dir="${dist}"/>
    <copy todir="${work}/jars" flatten="true">
      <restrict>
        <path refid="maven.runtime.classpath"/>
        <name name="*.jar"/>
      </restrict>
    </copy>
    <!-- jlink takes only real modules, and fastexcel's zip library is none. -->
    <pathconvert property="opczip"><fileset dir="${work}/jars" includes="opczip-*.jar"/></pathconvert>
    <echo file="${work}/opczip/module-info.java">module opczip { exports com.github.rzymek.opczip; }</echo>
    <exec executable="${java.home}/bin/javac" failonerror="true">
      <arg value="--patch-module=opczip=${opczip}"/>
      <arg file="${work}/opczip/module-info.java"/>
    </exec>
    <zip destfile="${opczip}" update="true" basedir="${work}/opczip" includes="module-info.class"/>
    <loadfile property="flags" srcFile="jvm.options">
      <filterchain>
        <striplinecomments><comment value="#"/></striplinecomments>
        <tokenfilter delimOutput=" "/>
      </filterchain>
    </loadfile>
    <pathconvert property="translations" pathsep="|">
      <fileset dir="../app/src/main/resources/hunch/app/messages" includes="*/common.properties"/>
      <regexpmapper from="([a-z]+).common\.properties$" to="\1"/>
    </pathconvert>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg value="--module-path=${work}/jars"/>
      <arg value="--add-modules=hunch.app,jdk.localedata,jdk.charsets,jdk.accessibility"/>
      <arg value="--add-options=${flags} --enable-native-access=javafx.graphics,org.xerial.sqlitejdbc"/>
      <arg line="--strip-debug --no-header-files --no-man-pages"/>
      <!-- Every locale keeps its numbers and dates. Hunch names no zone or currency, and languages only in its own. -->
      <arg value="--exclude-resources=**.so,**.dll,**.dylib,regex:/jdk.localedata/.*/(TimeZoneNames_|CurrencyNames_|LocaleNames_(?!(${translations})\b)).*"/>
      <!-- AWT's graphics, which JavaFX never loads. They would tie the .deb to more packages. -->
      <arg value="--exclude-files=**/libawt*.so,**/libjawt.so,**/libsplashscreen.so,**/libjavajpeg.so,**/liblcms.so,**/libfontmanager.so,**/libmlib_image.so"/>
      <arg value="--output=${runtime}"/>
    </exec>
    <!-- Left among the resources, native libraries would be unpacked at each start, where that may be forbidden. -->
    <unzip dest="${runtime}/${library.folder}">
      <fileset dir="${work}/jars" includes="javafx-graphics-*.jar"/>
      <patternset includes="*.so *.dll *.dylib"/>
    </unzip>
    <unzip dest="${work}/input">
      <fileset dir="${work}/jars" includes="sqlite-*.jar"/>
      <patternset includes="org/sqlite/native/${sqlite.folder}/${cpu}/*"/>
      <flattenmapper/>
    </unzip>
    <!-- JavaFX would copy a typeface inside the runtime to a temporary folder, which a locked-down PC may lack. -->
    <unzip dest="${work}/input">
      <fileset dir="${work}/jars" includes="hunch-app-*.jar"/>
      <patternset includes="fonts/*.otf"/>
      <flattenmapper/>
    </unzip>
    <!-- A static class-data archive survives being moved and installed. `src/bench/run train` makes its list. -->
    <exec executable="${runtime}/bin/java" failonerror="true">
      <arg line="-Xshare:dump -Xlog:disable -XX:SharedClassListFile=classes.txt --add-modules=hunch.app"/>
    </exec>
  </target>

  <target name="portable" depends="runtime">
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --module hunch.app/hunch.app.Main --vendor Hunch"/>
      <arg line="--name ${app.name} --app-version ${version} --icon ${icon} ${image.options}"/>
      <arg value="--java-options"/>
      <arg value="-Dorg.sqlite.lib.path=$APPDIR"/>
      <arg value="--java-options"/>
      <arg value="-Dhunch.fonts=$APPDIR"/>
      <arg value="--description"/>
      <arg value="${summary}"/>
      <arg value="--runtime-image"/>
      <arg file="${runtime}"/>
      <arg value="--input"/>
      <arg file="${work}/input"/>
      <arg value="--dest"/>
      <arg file="${dist}"/>
    </exec>
    <copy file="${notices}" todir="${dist}/${notices.folder}"/>
  </target>

  <target name="linux-launcher" depends="portable" if="${linux}">
    <copy file="linux/hunch" todir="${dist}/hunch/bin" overwrite="true"/>
    <chmod file="${dist}/hunch/bin/hunch" perm="755"/>
    <delete file="${dist}/hunch/lib/libapplauncher.so"/>
  </target>

  <target name="deb" if="${linux}" unless="portable">
    <exec executable="${basedir}/linux/make-deb" failonerror="true">
      <arg file="${dist}"/>
      <arg file="${work}/deb"/>
      <arg value="${version}"/>
      <arg value="${summary}"/>
    </exec>
  </target>

  <target name="msi-or-dmg" if="installer.options" unless="portable">
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--name ${app.name} --app-version ${version} --vendor Hunch ${installer.options}"/>
      <arg value="--description"/>
      <arg value="${summary}"/>
      <arg value="--app-image"/>
      <arg file="${dist}/${image.folder}"/>
      <arg value="--dest"/>
      <arg file="${dist}"/>
    </exec>
  </target>

  <!-- -Dportable leaves out the last two, which take most of the time and, on Windows, WiX. -->
  <target name="installer" depends="linux-launcher,deb,msi-or-dmg"/>
</project>
