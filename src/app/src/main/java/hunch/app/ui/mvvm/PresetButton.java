package hunch.app.ui.mvvm;

import javafx.beans.value.ObservableValue;

/** A button that fills in a form, and is marked while the form holds what it stands for. See preset-button.fxml. */
public record PresetButton(String label, ObservableValue<Boolean> chosenProperty, Runnable fill) {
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
