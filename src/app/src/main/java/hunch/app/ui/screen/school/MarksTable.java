package hunch.app.ui.screen.school;

import hunch.app.ui.control.Nodes;
import hunch.app.ui.route.MarksPosition;
import hunch.core.challenge.HandIn;
import hunch.core.coach.Coach;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The sortable table of marks. Its order and its chosen row are kept in a {@link MarksPosition}. */
public final class MarksTable extends TableView<MarkRow> {
    private final ObjectProperty<List<MarkRow>> rows = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<MarksPosition> bookmark = new SimpleObjectProperty<>();
    private final IdentityHashMap<MarkRow, Integer> places = new IdentityHashMap<>();
    private final TableColumn<MarkRow, MarkRow> name =
            column("name", MarkRow::name, Comparator.comparing(row -> places.getOrDefault(row, 0)));
    private final TableColumn<MarkRow, MarkRow> won =
            column("won", MarkRow::won, Comparator.comparing(row -> row.mark().won()));
    private final TableColumn<MarkRow, MarkRow> skill = column(
            "skill", row -> row.skill() < 0 ? "" : String.valueOf(row.skill()), Comparator.comparing(MarkRow::skill));
    private final TableColumn<MarkRow, MarkRow> note = column(
            "note",
            MarkRow::note,
            Comparator.comparing((MarkRow row) -> row.note().isEmpty()).thenComparing(MarkRow::note));

    public MarksTable() {
        getColumns().setAll(List.of(name, won, skill, note));
        setColumnResizePolicy(UNCONSTRAINED_RESIZE_POLICY);
        // The rest is for the scroll bar.
        Map.of(name, 0.29, won, 0.135, skill, 0.175, note, 0.345)
                .forEach((column, share) ->
                        column.prefWidthProperty().bind(widthProperty().multiply(share)));
        rows.subscribe((was, now) -> refill());
        Nodes.once(bookmark, this::follow);
    }

    public ObjectProperty<List<MarkRow>> rowsProperty() {
        return rows;
    }

    public List<MarkRow> getRows() {
        return rows.get();
    }

    public ObjectProperty<MarksPosition> bookmarkProperty() {
        return bookmark;
    }

    public MarksPosition getBookmark() {
        return bookmark.get();
    }

    public String getHeadings() {
        return getColumns().stream().map(TableColumn::getText).collect(Collectors.joining("|"));
    }

    /** The four headings, with bars between them. */
    public void setHeadings(String headings) {
        Iterator<String> heading = List.of(headings.split("\\|")).iterator();
        getColumns().forEach(column -> column.setText(heading.next()));
    }

    private void follow(MarksPosition kept) {
        sortBy(kept.orderProperty().get());
        addEventFilter(
                KeyEvent.KEY_PRESSED, key -> sortByKey(key, kept.orderProperty().get()));
        setOnSort(sorting -> getSortOrder().stream()
                .findFirst()
                .ifPresent(first -> kept.orderProperty()
                        .set(new MarksPosition.Order(
                                getColumns().indexOf(first), first.getSortType() == TableColumn.SortType.DESCENDING))));
        getSelectionModel().selectedItemProperty().subscribe((was, row) -> {
            if (row != null) {
                kept.chosenProperty().set(Optional.of(row.mark().handIn()));
            }
        });
    }

    // JavaFX sorts only on a click.
    private void sortByKey(KeyEvent key, MarksPosition.Order now) {
        if (key.isAltDown()) {
            return;
        }
        switch (key.getCode()) {
            case LEFT -> sortBy(new MarksPosition.Order(Math.max(0, now.column() - 1), false));
            case RIGHT -> sortBy(new MarksPosition.Order(Math.min(getColumns().size() - 1, now.column() + 1), false));
            case SPACE -> sortBy(new MarksPosition.Order(now.column(), !now.descending()));
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void sortBy(MarksPosition.Order order) {
        TableColumn<MarkRow, ?> sorted = getColumns().get(order.column());
        sorted.setSortType(order.descending() ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
        getSortOrder().setAll(List.of(sorted));
    }

    private void refill() {
        Optional<HandIn> chosen = bookmark.get() == null
                ? Optional.empty()
                : getBookmark().chosenProperty().get();
        places.clear();
        getRows().forEach(row -> places.put(row, places.size()));
        getSelectionModel().clearSelection();
        getItems().setAll(getRows());
        sort();
        int index = Math.max(
                0,
                getItems().stream()
                        .map(row -> Optional.of(row.mark().handIn()))
                        .toList()
                        .indexOf(chosen));
        getSelectionModel().select(index);
        scrollTo(index);
    }

    private static TableColumn<MarkRow, MarkRow> column(
            String style, Function<MarkRow, String> text, Comparator<MarkRow> order) {
        var column = new TableColumn<MarkRow, MarkRow>();
        column.getStyleClass().add(style);
        column.setReorderable(false);
        column.setComparator(order);
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
        column.setCellFactory(owner -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable MarkRow row, boolean empty) {
                super.updateItem(row, empty);
                setText(row == null ? null : text.apply(row));
                Nodes.setState(this, "good", row != null && row.skill() >= Coach.GOOD_SKILL);
            }
        });
        return column;
    }
}
