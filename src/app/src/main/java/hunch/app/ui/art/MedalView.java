package hunch.app.ui.art;

import hunch.app.ui.control.Nodes;
import hunch.core.coach.Medal;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import org.jspecify.annotations.Nullable;

/** A medal on its ribbon: three stars for gold, two for silver, one for bronze, and an empty outline for none. */
public final class MedalView extends Drawing {

    private final ObjectProperty<@Nullable Medal> medal = new SimpleObjectProperty<>(this, "medal");

    public MedalView() {
        super("medal", 2 * Artwork.MEDAL_RADIUS + 4, 108);
        getStylesheets().add(Nodes.sheet("medal"));
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        medal.subscribe((was, now) -> draw(Objects.requireNonNullElse(now, Medal.NONE)));
    }

    public MedalView(Medal shown) {
        this();
        setMedal(shown);
    }

    public ObjectProperty<@Nullable Medal> medalProperty() {
        return medal;
    }

    public @Nullable Medal getMedal() {
        return medal.get();
    }

    public void setMedal(@Nullable Medal value) {
        medal.set(value);
    }

    private void draw(Medal shown) {
        Nodes.setState(this, shown);
        shapes.getChildren()
                .setAll(Artwork.medal(shown).stream().map(Layer::draw).toList());
    }
}
