package hunch.app.desktop.stats;

import hunch.app.desktop.lab.ScoresView;
import hunch.app.desktop.widgets.Ui;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** The statistics screen. */
public final class StatsView {
    private final StatsViewModel model;
    private final Function<ScoresView, Parent> scoresLoader;

    @FXML
    private Node empty;

    @FXML
    private Button firstGame;

    @FXML
    private Node content;

    @FXML
    private ChoiceBox<StatsViewModel.Choice> sheets;

    @FXML
    private Label feedback;

    @FXML
    private Button export;

    @FXML
    private Button erase;

    @FXML
    private Node rounds;

    @FXML
    private Label played;

    @FXML
    private Label won;

    @FXML
    private Label goodShare;

    @FXML
    private SmallChart wins;

    @FXML
    private SmallChart trend;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Pane recent;

    @FXML
    private VBox draws;

    @FXML
    private Label drawSummary;

    /** Lotto's chart and table are slow to make, so they are loaded only when chosen. */
    public StatsView(StatsViewModel model, Function<ScoresView, Parent> scoresLoader) {
        this.model = model;
        this.scoresLoader = scoresLoader;
    }

    @FXML
    void initialize() {
        model.choices().subscribe(choices -> {
            sheets.getItems().setAll(choices);
            sheets.getSelectionModel().selectFirst();
        });
        sheets.valueProperty().subscribe((was, choice) -> {
            if (was != null) {
                model.choose(choice);
            }
        });
        Ui.bind(feedback, model.feedback());
        Ui.scrollRows(scroller, recent);
        Ui.onAction(firstGame, model::playFirstGame);
        Ui.onAction(export, model::export);
        Ui.onAction(erase, model::erase);
        Ui.show(false, empty, content);
        model.sheet().subscribe(sheet -> sheet.ifPresent(this::show));
    }

    private void show(Sheet sheet) {
        Ui.show(sheet instanceof Sheet.Empty, empty);
        Ui.show(!empty.isVisible(), content);
        Ui.show(sheet instanceof Sheet.OfRounds, rounds);
        Ui.show(sheet instanceof Sheet.OfDraws, draws);
        (empty.isVisible() ? firstGame : sheets).requestFocus();
        if (sheet instanceof Sheet.OfDraws lottery) {
            var scores = new ScoresView();
            draws.getChildren().setAll(drawSummary, scoresLoader.apply(scores));
            drawSummary.setText(lottery.summary());
            scores.show(lottery.rows());
        } else if (sheet instanceof Sheet.OfRounds record) {
            played.setText(record.played());
            won.setText(record.won());
            goodShare.setText(record.goodShare());
            wins.show(record.wins());
            trend.show(record.trend());
            recent.getChildren().setAll(record.recent().stream().map(this::line).toList());
        }
    }

    private Node line(Sheet.Recent round) {
        return round.attempt().round().isOver()
                ? Ui.twoLineButton(round.outcome(), round.detail(), () -> model.review(round))
                : Ui.styled(Ui.twoLines(round.outcome(), round.detail()), "list-item");
    }
}
