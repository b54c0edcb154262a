package hunch.app.ui.screen.school;

import hunch.app.ui.control.Nodes;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A skill from 0 to 100 as a named bar, to compare with the one below it. One of -1 is not known yet. */
public final class SkillBar extends HBox {
    private final Label name = Nodes.styled(new Label(), "name");
    private final IntegerProperty skill = new SimpleIntegerProperty();

    public SkillBar() {
        var bar = new ProgressBar();
        Label figure = Nodes.styled(new Label(), "strong", "figure");
        bar.progressProperty().bind(skill.map(value -> Math.max(0, value.intValue()) / 100.0));
        bar.setMaxWidth(Double.MAX_VALUE);
        figure.textProperty().bind(skill.map(value -> value.intValue() < 0 ? "" : value.toString()));
        setHgrow(bar, Priority.ALWAYS);
        Nodes.styled(this, "row", "skill-bar").getChildren().addAll(name, bar, figure);
    }

    public String getText() {
        return name.getText();
    }

    public void setText(String text) {
        name.setText(text);
    }

    public IntegerProperty skillProperty() {
        return skill;
    }

    public int getSkill() {
        return skill.get();
    }
}
