package hunch.app.desktop.stats;

import hunch.app.desktop.lab.ScoresView;
import hunch.app.desktop.widgets.Ui;
import hunch.app.play.RoundStats;
import java.util.Collections;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.util.StringConverter;
import javafx.util.converter.NumberStringConverter;
import org.jspecify.annotations.Nullable;

/** The statistics screen. */
public final class StatsView {
    private final StatsViewModel model;

    @FXML
    private Node empty;

    @FXML
    private Button firstGame;

    @FXML
    private Node content;

    @FXML
    private ComboBox<Sheet> sheets;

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
    private BarChart<String, Number> wins;

    @FXML
    private NumberAxis winAxis;

    @FXML
    private LineChart<Number, Number> trend;

    @FXML
    private NumberAxis roundAxis;

    @FXML
    private NumberAxis shareAxis;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Pane recent;

    @FXML
    private Node draws;

    @FXML
    private Label drawSummary;

    @FXML
    private ScoresView scoresController;

    public StatsView(StatsViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        sheets.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Sheet sheet) {
                return sheet == null ? "" : sheet.name();
            }

            @Override
            public Sheet fromString(String name) {
                return sheets.getValue();
            }
        });
        sheets.valueProperty().subscribe((was, sheet) -> show(sheet));
        labelBetween(shareAxis, 0, 100);
        labelBetween(roundAxis, 1, Integer.MAX_VALUE);
        Ui.bind(feedback, model.feedback());
        Ui.followFocus(scroller, recent);
        Ui.onAction(firstGame, model::playFirstGame);
        Ui.onAction(export, model::export);
        Ui.onAction(erase, model::erase);
        model.state().subscribe(state -> {
            Ui.show(state == StatsViewModel.State.EMPTY, empty, firstGame);
            Ui.show(state == StatsViewModel.State.READY, content, sheets);
            sheets.getItems().setAll(model.sheets());
            sheets.getSelectionModel().selectFirst();
            (empty.isVisible() ? firstGame : sheets).requestFocus();
        });
    }

    private void show(Sheet sheet) {
        Ui.show(sheet instanceof Sheet.OfRounds, rounds);
        Ui.show(sheet instanceof Sheet.OfDraws, draws);
        if (sheet instanceof Sheet.OfDraws lottery) {
            drawSummary.setText(lottery.summary());
            scoresController.show(lottery.rows());
        } else if (sheet instanceof Sheet.OfRounds record) {
            played.setText(record.played());
            won.setText(record.won());
            goodShare.setText(record.goodShare());
            showWins(record.winsByGuesses());
            showTrend(record.trend());
            recent.getChildren().setAll(record.recent().stream().map(this::line).toList());
        }
    }

    private void showWins(List<Integer> byGuesses) {
        var series = new XYChart.Series<String, Number>();
        for (int index = 0; index < byGuesses.size(); index++) {
            series.getData().add(new XYChart.Data<>(Integer.toString(index + 1), byGuesses.get(index)));
        }
        wins.setCategoryGap(80.0 / byGuesses.size());
        wins.getData().setAll(List.of(series));
        wholeSteps(winAxis, Collections.max(byGuesses), 3);
    }

    private void showTrend(List<RoundStats.TrendPoint> points) {
        var series = new XYChart.Series<Number, Number>();
        points.forEach(point -> series.getData().add(new XYChart.Data<>(point.round(), 100 * point.share())));
        trend.getData().setAll(List.of(series));
        wholeSteps(
                roundAxis, points.isEmpty() ? 1 : points.get(points.size() - 1).round() + 1, 5);
    }

    // The axes reach past their data, so that no point is cut by the edge, and those ends need no label.
    private static void labelBetween(NumberAxis axis, int least, int most) {
        axis.setTickLabelFormatter(new NumberStringConverter() {
            @Override
            public String toString(Number tick) {
                return tick.intValue() < least || tick.intValue() > most ? "" : super.toString(tick);
            }
        });
    }

    // An automatic axis would count rounds in halves.
    private static void wholeSteps(NumberAxis axis, int most, int steps) {
        double step = Math.max(1, Math.ceil((double) most / steps));
        double magnitude = Math.pow(10, Math.floor(Math.log10(step)));
        axis.setTickUnit(Math.ceil(step / magnitude) * magnitude);
        axis.setUpperBound(Math.max(1, Math.ceil(most / axis.getTickUnit())) * axis.getTickUnit());
    }

    private Node line(Sheet.Recent round) {
        return round.attempt().round().isOver()
                ? Ui.twoLineButton(round.outcome(), round.detail(), () -> model.review(round))
                : Ui.styled(Ui.twoLines(round.outcome(), round.detail()), "list-item");
    }
}
