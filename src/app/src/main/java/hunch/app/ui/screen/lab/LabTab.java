package hunch.app.ui.screen.lab;

/** One idea in the lab, which has a tab to itself. */
public interface LabTab {
    /** The name of the file in fxml/ that shows it. */
    String template();
}
