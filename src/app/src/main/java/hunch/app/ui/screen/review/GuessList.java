package hunch.app.ui.screen.review;

import hunch.app.ui.control.Nodes;
import hunch.app.ui.control.StateLabel;
import hunch.app.ui.mvvm.Choice;
import javafx.beans.NamedArg;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Review's list: the whole round, and then each guess. */
public final class GuessList extends ListView<ReviewPage> {
    public GuessList(@NamedArg("choice") Choice<ReviewPage> choice) {
        super(FXCollections.observableArrayList(choice.options()));
        getStyleClass().add("guess-list");
        setCellFactory(list -> new Line(choice));
        choice.valueProperty().subscribe(page -> getSelectionModel().select(page));
        // A click with Ctrl held chooses nothing, and the explanation then stays as it was.
        getSelectionModel().selectedItemProperty().subscribe((was, now) -> choice.setValue(now == null ? was : now));
    }

    private static final class Line extends ListCell<ReviewPage> {
        private final Choice<ReviewPage> choice;
        private final Label guess = Nodes.styled(new Label(), "strong", "value");
        private final Label answer = Nodes.styled(new Label(), "comment");
        private final StateLabel badge = Nodes.styled(new StateLabel(), "badge");
        private final Label lie = Nodes.styled(new Label(), "badge", "lie");
        private final VBox content;

        Line(Choice<ReviewPage> choice) {
            this.choice = choice;
            content = new VBox(spread(guess, lie), spread(answer, badge));
            // A line that asked for its full width would make the list scroll sideways.
            setPrefWidth(0);
        }

        private static HBox spread(Label left, Label right) {
            left.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(left, Priority.ALWAYS);
            right.setMinWidth(USE_PREF_SIZE);
            var line = new HBox(left, right);
            line.setAlignment(Pos.CENTER_LEFT);
            return line;
        }

        @Override
        protected void updateItem(@Nullable ReviewPage page, boolean empty) {
            super.updateItem(page, empty);
            setAccessibleText(page == null ? null : choice.label(page));
            setText(page instanceof RoundSummary summary ? summary.getName() : null);
            setGraphic(page instanceof GuessReview ? content : null);
            if (page instanceof GuessReview item) {
                guess.setText(item.getGuess());
                lie.setText(item.getLie());
                answer.setText(item.getAnswer());
                badge.setText(item.getBadgeName());
                badge.stateProperty().set(item.getBadge());
            }
        }
    }
}
