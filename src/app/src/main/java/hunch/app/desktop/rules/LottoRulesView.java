package hunch.app.desktop.rules;

import hunch.app.desktop.widgets.NumberField;
import hunch.app.desktop.widgets.Ui;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.controlsfx.control.ToggleSwitch;

/** The rules dialog of Lotto. */
public final class LottoRulesView {
    private final LottoRulesViewModel model;

    @FXML
    private Label heading;

    @FXML
    private Pane presets;

    @FXML
    private NumberField picks;

    @FXML
    private NumberField from;

    @FXML
    private NumberField to;

    @FXML
    private ToggleSwitch repeats;

    @FXML
    private Label feedback;

    @FXML
    private Button play;

    @FXML
    private Button save;

    @FXML
    private Button cancel;

    public LottoRulesView(LottoRulesViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        heading.setText(model.title());
        Forms.bind(model, presets, feedback, play, save, cancel);
        play.setText(model.playLabel());
        Ui.show(!model.isForLab(), save);
        picks.textProperty().bindBidirectional(model.picks());
        from.textProperty().bindBidirectional(model.from());
        to.textProperty().bindBidirectional(model.to());
        repeats.selectedProperty().bindBidirectional(model.repeats());
    }
}
