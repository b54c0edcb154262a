package hunch.app.ui.screen.lab;

import hunch.app.ui.control.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;

/** Draws {@link DotBand}s one under another. A row of dots is one dashed line, so a thousand cost a few nodes. */
public final class Dots extends Region {
    private static final double NAME_SHARE = 0.3;
    private static final double DOT_SHARE = 0.72;
    private static final int FEWEST_ACROSS = 50;
    private static final int MOST_ACROSS = 200;

    private final ObjectProperty<List<DotBand>> bands = new SimpleObjectProperty<>(List.of());
    private final List<Band> shown = new ArrayList<>();

    private record Band(Label name, Label count, Path dots) {}

    public Dots() {
        Nodes.styled(this, "dots");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        bands.subscribe((was, now) -> label(Objects.requireNonNullElse(now, List.of())));
    }

    public ObjectProperty<List<DotBand>> bandsProperty() {
        return bands;
    }

    public List<DotBand> getBands() {
        return bands.get();
    }

    private void label(List<DotBand> now) {
        while (shown.size() < now.size()) {
            var band = new Band(new Label(), Nodes.styled(new Label(), "count"), Nodes.styled(new Path(), "band"));
            band.dots().setManaged(false);
            shown.add(band);
            getChildren().addAll(band.name(), band.count(), band.dots());
        }
        shown.subList(now.size(), shown.size()).clear();
        getChildren().remove(3 * now.size(), getChildren().size());
        for (int index = 0; index < now.size(); index++) {
            Band band = shown.get(index);
            band.name().setText(now.get(index).name());
            band.count().setText(now.get(index).count());
            Nodes.setState(band.dots(), now.get(index).kind());
        }
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double left = getWidth() * NAME_SHARE;
        double line = shown.isEmpty() ? 0 : shown.get(0).name().prefHeight(-1);
        int across = IntStream.iterate(FEWEST_ACROSS, count -> count < MOST_ACROSS, count -> count + 10)
                .filter(count -> bands.get().stream()
                                .mapToDouble(band -> height(band.dots(), count, line))
                                .sum()
                        <= getHeight())
                .findFirst()
                .orElse(MOST_ACROSS);
        double pitch = pitch(across);
        double top = 0;
        for (int index = 0; index < shown.size(); index++) {
            Band band = shown.get(index);
            int dots = bands.get().get(index).dots();
            band.name().resizeRelocate(0, snapPositionY(top), left - 3.4 * line, line);
            band.count().resizeRelocate(left - 3.4 * line, snapPositionY(top), 2.8 * line, line);
            band.dots().setStrokeWidth(pitch * DOT_SHARE);
            band.dots().getStrokeDashArray().setAll(0.0, pitch);
            band.dots().getElements().clear();
            for (int row = 0; row * across < dots; row++) {
                band.dots()
                        .getElements()
                        .addAll(
                                new MoveTo(left + pitch / 2, top + line / 2 + row * pitch),
                                new HLineTo(left + pitch * Math.min(across, dots - row * across)));
            }
            top += height(dots, across, line);
        }
    }

    private double pitch(int across) {
        return Math.max(1, getWidth() * (1 - NAME_SHARE) / across);
    }

    private double height(int dots, int across, double line) {
        return 1.3 * line + Math.floorDiv(Math.max(0, dots - 1), across) * pitch(across);
    }
}
