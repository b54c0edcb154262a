package hunch.app.desktop.base;

import javafx.beans.value.ObservableValue;

/** A button that fills in a form, and is marked while the form holds what it stands for. See shortcut.fxml. */
public record Shortcut(String label, ObservableValue<Boolean> chosenProperty, Runnable fill) {
    public String getLabel() {
        return label;
    }

    public boolean isChosen() {
        return chosenProperty.getValue();
    }

    public void choose() {
        fill.run();
    }
}
