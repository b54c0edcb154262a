package hunch.app.ui.screen.review;

import hunch.app.ui.control.Nodes;
import hunch.core.guess.Clue;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** A round's guesses in order, each with an arrow the way its answer pointed. */
public final class GuessPath extends FlowPane {
    /** A guess, its answer, and that answer in words for a screen reader. */
    public record Link(String guess, Clue clue, String answer) {}

    private final ObjectProperty<List<Link>> links = new SimpleObjectProperty<>(List.of());

    public GuessPath() {
        Nodes.styled(this, "guess-path", "rest-of-row");
        links.subscribe(
                now -> getChildren().setAll(now.stream().map(GuessPath::label).toList()));
    }

    public ObjectProperty<List<Link>> linksProperty() {
        return links;
    }

    public List<Link> getLinks() {
        return links.get();
    }

    private static Label label(Link link) {
        var label = Nodes.styled(new Label(link.guess(), Nodes.styled(new Region(), "way")), "path-guess");
        Nodes.setState(label, link.clue());
        label.setAccessibleText(link.guess() + ", " + link.answer());
        return label;
    }
}
