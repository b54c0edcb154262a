package hunch.app.ui.screen.school;

import hunch.app.messages.Messages;
import hunch.app.ui.control.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Draws a {@link MarkbookGrid}. The names stay in view, beside as many assignments as fit. */
public final class MarkbookTable extends VBox {
    private static final double NAME_EMS = 11.5;
    private static final double ASSIGNMENT_EMS = 6.7;
    private static final double WIDEST_ASSIGNMENT_EMS = 11;
    private static final double SO_FAR_EMS = 9.5;
    private static final double SCROLL_BAR_EMS = 1.2;

    private final ObjectProperty<MarkbookGrid> grid = new SimpleObjectProperty<>();
    private final TableView<MarkbookGrid.Row> table = new TableView<>();
    private final Label footerTitle = Nodes.styled(new Label(), "footer-title");
    private final HBox footer = Nodes.styled(new HBox(footerTitle), "footer");
    private final Button earlier = pageButton("earlier", -1);
    private final Button later = pageButton("later", 1);
    private int first;
    private int shown;

    public MarkbookTable() {
        Nodes.styled(this, "card", "markbook-table");
        getChildren().addAll(table, footer);
        setVgrow(table, Priority.ALWAYS);
        table.setId("table");
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        table.widthProperty().subscribe((was, now) -> fit());
        footerTitle.fontProperty().subscribe((was, now) -> fit());
        grid.subscribe((was, now) -> fill(now));
    }

    public ObjectProperty<MarkbookGrid> gridProperty() {
        return grid;
    }

    public MarkbookGrid getGrid() {
        return grid.get();
    }

    private void fill(MarkbookGrid now) {
        Messages messages = now.messages();
        table.setAccessibleText(messages.text("marks.title"));
        table.setAccessibleHelp(messages.text("markbook.keys"));
        table.setPlaceholder(Nodes.styled(new Label(messages.text("marks.emptyLine")), "muted", "wraps"));
        earlier.setAccessibleText(messages.text("markbook.earlier"));
        later.setAccessibleText(messages.text("markbook.later"));
        footerTitle.setText(messages.text("markbook.understand"));
        refill();
    }

    private void fit() {
        if (grid.get() != null && fitting() != shown) {
            refill();
        } else {
            sizeColumns();
        }
    }

    private int fitting() {
        double room = table.getWidth() / footerTitle.getFont().getSize() - SCROLL_BAR_EMS - NAME_EMS - SO_FAR_EMS;
        return Math.min(getGrid().columns().size(), Math.max(1, (int) (room / ASSIGNMENT_EMS)));
    }

    // The cursor keeps its place and does not follow its pupil, which would give a hidden name away.
    private void refill() {
        if (table.getWidth() == 0) {
            return;
        }
        boolean fresh = shown == 0 || table.getItems().isEmpty();
        int columns = getGrid().columns().size();
        int row =
                Math.max(0, fresh ? getGrid().firstRow() : table.getFocusModel().getFocusedIndex());
        int column = Math.min(columns - 1, fresh ? getGrid().firstColumn() : cursorColumn());
        int start = fresh ? column : first;
        shown = fitting();
        table.getItems().setAll(getGrid().rows());
        showFrom(Math.max(start, column + 1 - shown), row, column);
        if (fresh) {
            table.scrollTo(Math.max(0, row - 2));
        }
    }

    /** Shows the assignments from one on, with the cursor as near as it can be to a cell. */
    private void showFrom(int start, int row, int column) {
        first = Math.max(0, Math.min(start, getGrid().columns().size() - shown));
        var columns = new ArrayList<>(List.of(column("name", nameHeading(), MarkbookCells.Name::new)));
        footer.getChildren().setAll(footerTitle);
        IntStream.range(first, first + shown).forEach(index -> {
            MarkbookGrid.Column assignment = getGrid().columns().get(index);
            columns.add(column("assignment", heading(assignment), () -> new MarkbookCells.VerdictCell(index)));
            footer.getChildren().add(Nodes.styled(new Label(assignment.understand()), "total"));
        });
        columns.add(column("so-far", new Label(getGrid().messages().text("markbook.soFar")), MarkbookCells.SoFar::new));
        table.getSelectionModel().clearSelection();
        table.getColumns().setAll(columns);
        sizeColumns();
        if (shown > 0 && row < table.getItems().size()) {
            table.getSelectionModel().select(row, columns.get(1 + Math.max(0, Math.min(shown - 1, column - first))));
        }
    }

