package hunch.app.ui.screen.result;

import hunch.app.model.Feat;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.coach.Grade;
import hunch.core.coach.Medal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/**
 * The dialog that every game ends in, docked below its board. The heading says what happened, and the coach's lines come
 * second. A text that is empty takes no room.
 */
public abstract class ResultViewModel extends ViewModel {
    private final StringProperty sentence = new SimpleStringProperty("");
    private final StringProperty figures = new SimpleStringProperty("");
    private final StringProperty feats = new SimpleStringProperty("");
    private final StringProperty onwardLabel = new SimpleStringProperty(messages.text("next.again"));
    private final ObjectProperty<List<ButtonItem>> links = new SimpleObjectProperty<>(List.of());

    protected ResultViewModel(ViewContext context) {
        super(context);
    }

    /** The game's name in style sheets, such as "lotto". */
    public abstract String getGame();

    /** The first button. */
    public abstract void onward();

    public String getDeclineLabel() {
        return messages.text("result.decline");
    }

    public void decline() {
        navigator.go(new Route.Home());
    }

    /** What happened. */
    public String getHeading() {
        return getTitle();
    }

    public Medal getMedal() {
        return Medal.NONE;
    }

    public final boolean isMedalWon() {
        return getMedal() != Medal.NONE;
    }

    public final String getMedalName() {
        return messages.name("medal.name", getMedal());
    }

    /** Stands in the place of a medal that was not won: the secret, or a score. */
    public CardFace getCard() {
        return CardFace.BLANK;
    }

    /** A line under the heading that is shown with the coach off too. */
    public String getFact() {
        return "";
    }

    public List<Optional<Grade>> getMarks() {
        return List.of();
    }

    public final boolean isMarked() {
        return !getMarks().isEmpty();
    }

    /** The marks as a screen reader says them. */
    public final String getMarkNames() {
        return getMarks().stream()
                .map(mark -> mark.map(grade -> messages.name("grade", grade))
                        .orElseGet(() -> messages.text("result.uncounted")))
                .collect(Collectors.joining(", "));
    }

    /** What the next medal takes. */
    public String getAdvice() {
        return "";
    }

    public final StringProperty sentenceProperty() {
        return sentence;
    }

    public final String getSentence() {
        return sentence.get();
    }

    /** Beside the marks, such as "Won in 4 of 5". */
    public final StringProperty figuresProperty() {
        return figures;
    }

    public final String getFigures() {
        return figures.get();
    }

    public final ObservableValue<String> featsProperty() {
        return feats;
    }

    public final String getFeats() {
        return feats.get();
    }

    public final StringProperty onwardLabelProperty() {
        return onwardLabel;
    }

    public final String getOnwardLabel() {
        return onwardLabel.get();
    }

    /** What else can follow. */
    public final ObjectProperty<List<ButtonItem>> linksProperty() {
        return links;
    }

    public final List<ButtonItem> getLinks() {
        return links.get();
    }

    protected final void announce(List<Feat> earned) {
        String names =
                earned.stream().map(feat -> messages.name("feat.name", feat)).collect(Collectors.joining(", "));
        feats.set(earned.isEmpty() ? "" : messages.text("result.feats", earned.size(), names));
    }
}
