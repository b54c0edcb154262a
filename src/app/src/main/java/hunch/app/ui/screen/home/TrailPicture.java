package hunch.app.ui.screen.home;

import hunch.app.ui.art.Face;
import hunch.app.ui.art.MedalView;
import hunch.app.ui.art.Mood;
import hunch.app.ui.control.Nodes;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Polyline;

/** A dotted way through four stops: medals earned, the step to play, steps to come, and the host at the end. */
final class TrailPicture extends Region {
    private static final int STOPS = TrailCard.MOST_MEDALS + 2;
    private static final int POINTS_A_STOP = 8;

    private final Polyline way = Nodes.styled(new Polyline(), "trail-way");
    private final List<Node> stops = new ArrayList<>();

    TrailPicture() {
        way.setManaged(false);
    }

    void show(TrailCard card) {
        stops.clear();
        card.medals().forEach(medal -> stops.add(new MedalView(medal)));
        stops.add(Nodes.styled(new StackPane(Nodes.styled(new Region(), "trail-arrow")), "trail-play"));
        while (stops.size() < STOPS - 1) {
            stops.add(Nodes.styled(new Region(), "trail-stop"));
        }
        stops.add(new Face(card.host(), Mood.HAPPY));
        getChildren().setAll(way);
        getChildren().addAll(stops);
    }

    @Override
    protected void layoutChildren() {
        stops.forEach(Node::autosize);
        double size =
                stops.stream().mapToDouble(stop -> stop.prefHeight(-1)).max().orElse(0);
        double swing = Math.max(0, Math.min(size / 4, (getHeight() - size) / 2));
        var points = new ArrayList<Double>();
        for (int point = 0; point <= (stops.size() - 1) * POINTS_A_STOP; point++) {
            double along = (double) point / POINTS_A_STOP;
            double x = size / 2 + (getWidth() - size) * along / (STOPS - 1);
            double y = getHeight() / 2 + swing * Math.cos(Math.PI * along);
            points.addAll(List.of(x, y));
            if (point % POINTS_A_STOP == 0) {
                Node stop = stops.get(point / POINTS_A_STOP);
                stop.relocate(snapPositionX(x - stop.prefWidth(-1) / 2), snapPositionY(y - stop.prefHeight(-1) / 2));
            }
        }
        way.getPoints().setAll(points);
    }
}
