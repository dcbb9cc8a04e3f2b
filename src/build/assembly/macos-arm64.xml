<?xml version="1.0" encoding="UTF-8"?>
<!-- For macOS on Apple silicon, with an installed JDK. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>macos-arm64-needs-jdk</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>kit.xml</componentDescriptor>
  </componentDescriptors>
  <files>
    <file>
      <source>backtrack</source>
      <lineEnding>lf</lineEnding>
      <fileMode>0755</fileMode>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>target/javafx-others</directory>
      <outputDirectory>lib/javafx</outputDirectory>
      <includes>
        <include>*-${javafx.version}-mac-aarch64.jar</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
