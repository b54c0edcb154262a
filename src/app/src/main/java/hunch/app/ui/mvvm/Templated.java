package hunch.app.ui.mvvm;

/** A model that names its own FXML file, for a place that shows several kinds in turn. */
public interface Templated {
    String template();
}
