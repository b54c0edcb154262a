package hunch.app.desktop.lab;

/** One idea in the lab, which has a tab to itself. */
public interface Exhibit {
    /** The name of the file in fxml/ that shows it. */
    String template();
}
