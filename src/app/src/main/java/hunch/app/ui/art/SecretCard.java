package hunch.app.ui.art;

import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A card in the game's colour that turns over when its face changes. A long text makes it wider. */
public final class SecretCard extends StackPane {
    private static final double TURN_MILLIS = 520;
    private static final int LONG_TEXT = 3;

    private final ObjectProperty<@Nullable CardFace> face = new SimpleObjectProperty<>(this, "face");
    private final Label text = Nodes.styled(new Label(), "card-text");
    private final StackPane card = Nodes.styled(new StackPane(text), "card-plate");

    public SecretCard() {
        Drawing.addStyle(this, "secret-card");
        getStylesheets().add(Nodes.sheet("host-panel"));
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(USE_PREF_SIZE);
        text.setMinWidth(USE_PREF_SIZE);
        getChildren().add(card);
        face.subscribe((was, now) -> {
            if (was == null) {
                show();
            } else {
                Motion.of(this).play(0, TURN_MILLIS, this::turn);
            }
        });
    }

    public ObjectProperty<@Nullable CardFace> faceProperty() {
        return face;
    }

    public @Nullable CardFace getFace() {
        return face.get();
    }

    @Override
    protected double computePrefWidth(double height) {
        return Math.max(0.8 * prefHeight(-1), super.computePrefWidth(height));
    }

    private void turn(double time) {
        if (time >= 0.5) {
            show();
        }
        double lift = 1 + 0.6 * time * (1 - time);
        card.setScaleX(lift * Math.abs(Math.cos(Math.PI * time)));
        card.setScaleY(lift);
    }

    private void show() {
        CardFace shown = Objects.requireNonNullElse(getFace(), CardFace.DOWN);
        Nodes.setState(this, shown.side());
        Nodes.setState(text, "long", shown.text().length() >= LONG_TEXT);
        text.setText(shown.text());
    }
}