    private void sizeColumns() {
        double em = footerTitle.getFont().getSize();
        double room = table.getWidth() - (SCROLL_BAR_EMS + NAME_EMS + SO_FAR_EMS) * em;
        double assignment = Math.floor(Math.min(WIDEST_ASSIGNMENT_EMS * em, room / Math.max(1, shown)));
        double spare = (room - shown * assignment) / 2;
        for (int index = 0; index < table.getColumns().size(); index++) {
            double width = index == 0 || index > shown
                    ? Math.floor((index == 0 ? NAME_EMS : SO_FAR_EMS) * em + spare)
                    : assignment;
            table.getColumns().get(index).setPrefWidth(width);
            if (index <= shown) {
                ((Label) footer.getChildren().get(index)).setPrefWidth(width);
            }
        }
    }

    private Node nameHeading() {
        var title = new Label(getGrid().messages().text("markbook.pupil"));
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        earlier.setDisable(first == 0);
        later.setDisable(first + shown == getGrid().columns().size());
        Nodes.show(shown < getGrid().columns().size(), earlier, later);
        return Nodes.styled(new HBox(title, earlier, later), "row");
    }

    private static Node heading(MarkbookGrid.Column assignment) {
        var lines = Nodes.styled(
                new VBox(
                        Nodes.styled(new Label(assignment.title()), "title"),
                        Nodes.styled(new Label(assignment.handedIn()), "comment")),
                "centred");
        var button = Nodes.styled(new Button(null, lines), "quiet", "column-heading");
        button.setAccessibleText(assignment.title() + ", " + assignment.handedIn());
        button.setId("assignment");
        button.setTooltip(new Tooltip(assignment.title()));
        button.setOnAction(event -> assignment.open().run());
        return button;
    }

    private Button pageButton(String name, int direction) {
        var button = Nodes.styled(
                new Button(null, Nodes.styled(new Region(), "icon", "back")), "small", "every-click", name);
        button.setId(name);
        button.setOnAction(event -> {
            showFrom(
                    first + direction * shown,
                    Math.max(0, table.getFocusModel().getFocusedIndex()),
                    cursorColumn() + direction * shown);
            table.requestFocus();
        });
        return button;
    }

    private void press(KeyEvent key) {
        int row = table.getFocusModel().getFocusedIndex();
        if (!table.isFocused() || key.isAltDown() || row < 0 || shown == 0) {
            return;
        }
        switch (key.getCode()) {
            case LEFT -> moveTo(row, cursorColumn() - 1);
            case RIGHT -> moveTo(row, cursorColumn() + 1);
            case ENTER, SPACE ->
                table.getItems().get(row).cells().get(cursorColumn()).open().run();
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void moveTo(int row, int column) {
        if (column >= first && column < first + shown) {
            table.getSelectionModel().clearAndSelect(row, table.getColumns().get(1 + column - first));
        } else {
            showFrom(column < first ? first - 1 : first + 1, row, column);
        }
    }

    private int cursorColumn() {
        TablePosition<?, ?> cell = table.getFocusModel().getFocusedCell();
        return first + Math.max(0, Math.min(shown - 1, cell.getColumn() - 1));
    }

    private static TableColumn<MarkbookGrid.Row, MarkbookGrid.Row> column(
            String style, Node heading, Supplier<TableCell<MarkbookGrid.Row, MarkbookGrid.Row>> cell) {
        var column = new TableColumn<MarkbookGrid.Row, MarkbookGrid.Row>();
        column.getStyleClass().add(style);
        column.setGraphic(heading);
        column.setSortable(false);
        column.setReorderable(false);
        column.setResizable(false);
        column.setCellValueFactory(data -> new ReadOnlyObjectWrapper<>(data.getValue()));
        column.setCellFactory(owner -> cell.get());
        return column;
    }
}
