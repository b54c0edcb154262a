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
    private static final double RADIUS = 40;
    private static final Outline RIBBON = Outline.symmetric("M 3,68 L 25,60 L 38,100 L 25,96 L 17,107 Z");

    private final ObjectProperty<@Nullable Medal> medal = new SimpleObjectProperty<>(this, "medal");

    public MedalView() {
        super("medal", 2 * RADIUS + 4, 108);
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
        double centre = RADIUS + 2;
        if (shown == Medal.NONE) {
            shapes.getChildren().setAll(Outline.circle(0, centre, RADIUS - 2).in("medal-place"));
            return;
        }
        shapes.getChildren()
                .setAll(
                        RIBBON.in("medal-ribbon"),
                        Outline.circle(0, centre, RADIUS).in("medal-rim"),
                        Outline.circle(0, centre, RADIUS - 6).in("medal-face"),
                        new Outline("M -28,32 C -25,23 -18,16 -9,13").in("medal-shine"),
                        stars(shown).moved(0, centre).in("medal-stars"));
    }

    private static Outline stars(Medal shown) {
        return switch (shown) {
            case GOLD ->
                Outline.STAR
                        .placed(0, -12, 14, 14)
                        .and(Outline.STAR.placed(14, 11, 13, 13).paired());
            case SILVER -> Outline.STAR.placed(15, 1, 14.5, 14.5).paired();
            case BRONZE, NONE -> Outline.STAR.placed(0, 1, 21, 21);
        };
    }
}
