package hunch.app.desktop.lotto;

import hunch.app.desktop.widgets.Ball;
import hunch.app.desktop.widgets.FitGrid;
import hunch.app.desktop.widgets.Motion;
import hunch.app.desktop.widgets.Ui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** The machine. Where a ball is depends only on the time, so a skipped draw ends as a watched one does. */
public final class BallDrum extends Pane {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final double SETTLE_MILLIS = 450;

    private final Region chute = Ui.styled(new Region(), "chute");
    private final Region glass = Ui.styled(new Region(), "glass");
    private final List<Ball> balls = new ArrayList<>();
    // Places are in a circle of radius 1 around the centre.
    private List<Point2D> restingPlaces = List.of();
    private double ballRadius;
    private double millis;
    private double energy;

    public BallDrum() {
        Ui.styled(this, "drum");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().addAll(chute, glass);
    }

    void fill(List<Integer> numbers) {
        numbers.forEach(number -> balls.add(new Ball(number)));
        // Drawn once and then only moved, which keeps software rendering smooth.
        balls.forEach(ball -> ball.setCache(true));
        Collections.shuffle(balls);
        getChildren().addAll(balls);
        ballRadius = Math.min(0.2, 0.66 / Math.sqrt(numbers.size()));
        restingPlaces = heap(ballRadius);
    }

    void takeOut(int number) {
        balls.stream().filter(ball -> ball.number() == number).forEach(ball -> ball.setVisible(false));
    }

    void putAllBack() {
        balls.forEach(ball -> ball.setVisible(true));
        placeBalls();
    }

    void tumble(double elapsed, double total) {
        millis = elapsed;
        energy = Motion.easeOut(Math.min(1, Math.min(elapsed, total - elapsed) / SETTLE_MILLIS));
        placeBalls();
    }

    Point2D outletInScene() {
        return localToScene(getWidth() / 2, getHeight());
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

    /** A honeycomb of places, from the bottom up. */
    private static List<Point2D> heap(double radius) {
        var places = new ArrayList<Point2D>();
        int reach = (int) (1 / radius);
        for (int row = 0; row < 2 * reach; row++) {
            for (int column = -reach; column <= reach; column++) {
                var place = new Point2D((2 * column + row % 2) * radius, 1 - radius - row * radius * Math.sqrt(3));
                if (place.magnitude() <= 1.03 - radius) {
                    places.add(place);
                }
            }
        }
        places.sort(Comparator.comparingDouble(place -> Math.abs(place.getX()) / 10 - place.getY()));
        return places;
    }

    private double radius() {
        return Math.min(getWidth() / 2, getHeight() / 2.2);
    }

    private double centreY() {
        return getHeight() - radius() * 1.2;
    }
}
