package hunch.app.desktop.lab;

import java.util.List;
import java.util.OptionalInt;
import java.util.ResourceBundle;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.util.converter.NumberStringConverter;

/** The chart and table of scores, which the lab and the statistics both include. */
public final class ScoresView {
    private final XYChart.Series<String, Number> happened = new XYChart.Series<>();
    private final XYChart.Series<String, Number> expected = new XYChart.Series<>();
    private final ReadOnlyObjectWrapper<OptionalInt> chosenScore = new ReadOnlyObjectWrapper<>(OptionalInt.empty());

    @FXML
    private ResourceBundle resources;

    @FXML
    private BarChart<String, Number> chart;

    @FXML
    private CategoryAxis scoreAxis;

    @FXML
    private NumberAxis countAxis;

    @FXML
    private TableView<ObjectProperty<ScoreRow>> table;

    @FXML
    private TableColumn<ObjectProperty<ScoreRow>, String> scoreColumn;

    @FXML
    private TableColumn<ObjectProperty<ScoreRow>, String> oddsColumn;

    @FXML
    private TableColumn<ObjectProperty<ScoreRow>, String> expectedColumn;

    @FXML
    private TableColumn<ObjectProperty<ScoreRow>, String> happenedColumn;

    @FXML
    void initialize() {
        chart.getData().setAll(List.of(happened, expected));
        column(scoreColumn, 0.17, row -> Integer.toString(row.score()));
        column(oddsColumn, 0.33, ScoreRow::odds);
        column(expectedColumn, 0.23, ScoreRow::expectedText);
        column(happenedColumn, 0.23, ScoreRow::happenedText);
        table.getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index ->
                        chosenScore.set(index.intValue() < 0 ? OptionalInt.empty() : OptionalInt.of(index.intValue())));
    }

    ObservableValue<OptionalInt> chosenScore() {
        return chosenScore.getReadOnlyProperty();
    }

    /** Updates in place where it can, so that a live run neither flickers nor loses the table's selection. */
    public void show(List<ScoreRow> rows) {
        if (rows.size() != table.getItems().size()) {
            table.getItems().setAll(rows.stream().map(SimpleObjectProperty::new).toList());
            happened.getData().clear();
            expected.getData().clear();
            scoreAxis
                    .getCategories()
                    .setAll(rows.stream()
                            // Padded, so that a crowded axis leaves labels out before they touch.
                            .map(row -> " " + row.score() + " ")
                            .toList());
            for (String score : scoreAxis.getCategories()) {
                happened.getData().add(new XYChart.Data<>(score, 0));
                expected.getData().add(new XYChart.Data<>(score, 0));
            }
            chart.setCategoryGap(60.0 / rows.size());
        }
        CountScale scale = CountScale.fitting(rows);
        for (ScoreRow row : rows) {
            table.getItems().get(row.score()).set(row);
            happened.getData().get(row.score()).setYValue(scale.height((double) row.happened()));
            expected.getData().get(row.score()).setYValue(scale.height(row.expected()));
        }
        scoreAxis.setLabel(resources.getString(scale.isLinear() ? "scores.matches" : "scores.axis"));
        countAxis.setUpperBound(scale.lines());
        countAxis.setTickLabelFormatter(new NumberStringConverter() {
            @Override
            public String toString(Number line) {
                return scale.label(line.intValue());
            }
        });
    }

    private void column(
            TableColumn<ObjectProperty<ScoreRow>, String> column, double share, Function<ScoreRow, String> text) {
        column.setCellValueFactory(cell -> cell.getValue().map(text));
        column.prefWidthProperty().bind(table.widthProperty().multiply(share));
        column.setSortable(false);
        column.setReorderable(false);
        column.setResizable(false);
    }
}
