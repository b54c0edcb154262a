package hunch.app.desktop.settings;

import hunch.app.desktop.base.Preferences;
import hunch.app.desktop.widgets.Ui;
import hunch.app.model.Theme;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;

/** The settings dialog. */
public final class SettingsView {
    private final SettingsViewModel model;

    @FXML
    private SegmentedButton themes;

    @FXML
    private ToggleSwitch reducedMotion;

    @FXML
    private ToggleSwitch coach;

    @FXML
    private Button close;

    public SettingsView(SettingsViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Preferences preferences = model.preferences();
        Ui.bind(themes, List.of(Theme.values()), model::name, preferences.theme());
        reducedMotion.selectedProperty().bindBidirectional(preferences.reducedMotion());
        coach.selectedProperty().bindBidirectional(preferences.coach());
        Ui.onAction(close, model::dismiss);
    }
}
