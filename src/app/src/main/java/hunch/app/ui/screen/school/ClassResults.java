package hunch.app.ui.screen.school;

import hunch.app.model.Setting;
import hunch.app.service.games.Games;
import hunch.app.service.school.Marks;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.MarksPosition;
import hunch.core.challenge.HandIn;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The table, the charts and the list of who needs help, with or without the pupils' names. */
public final class ClassResults {
    public static final Setting<Boolean> HIDE_NAMES = Setting.flag("hideNames", false);

    private final ViewContext context;
    private final Games games;
    private final Flag hidden;
    private final MarksPosition bookmark;
    private final ObjectProperty<Marks> marks = new SimpleObjectProperty<>(new Marks(List.of()));
    private final ObjectBinding<ClassSummary> picture;
    private final ObjectBinding<List<RoundLink>> rounds;

    public ClassResults(ViewContext context, Games games, Flag hidden, MarksPosition bookmark) {
        this.context = context;
        this.games = games;
        this.hidden = hidden;
        this.bookmark = bookmark;
        picture = Bindings.createObjectBinding(
                () -> new ClassSummary(context.messages(), marks.get(), hidden.isOn()), marks, hidden.onProperty());
        rounds = Bindings.createObjectBinding(this::chosenRounds, bookmark.chosenProperty(), picture);
    }

    void show(Marks now) {
        marks.set(now);
    }

    public Flag getHidden() {
        return hidden;
    }

    public MarksPosition getBookmark() {
        return bookmark;
    }

    public ObservableValue<ClassSummary> pictureProperty() {
        return picture;
    }

    public ClassSummary getPicture() {
        return picture.get();
    }

    public ObservableValue<List<RoundLink>> roundsProperty() {
        return rounds;
    }

    /** The rounds of the pupil who is chosen in the table. */
    public List<RoundLink> getRounds() {
        return rounds.get();
    }

    private List<RoundLink> chosenRounds() {
        Optional<HandIn> chosen = bookmark.chosenProperty().get();
        return getPicture().getRows().stream()
                .filter(row -> chosen.equals(Optional.of(row.mark().handIn())))
                .findFirst()
                .map(row -> RoundLink.all(context, games, row.name(), row.mark().handIn()))
                .orElse(List.of());
    }
}
