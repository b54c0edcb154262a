import org.jspecify.annotations.NullMarked;

/** The window, the terminal and the command line. Exports nothing. */
@NullMarked
module hunch.app {
    requires hunch.core;
    requires info.picocli;
    requires java.sql;
    requires java.xml;
    requires javafx.controls;
    requires javafx.fxml;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires org.controlsfx.controls;
    requires org.xerial.sqlitejdbc;

    opens hunch.app to
            javafx.graphics;
    opens hunch.app.desktop.challenge to
            javafx.fxml;
    opens hunch.app.desktop.help to
            javafx.fxml;
    opens hunch.app.desktop.home to
            javafx.fxml;
    opens hunch.app.desktop.lab to
            javafx.fxml;
    opens hunch.app.desktop.lotto to
            javafx.fxml;
    opens hunch.app.desktop.match to
            javafx.fxml;
    opens hunch.app.desktop.review to
            javafx.fxml;
    opens hunch.app.desktop.round to
            javafx.fxml;
    opens hunch.app.desktop.rules to
            javafx.fxml;
    opens hunch.app.desktop.settings to
            javafx.fxml;
    opens hunch.app.desktop.shell to
            javafx.fxml;
    opens hunch.app.desktop.stats to
            javafx.fxml;
    opens hunch.app.desktop.widgets to
            javafx.fxml;
}
