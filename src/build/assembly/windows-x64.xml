<?xml version="1.0" encoding="UTF-8"?>
<!-- For Windows on x64, with an installed JDK. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>windows-x64-needs-jdk</id>
  <formats>
    <format>zip</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>kit.xml</componentDescriptor>
  </componentDescriptors>
  <files>
    <file>
      <source>backtrack.cmd</source>
      <lineEnding>crlf</lineEnding>
      <fileMode>0755</fileMode>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>target/javafx-others</directory>
      <outputDirectory>lib/javafx</outputDirectory>
      <includes>
        <include>*-${javafx.version}-win.jar</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
