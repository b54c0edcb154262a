package hunch.app.ui.screen.lotto;

import hunch.app.ui.control.FitGrid;
import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** A lottery drum. Where a ball is depends only on the time, so a skipped draw ends as a watched one does. */
final class BallDrum extends Pane {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final double SETTLE_MILLIS = 450;
    private static final int DROP_STEPS = 100;

    private final Region chute = Nodes.styled(new Region(), "chute");
    private final Region glass = Nodes.styled(new Region(), "glass");
    private final List<Ball> balls = new ArrayList<>();
    // Places are in a circle of radius 1 around the centre.
    private final List<Point2D> restingPlaces;
    private final double ballRadius;
    private double millis;
    private double energy;

    BallDrum(int from, int to, boolean extra) {
        Nodes.styled(this, "drum");
        setMinSize(0, 0);
        setPrefHeight(0);
        getChildren().addAll(chute, glass);
        IntStream.rangeClosed(from, to).mapToObj(Ball::new).forEach(balls::add);
        Stream.concat(Stream.of(this), balls.stream()).forEach(node -> Nodes.setState(node, "extra", extra));
        Collections.shuffle(balls);
        getChildren().addAll(balls);
        ballRadius = Math.min(0.2, 0.66 / Math.sqrt(balls.size()));
        restingPlaces = heap(balls.size(), ballRadius);
    }

    void takeOut(int number) {
        balls.stream().filter(ball -> ball.number() == number).forEach(ball -> ball.setVisible(false));
    }

    void putAllBack() {
        balls.forEach(ball -> ball.setVisible(true));
        placeBalls();
    }

    void tumble(double elapsed, double total) {
        // Drawn once and then only moved, which keeps software rendering smooth. A cache left on outlives its screen.
        balls.forEach(ball -> ball.setCache(elapsed < total));
        millis = elapsed;
        energy = Motion.easeOut(Math.min(1, Math.min(elapsed, total - elapsed) / SETTLE_MILLIS));
        placeBalls();
    }

    Point2D outletInScene() {
        return localToScene(getWidth() / 2, getHeight());
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double radius = radius();
        glass.resizeRelocate(getWidth() / 2 - radius, centreY() - radius, 2 * radius, 2 * radius);
        chute.resizeRelocate(getWidth() / 2 - radius / 5, centreY() + radius * 0.9, radius * 2 / 5, radius * 0.3);
        for (Ball ball : balls) {
            ball.autosize();
            FitGrid.scale(ball, 2 * ballRadius * radius * 0.95 / ball.getWidth());
        }
        placeBalls();
    }

    private void placeBalls() {
        int resting = 0;
        for (int index = 0; index < balls.size(); index++) {
            Ball ball = balls.get(index);
            if (ball.isVisible()) {
                Point2D place = restingPlaces
                        .get(resting++)
                        .interpolate(inFlight(index), energy)
                        .multiply(radius() * 0.95);
                double corner = ballRadius * radius() * 0.95;
                ball.setTranslateX(Math.rint(getWidth() / 2 + place.getX() - corner));
                ball.setTranslateY(Math.rint(centreY() + place.getY() - corner));
            }
        }
    }

    private Point2D inFlight(int index) {
        double seconds = millis / 1000;
        double angle = index * GOLDEN_ANGLE + seconds * (2.6 + index % 5 * 0.7);
        // The square root spreads the balls over the whole glass, which has more room near its rim.
        double reach = (1 - ballRadius) * Math.sqrt(0.52 + 0.48 * Math.sin(index + seconds * (3.8 + index % 3 * 1.6)));
        return new Point2D(reach * Math.cos(angle), reach * Math.sin(angle));
    }

    /** Drops balls one by one, each where it comes to rest lowest. */
    private static List<Point2D> heap(int count, double radius) {
        var places = new ArrayList<Point2D>();
        double reach = 1 - radius;
        while (places.size() < count) {
            places.add(IntStream.rangeClosed(-DROP_STEPS, DROP_STEPS)
                    .mapToObj(step -> drop(reach * step / DROP_STEPS, radius, places))
                    .filter(place -> place.magnitude() < reach + radius / 10)
                    .max(Comparator.comparingDouble(Point2D::getY))
                    .orElseThrow());
        }
        return places;
    }

    private static Point2D drop(double x, double radius, List<Point2D> resting) {
        double y = Math.sqrt(Math.max(0, Math.pow(1 - radius, 2) - x * x));
        for (Point2D ball : resting) {
            double overlap = 4 * radius * radius - Math.pow(ball.getX() - x, 2);
            y = overlap > 0 ? Math.min(y, ball.getY() - Math.sqrt(overlap)) : y;
        }
        return new Point2D(x, y);
    }

    private double radius() {
        return Math.min(getWidth() / 2, getHeight() / 2.2);
    }

    private double centreY() {
        return getHeight() - radius() * 1.2;
    }
}
