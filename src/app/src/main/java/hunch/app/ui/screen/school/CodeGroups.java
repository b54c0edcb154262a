package hunch.app.ui.screen.school;

import hunch.app.ui.control.Nodes;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** A code as one large label for each group of characters, so that a line breaks only between groups. */
public final class CodeGroups extends FlowPane {
    private final StringProperty code = new SimpleStringProperty("");

    public CodeGroups() {
        Nodes.styled(this, "groups");
        accessibleTextProperty().bind(code);
        code.subscribe((was, now) -> getChildren()
                .setAll(Stream.of(now.split("-"))
                        .map(group -> Nodes.styled(new Label(group), "group"))
                        .toList()));
    }

    public StringProperty codeProperty() {
        return code;
    }

    public String getCode() {
        return code.get();
    }
}
