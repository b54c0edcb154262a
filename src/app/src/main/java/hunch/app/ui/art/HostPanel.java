package hunch.app.ui.art;

import hunch.app.ui.control.Nodes;
import hunch.app.ui.control.OptionalLabel;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A host beside its speech bubble. Children given in FXML, such as a {@link SecretCard}, follow the bubble. */
public final class HostPanel extends HBox {
    private final ObjectProperty<@Nullable HostSpeech> speech = new SimpleObjectProperty<>(this, "speech");
    private final Face face = new Face();
    private final Label caption = label("caption");
    private final Label headline = label("headline");
    private final Label line = label("line");
    private final HBox aside = new HBox();

    public HostPanel() {
        Nodes.styled(this, "host-panel");
        getStylesheets().add(Nodes.sheet("host-panel"));
        setMinHeight(USE_PREF_SIZE);
        var lines = Nodes.styled(new VBox(caption, headline, line), "host-lines");
        var bubble = new Bubble();
        bubble.getChildren().add(Nodes.styled(new HBox(lines, aside), "row"));
        aside.setAlignment(Pos.CENTER);
        setHgrow(lines, Priority.ALWAYS);
        setHgrow(bubble, Priority.ALWAYS);
        getChildren().addAll(face, bubble);
        Nodes.whenSet(speech, this::show);
    }

    public ObjectProperty<@Nullable HostSpeech> speechProperty() {
        return speech;
    }

    public @Nullable HostSpeech getSpeech() {
        return speech.get();
    }

    /** Nodes inside the bubble, after its text. */
    public ObservableList<Node> getAside() {
        return aside.getChildren();
    }

    private void show(HostSpeech now) {
        face.setHost(now.host());
        face.setMood(now.mood());
        face.cueProperty().set(now);
        caption.setText(now.caption());
        headline.setText(now.headline());
        line.setText(now.line());
    }

    private static Label label(String id) {
        Label label = Nodes.styled(new OptionalLabel(), "host-" + id, "wraps");
        label.setId(id);
        return label;
    }
}
