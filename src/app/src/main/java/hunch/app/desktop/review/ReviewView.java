package hunch.app.desktop.review;

import hunch.app.desktop.base.NextSteps;
import hunch.app.desktop.widgets.Ui;
import java.util.ResourceBundle;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The review screen. */
public final class ReviewView {
    private final ReviewViewModel model;

    @FXML
    private ResourceBundle resources;

    @FXML
    private Label heading;

    @FXML
    private Label opponent;

    @FXML
    private Label verdict;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Pane rows;

    @FXML
    private Button again;

    @FXML
    private Button copy;

    @FXML
    private Label code;

    @FXML
    private Node doubtKey;

    public ReviewView(ReviewViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        heading.setText(model.heading());
        opponent.setText(model.opponent());
        verdict.setText(model.verdict());
        code.setText(model.code());
        Ui.show(model.showsDoubt(), doubtKey);
        for (ReviewViewModel.Row row : model.rows()) {
            rows.getChildren().add(row(row, rows.getChildren().size()));
        }
        Ui.scrollRows(scroller, rows);
        NextSteps next = model.nextSteps();
        again.setText(next.againLabel());
        copy.textProperty().bind(next.copyLabel());
        Ui.onAction(again, next::again);
        Ui.onAction(copy, next::copy);
    }

    private Node row(ReviewViewModel.Row row, int turn) {
        var bar = new RangeBar(row.picture(), row.guess(), model.answer());
        HBox.setHgrow(bar, Priority.ALWAYS);
        var grade = Ui.styled(new Label(row.gradeName()), "grade");
        Ui.setState(grade, row.grade());
        var words = new VBox(
                Ui.styled(new Label(row.change()), "strong"), Ui.styled(new Label(row.comment()), "comment", "wraps"));
        var retry = Ui.styled(new Button(resources.getString("review.retry")), "small", "retry");
        retry.setAccessibleText(row.retryName());
        Ui.onAction(retry, () -> model.retry(turn));
        var line = Ui.styled(new HBox(bar, grade, Ui.styled(words, "step-words"), retry), "step");
        line.setMinHeight(Region.USE_PREF_SIZE);
        Ui.setState(line, "first", turn == 0);
        return line;
    }
}
