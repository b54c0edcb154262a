package hunch.app.desktop.lab;

import hunch.app.desktop.controls.Ui;
import java.util.List;
import java.util.OptionalInt;
import java.util.ResourceBundle;
import java.util.function.Function;
import javafx.beans.NamedArg;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.converter.NumberStringConverter;

/** The chart and table of scores, which the lab and the statistics both include. */
public final class ScoresView extends HBox {
    private final XYChart.Series<String, Number> happened = new XYChart.Series<>();
    private final XYChart.Series<String, Number> expected = new XYChart.Series<>();
    private final ResourceBundle resources;
    private final CategoryAxis scoreAxis = new CategoryAxis();
    private final NumberAxis countAxis = new NumberAxis(0, 1, 1);
    private final BarChart<String, Number> chart = new BarChart<>(scoreAxis, countAxis);
    private final TableView<ObjectProperty<ScoreRow>> table = new TableView<>();

    public ScoresView(@NamedArg("model") ScoresViewModel model, @NamedArg("resources") ResourceBundle resources) {
        this.resources = resources;
        Ui.styled(this, "scores");
        setHgrow(chart, Priority.ALWAYS);
        getChildren().addAll(chart, table);
        scoreAxis.setAutoRanging(false);
        chart.setAnimated(false);
        chart.setBarGap(1);
        table.setAccessibleText(resources.getString("scores.chart"));
        chart.getData().setAll(List.of(happened, expected));
        model.rows().subscribe(this::show);
        column("scores.matches", 0.17, row -> Integer.toString(row.score()));
        column("scores.odds", 0.33, ScoreRow::odds);
        column("scores.expected", 0.23, ScoreRow::expectedText);
        column("scores.happened", 0.23, ScoreRow::happenedText);
        table.getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index -> model.chosen()
                        .set(index.intValue() < 0 ? OptionalInt.empty() : OptionalInt.of(index.intValue())));
    }

    /** Updates in place where it can, so that a live run neither flickers nor loses the table's selection. */
    private void show(List<ScoreRow> rows) {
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

    private void column(String key, double share, Function<ScoreRow, String> text) {
        var column = new TableColumn<ObjectProperty<ScoreRow>, String>(resources.getString(key));
        table.getColumns().add(column);
        column.setCellValueFactory(cell -> cell.getValue().map(text));
        column.prefWidthProperty().bind(table.widthProperty().multiply(share));
        column.setSortable(false);
        column.setReorderable(false);
        column.setResizable(false);
    }
}
