package hunch.app.desktop.challenge;

import hunch.app.desktop.widgets.Motion;
import hunch.app.desktop.widgets.Ui;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;

/** The dialog for another day's challenge. */
public final class DaysView {
    private final DaysViewModel model;
    private final Motion motion;

    @FXML
    private GridPane days;

    @FXML
    private TextField entry;

    @FXML
    private Label feedback;

    @FXML
    private Button play;

    @FXML
    private Button cancel;

    public DaysView(DaysViewModel model, Motion motion) {
        this.model = model;
        this.motion = motion;
    }

    @FXML
    void initialize() {
        for (DaysViewModel.Day day : model.days()) {
            int index = days.getChildren().size();
            days.add(Ui.twoLineButton(day.name(), day.detail(), () -> model.play(day.date())), index % 2, index / 2);
        }
        entry.textProperty().bindBidirectional(model.entry());
        Ui.bind(feedback, model.feedback(), entry, motion);
        Ui.onAction(play, model::play);
        Ui.onAction(cancel, model::dismiss);
    }
}
