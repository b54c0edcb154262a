package hunch.app.ui.screen.lab;

import hunch.app.ui.control.Nodes;
import hunch.app.ui.control.Scroller;
import hunch.app.ui.screen.lab.ScoreRows.Heading;
import hunch.app.ui.screen.lab.ScoreRows.Row;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Draws {@link ScoreRows}. It fills the height that it gets, and scrolls only if its rows cannot fit. */
public final class ScoreTable extends StackPane {

    private static final int MOST_ROOMY_ROWS = 14;

    private final ObjectProperty<@Nullable ScoreRows> rows = new SimpleObjectProperty<>();
    private final VBox lines = Nodes.styled(new VBox(), "score-lines");
    private final TickLabels scale = new TickLabels(Orientation.HORIZONTAL);

    public ScoreTable() {
        Nodes.styled(this, "score-table");
        getStylesheets().add(Nodes.sheet("scores"));
        var scroller = new Scroller();
        scroller.setContent(lines);
        scroller.setFitToHeight(true);
        scroller.setMinHeight(0);
        scroller.focusTraversableProperty().bind(lines.heightProperty().greaterThan(heightProperty()));
        getChildren().add(scroller);
        rows.subscribe(this::show);
    }

    public ObjectProperty<@Nullable ScoreRows> rowsProperty() {
        return rows;
    }

    public @Nullable ScoreRows getRows() {
        return rows.get();
    }

    // In place where it can, so that a live run makes no nodes and keeps its scrolling.
    private void show(@Nullable ScoreRows was, @Nullable ScoreRows now) {
        if (now == null) {
            lines.getChildren().clear();
            return;
        }
        if (was == null || !shape(was).equals(shape(now))) {
            build(now);
        }
        scale.show(now.ticks());
        line(0).fill(now.corner(), now.headings().stream().map(Heading::text).toList());
        for (int index = 0; index < now.rows().size(); index++) {
            Row row = now.rows().get(index);
            line(index + 1).fill(row.label(), row.cells());
            ((RowBars) line(index + 1).picture).show(row.bars(), row.mark(), now.ticks());
        }
    }

    private static List<?> shape(ScoreRows table) {
        return List.of(
                table.rows().size(),
                table.labelWidth(),
                table.headings().stream()
                        .map(heading -> List.of(heading.sign(), heading.width()))
                        .toList());
    }

    private Line line(int index) {
        return (Line) lines.getChildren().get(index);
    }

    private void build(ScoreRows table) {
        Line top = Nodes.styled(new Line(table, scale), "top");
        for (int column = 0; column < table.headings().size(); column++) {
            ScoreRows.Sign kind = table.headings().get(column).sign();
            if (kind != ScoreRows.Sign.NONE) {
                Region sign = Nodes.styled(new Region(), "sign");
                Nodes.setState(sign, kind);
                top.cells.get(column).setGraphic(sign);
            }
        }
        lines.getChildren().setAll(top);
        for (int index = 0; index < table.rows().size(); index++) {
            var line = new Line(table, new RowBars());
            Nodes.setState(line, "striped", index % 2 == 0);
            VBox.setVgrow(line, Priority.ALWAYS);
            lines.getChildren().add(line);
        }
        Nodes.setState(lines, "dense", table.rows().size() > MOST_ROOMY_ROWS);
    }

    /** A label, a picture in the room that is left, and cells of fixed shares: figures that change move nothing. */
    private static final class Line extends Region {
        private final List<Heading> headings;
        private final int labelWidth;
        private final Label label = Nodes.styled(new Label(), "score");
        private final Region picture;
        private final List<Label> cells;

        Line(ScoreRows table, Region picture) {
            headings = table.headings();
            labelWidth = table.labelWidth();
            this.picture = picture;
            cells = headings.stream()
                    .map(heading -> Nodes.styled(new Label(), "figure"))
                    .toList();
            Nodes.styled(this, "score-line");
            getChildren().addAll(label, picture);
            getChildren().addAll(cells);
        }

        void fill(String name, List<String> figures) {
            label.setText(name);
            IntStream.range(0, cells.size()).forEach(column -> cells.get(column).setText(figures.get(column)));
        }

        @Override
        protected void layoutChildren() {
            double unit = (getWidth() - snappedLeftInset() - snappedRightInset()) / 100;
            int free = 100
                    - labelWidth
                    - headings.stream().mapToInt(Heading::width).sum();
            double left = place(label, snappedLeftInset(), labelWidth * unit);
            left = place(picture, left, free * unit);
            for (int column = 0; column < cells.size(); column++) {
                left = place(cells.get(column), left, headings.get(column).width() * unit);
            }
        }

        private double place(Node node, double left, double width) {
            node.resizeRelocate(snapPositionX(left), 0, snapSizeX(width), getHeight());
            return left + width;
        }
    }
}
