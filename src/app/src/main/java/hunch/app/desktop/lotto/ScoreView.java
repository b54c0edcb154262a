package hunch.app.desktop.lotto;

import hunch.app.desktop.widgets.Ball;
import hunch.app.desktop.widgets.FitGrid;
import hunch.app.desktop.widgets.Ui;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** The Lotto score dialog. */
public final class ScoreView {
    private final ScoreViewModel model;

    @FXML
    private FitGrid balls;

    @FXML
    private Label heading;

    @FXML
    private Label howUsual;

    @FXML
    private Button again;

    @FXML
    private Button lab;

    @FXML
    private Button home;

    public ScoreView(ScoreViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        for (int number : model.balls()) {
            var ball = new Ball(number);
            ball.setMatched(model.isMatch(number));
            balls.getChildren().add(ball);
        }
        Ui.setState(balls, "many", model.balls().size() > 8);
        heading.setText(model.title());
        howUsual.setText(model.howUsual());
        Ui.onAction(again, model::playAgain);
        Ui.onAction(lab, model::openLab);
        Ui.onAction(home, model::home);
    }
}
