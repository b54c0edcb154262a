package hunch.app.ui.screen.school;

import hunch.app.ui.control.Nodes;
import hunch.app.ui.control.StateLabel;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The three kinds of cell in a {@link MarkbookTable}. */
final class MarkbookCells {
    private static final int LONGEST_AT_FULL_SIZE = 22;

    private MarkbookCells() {}

    static final class Name extends TableCell<MarkbookGrid.Row, MarkbookGrid.Row> {
        @Override
        protected void updateItem(MarkbookGrid.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null ? null : row.name());
            Nodes.setState(this, "long", row != null && row.name().length() > LONGEST_AT_FULL_SIZE);
        }
    }

    static final class VerdictCell extends TableCell<MarkbookGrid.Row, MarkbookGrid.Row> {
        private final int column;
        private final VerdictLabel verdict = new VerdictLabel();

        VerdictCell(int column) {
            this.column = column;
            verdict.setId("cell");
            setOnMouseClicked(click -> {
                if (click.getButton() == MouseButton.PRIMARY && getItem() != null) {
                    getItem().cells().get(column).open().run();
                }
            });
        }

        @Override
        protected void updateItem(MarkbookGrid.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            if (row == null || column >= row.cells().size()) {
                setGraphic(null);
                return;
            }
            MarkbookGrid.Cell cell = row.cells().get(column);
            verdict.setText(cell.text());
            verdict.stateProperty().set(cell.state());
            setGraphic(verdict);
            setAccessibleText(row.name() + ": " + cell.text());
        }
    }

    static final class SoFar extends TableCell<MarkbookGrid.Row, MarkbookGrid.Row> {
        private final StateLabel change = Nodes.styled(new StateLabel(), "change");
        private final Label missing = Nodes.styled(new Label(), "comment");
        private final VBox lines = Nodes.styled(new VBox(change, missing), "lines");

        @Override
        protected void updateItem(MarkbookGrid.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : lines);
            if (row != null) {
                change.setText(row.soFar());
                change.stateProperty().set(row.change());
                missing.setText(row.missing());
                Nodes.show(!row.missing().isEmpty(), missing);
                setAccessibleText(row.name() + ": " + row.soFar() + " " + row.missing());
            }
        }
    }
}
