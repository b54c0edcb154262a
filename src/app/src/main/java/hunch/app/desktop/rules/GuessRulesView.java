package hunch.app.desktop.rules;

import hunch.app.desktop.widgets.NumberField;
import hunch.app.desktop.widgets.Ui;
import hunch.core.guess.Host;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;

/** The rules dialog of Number and Letter. */
public final class GuessRulesView {
    private final GuessRulesViewModel model;

    @FXML
    private Label heading;

    @FXML
    private Pane presets;

    @FXML
    private NumberField from;

    @FXML
    private NumberField to;

    @FXML
    private NumberField guesses;

    @FXML
    private SegmentedButton hosts;

    @FXML
    private Label aboutHost;

    @FXML
    private Label feedback;

    @FXML
    private Button makeCode;

    @FXML
    private Label code;

    @FXML
    private Button play;

    @FXML
    private Button save;

    @FXML
    private Button cancel;

    public GuessRulesView(GuessRulesViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        heading.setText(model.title());
        Forms.bind(model, presets, feedback, play, save, cancel);
        Ui.show(model.hasRange(), from, to);
        from.textProperty().bindBidirectional(model.from());
        to.textProperty().bindBidirectional(model.to());
        guesses.textProperty().bindBidirectional(model.guesses());
        Ui.bind(hosts, List.of(Host.values()), model::hostName, model.host());
        aboutHost.textProperty().bind(model.aboutHost());
        makeCode.disableProperty().bind(play.disableProperty());
        Ui.onAction(makeCode, model::makeCode);
        code.textProperty().bind(model.code());
    }
}
