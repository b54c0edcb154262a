import org.jspecify.annotations.NullMarked;

/** The window, the terminal and the command line. Exports nothing, and is open for FXML and picocli to look into. */
@NullMarked
open module hunch.app {
    requires hunch.core;
    requires info.picocli;
    requires jakarta.mail;
    requires java.desktop;
    requires java.logging;
    requires java.sql;
    requires java.xml;
    requires javafx.controls;
    requires javafx.fxml;
    requires org.apache.commons.compress;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires org.controlsfx.controls;
    requires org.dhatim.fastexcel;
    requires org.dhatim.fastexcel.reader;
    requires org.eclipse.angus.mail;
    requires org.jsoup;
    requires org.xerial.sqlitejdbc;
}
