package hunch.app.desktop.school;

import hunch.app.desktop.base.Flag;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.Bookmark;
import hunch.app.model.Setting;
import hunch.app.play.Games;
import hunch.app.play.school.Marks;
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

    private final Stagehand context;
    private final Games games;
    private final Flag hidden;
    private final Bookmark bookmark;
    private final ObjectProperty<Marks> marks = new SimpleObjectProperty<>(new Marks(List.of()));
    private final ObjectBinding<ClassPicture> picture;
    private final ObjectBinding<List<RoundLink>> rounds;

    public ClassResults(Stagehand context, Games games, Flag hidden, Bookmark bookmark) {
        this.context = context;
        this.games = games;
        this.hidden = hidden;
        this.bookmark = bookmark;
        picture = Bindings.createObjectBinding(
                () -> new ClassPicture(context.words(), marks.get(), hidden.isOn()), marks, hidden.onProperty());
        rounds = Bindings.createObjectBinding(this::chosenRounds, bookmark.chosenProperty(), picture);
    }

    void show(Marks now) {
        marks.set(now);
    }

    public Flag getHidden() {
        return hidden;
    }

    public Bookmark getBookmark() {
        return bookmark;
    }

    public ObservableValue<ClassPicture> pictureProperty() {
        return picture;
    }

    public ClassPicture getPicture() {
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
