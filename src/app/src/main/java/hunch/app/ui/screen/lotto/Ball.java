package hunch.app.ui.screen.lotto;

import hunch.app.ui.control.Nodes;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A lottery ball. A match is marked with a tick, not by colour alone. */
final class Ball extends StackPane {
    private static final int COLOURS = 5;

    private final Region tick = Nodes.styled(new StackPane(Nodes.styled(new Region(), "mark")), "tick");
    private final int number;

    Ball(int number) {
        this.number = number;
        Nodes.styled(this, "ball", "colour-" + number % COLOURS);
        var label = Nodes.styled(new Label(Integer.toString(number)), "number");
        Nodes.setState(label, "long", number > 99);
        label.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(Nodes.styled(new StackPane(label), "spot"), tick);
        setAlignment(tick, Pos.TOP_RIGHT);
        setMatched(false);
    }

    int number() {
        return number;
    }

    void setMatched(boolean matched) {
        tick.setVisible(matched);
        Nodes.setState(this, "matched", matched);
    }
}
