package hunch.app.desktop.challenge;

import hunch.app.desktop.widgets.Motion;
import hunch.app.desktop.widgets.Ui;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** The dialog for a code. */
public final class CodeView {
    private final CodeViewModel model;
    private final Motion motion;

    @FXML
    private TextField entry;

    @FXML
    private Label feedback;

    @FXML
    private Button play;

    @FXML
    private Button cancel;

    public CodeView(CodeViewModel model, Motion motion) {
        this.model = model;
        this.motion = motion;
    }

    @FXML
    void initialize() {
        entry.textProperty().bindBidirectional(model.entry());
        Ui.bind(feedback, model.feedback(), entry, motion);
        Ui.onAction(play, model::play);
        Ui.onAction(cancel, model::dismiss);
    }
}
