<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules are about size, names and likely mistakes. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="320"/>
  </module>
  <!-- A table grows with the app, and splitting it would hide what there is. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="FileLength|MethodLength"/>
    <property name="files" value="Pages\.java$"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="CyclomaticComplexity">
      <property name="max" value="12"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodLength">
      <property name="max" value="50"/>
    </module>
    <module name="MethodName"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="ParameterName"/>
    <module name="RedundantModifier"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="RegexpSinglelineJava">
      <property name="format" value="Thread\.sleep|printStackTrace"/>
      <property name="message" value="Wait for a condition, and report problems in words."/>
    </module>
  </module>
</module>
