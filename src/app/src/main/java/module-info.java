import org.jspecify.annotations.NullMarked;

/** The window, the terminal and the command line. Exports nothing, and is open for FXML and picocli to look into. */
@NullMarked
open module hunch.app {
    requires hunch.core;
    requires info.picocli;
    requires java.desktop;
    requires java.logging;
    requires java.sql;
    requires java.xml;
    requires javafx.controls;
    requires javafx.fxml;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires org.controlsfx.controls;
    requires org.xerial.sqlitejdbc;
}
