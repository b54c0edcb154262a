package hunch.app.ui.screen.home;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A button whose whole face is a pane. Each card on Home is one, so that it is one stop for Tab and one target. */
public abstract class CardButton<C> extends Button {
    private final ObjectProperty<@Nullable C> card = new SimpleObjectProperty<>();

    CardButton() {
        getStyleClass().setAll("home-card");
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        HBox.setHgrow(this, Priority.ALWAYS);
        VBox.setVgrow(this, Priority.ALWAYS);
        // Not a change listener, which would compare cards: a record's first equals is slow, and this is start-up.
        card.subscribe(() -> {
            C now = card.get();
            if (now != null) {
                show(now);
            }
        });
    }

    abstract void show(C now);

    public final ObjectProperty<@Nullable C> cardProperty() {
        return card;
    }

    public final @Nullable C getCard() {
        return card.get();
    }

    @Override
    protected final void layoutChildren() {
        getGraphic().resizeRelocate(0, 0, getWidth(), getHeight());
    }
}
