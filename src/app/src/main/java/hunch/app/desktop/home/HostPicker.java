package hunch.app.desktop.home;

import hunch.app.desktop.art.Face;
import hunch.app.desktop.art.Mood;
import hunch.app.desktop.base.Choice;
import hunch.app.desktop.controls.Ui;
import hunch.core.guess.Host;
import javafx.beans.NamedArg;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** The opponents of a game, by their faces. The chosen one looks ready to play. */
public final class HostPicker extends HBox {
    public HostPicker(@NamedArg("choice") Choice<Host> choice) {
        Ui.styled(this, "host-picker");
        var group = new ToggleGroup();
        for (Host host : choice.options()) {
            var face = new Face(host, Mood.CALM);
            var button = new ToggleButton(choice.label(host), face);
            button.getStyleClass().setAll("host");
            button.setToggleGroup(group);
            // One stop for Tab, and the arrows for the rest.
            button.focusTraversableProperty().bind(button.selectedProperty());
            choice.valueProperty().subscribe(chosen -> {
                button.setSelected(chosen == host);
                face.setMood(chosen != host ? Mood.CALM : host == Host.FAIR ? Mood.HAPPY : Mood.SMUG);
            });
            button.selectedProperty().subscribe((was, selected) -> {
                if (selected) {
                    choice.setValue(host);
                }
            });
            button.setOnAction(event -> button.setSelected(true));
            getChildren().add(button);
        }
    }
}
