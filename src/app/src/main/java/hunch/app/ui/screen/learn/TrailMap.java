package hunch.app.ui.screen.learn;

import hunch.app.service.learn.LearnPath;
import hunch.app.ui.art.Face;
import hunch.app.ui.art.MedalView;
import hunch.app.ui.art.Mood;
import hunch.app.ui.control.Nodes;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;

/** The trail as one dotted line that winds down the page, with a row for each path and a button for each step. */
public final class TrailMap extends Pane {

    private record Row(Region band, Label name, List<Button> steps) {}

    // The share of the width that each bend takes.
    private static final double BEND = 0.04;
    private static final double ROW_GAP = 0.07;

    private final ObjectProperty<List<TrailStep>> steps = new SimpleObjectProperty<>(List.of());
    private final List<Row> rows = new ArrayList<>();
    private final Path line = Nodes.styled(new Path(), "trail-line");
    private final Region flag = Nodes.styled(new Region(), "trail-flag");

    public TrailMap() {
        Nodes.styled(this, "trail-map");
        line.setManaged(false);
        steps.subscribe((was, now) -> build(now));
    }

    public ObjectProperty<List<TrailStep>> stepsProperty() {
        return steps;
    }

    public List<TrailStep> getSteps() {
        return steps.get();
    }

    private void build(List<TrailStep> all) {
        rows.clear();
        for (LearnPath path : LearnPath.values()) {
            List<TrailStep> own =
                    all.stream().filter(step -> step.lesson().path() == path).toList();
            rows.add(new Row(
                    Nodes.styled(new Region(), "card"),
                    Nodes.styled(new Label(own.get(0).pathName()), "path-name", "wraps"),
                    own.stream().map(TrailMap::button).toList()));
        }
        getChildren().setAll(rows.stream().map(Row::band).toList());
        getChildren().addAll(line, flag);
        for (Row row : rows) {
            getChildren().add(row.name());
            getChildren().addAll(row.steps());
        }
    }

    private static Button button(TrailStep step) {
        var sign = Nodes.styled(new StackPane(), "step-sign");
        boolean passed = step.medal() != Medal.NONE;
        if (step.lesson().isFinal()) {
            Host host = step.lesson().path().host();
            sign.getChildren().add(new Face(host, passed ? Mood.afterWinAgainst(host) : Mood.CALM));
        }
        if (passed) {
            sign.getChildren().add(new MedalView(step.medal()));
        } else if (step.next() || !step.lesson().isFinal()) {
            sign.getChildren().add(Nodes.styled(new StackPane(Nodes.styled(new Region(), "step-play")), "step-disc"));
        }
        var button = Nodes.styled(new Button(step.name(), sign), "quiet", "trail-step");
        Nodes.setState(button, "next", step.next());
        Nodes.setState(button, "final", step.lesson().isFinal());
        button.setAccessibleText(step.getSpoken());
        button.setOnAction(pressed -> step.open());
        return button;
    }

    @Override
    protected void layoutChildren() {
        line.getElements().clear();
        double pitch = getHeight() / rows.size();
        double bend = BEND * getWidth();
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            boolean backwards = index % 2 == 1;
            double top = Math.rint(index * pitch);
            double height = Math.rint(pitch * (1 - ROW_GAP));
            row.band().resizeRelocate(0, top, getWidth(), height);
            double y = placeRow(row, backwards, top, height);
            double start = backwards ? getWidth() - bend : bend;
            if (index == 0) {
                line.getElements().add(new MoveTo(2 * bend, y));
            } else {
                line.getElements().add(new ArcTo(0.7 * bend, pitch / 2, 0, start, y, false, backwards));
            }
            line.getElements().add(new HLineTo(getWidth() - start));
            flag.autosize();
            flag.relocate(getWidth() - bend, y - 0.8 * flag.getHeight());
        }
    }

    /** Returns the height at which the line runs through the row. */
    private double placeRow(Row row, boolean backwards, double top, double height) {
        int places = row.steps().size() + 1;
        double width = Math.floor(getWidth() * (1 - 2 * BEND) / places);
        double[] left = IntStream.range(0, places)
                .mapToDouble(place -> BEND * getWidth() + width * (backwards ? places - 1 - place : place))
                .toArray();
        double tallest = row.steps().stream()
                .mapToDouble(step -> step.prefHeight(width))
                .max()
                .orElseThrow();
        double stepTop = top + Math.max(0, Math.rint((height - tallest) / 2));
        for (int index = 1; index < places; index++) {
            row.steps().get(index - 1).resizeRelocate(Math.rint(left[index]), stepTop, width, tallest);
        }
        Button first = row.steps().get(0);
        double y = stepTop + first.getInsets().getTop() + first.getGraphic().prefHeight(-1) / 2;
        layoutInArea(row.name(), left[0], y - height / 2, width, height, 0, HPos.CENTER, VPos.CENTER);
        return y;
    }
}
