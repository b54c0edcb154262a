package hunch.app.ui.screen.home;

import hunch.app.ui.art.Face;
import hunch.app.ui.art.Mood;
import hunch.app.ui.control.Nodes;
import hunch.app.ui.control.Segments;
import hunch.app.ui.mvvm.Choice;
import hunch.core.guess.Host;
import javafx.beans.NamedArg;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** The opponents of a game, by their faces. The chosen one looks ready to play. */
public final class HostPicker extends HBox {
    public HostPicker(@NamedArg("choice") Choice<Host> choice) {
        Nodes.styled(this, "host-picker");
        var group = new ToggleGroup();
        for (Host host : choice.options()) {
            var face = new Face(host, Mood.CALM);
            var button = new ToggleButton(choice.label(host), face);
            button.getStyleClass().setAll("host");
            button.setToggleGroup(group);
            Segments.bind(button, choice, host);
            choice.valueProperty().subscribe(chosen -> face.setMood(chosen == host ? eager(host) : Mood.CALM));
            getChildren().add(button);
        }
    }

    private static Mood eager(Host host) {
        return host == Host.FAIR ? Mood.HAPPY : Mood.SMUG;
    }
}
