package hunch.app.desktop.round;

import hunch.app.desktop.base.NextSteps;
import hunch.app.desktop.widgets.Tile;
import hunch.app.desktop.widgets.Ui;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** The win or loss dialog. */
public final class ResultView {
    private final ResultViewModel model;

    @FXML
    private Tile answer;

    @FXML
    private Label heading;

    @FXML
    private Label message;

    @FXML
    private Label confession;

    @FXML
    private Label matchScore;

    @FXML
    private Button again;

    @FXML
    private Button review;

    @FXML
    private Button copy;

    @FXML
    private Button home;

    public ResultView(ResultViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        answer.setText(model.answer());
        Ui.setState(answer, model.mark());
        heading.setText(model.title());
        message.setText(model.message());
        confession.setText(model.confession());
        Ui.show(!model.confession().isEmpty(), confession);
        matchScore.setText(model.matchScore());
        Ui.show(!model.matchScore().isEmpty(), matchScore);

        NextSteps next = model.nextSteps();
        again.setText(next.againLabel());
        copy.textProperty().bind(next.copyLabel());
        Ui.onAction(again, next::again);
        Ui.onAction(review, next::review);
        Ui.onAction(copy, next::copy);
        Ui.onAction(home, next::home);
    }
}
