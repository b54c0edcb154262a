package hunch.app.ui.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** A game's picture on its own colour. It fills its region, and the top corners are rounded as a card's are. */
public final class GameArt extends Drawing {
    private final StringProperty game = new SimpleStringProperty(this, "game", "");

    public GameArt() {
        super("game-art", 120, 65);
        game.subscribe((was, now) -> {
            getStyleClass().remove("game-" + was);
            getStyleClass().add("game-" + now);
            shapes.getChildren().setAll(sparkles());
            shapes.getChildren().addAll(picture(Objects.toString(now, "")));
        });
    }

    /** The game's id: number, letter, lotto or word. */
    public StringProperty gameProperty() {
        return game;
    }

    public String getGame() {
        return game.get();
    }

    public void setGame(String value) {
        game.set(value);
    }

    private static List<Node> picture(String game) {
        return switch (game) {
            case "number" -> numberCards();
            case "letter" -> letterBlocks();
            case "lotto" -> drum();
            case "word" -> dictionary();
            default -> List.of();
        };
    }

    // Digits and letters are strokes, so the picture needs no font.
    private static List<Node> numberCards() {
        return List.of(
                card(-34, 36, 25, 29, -11, "veiled"),
                card(34, 36, 25, 29, 11, "veiled"),
                card(0, 33, 34, 40, -3, "white"),
                new Outline("M -40,33.5 C -40,27 -30,26.5 -30.5,33 C -31,37 -35,40 -37.5,44.5 L -28,42.7"
                                + " M 30.5,28.3 L 40.5,30.3 L 31.5,43.5")
                        .in("chalk"),
                question(0, 33, 1));
    }

    private static List<Node> letterBlocks() {
        return List.of(
                card(-31, 43, 26, 26, -6, "veiled"),
                card(31, 43, 26, 26, 6, "veiled"),
                card(0, 27, 34, 34, 8, "white"),
                new Outline(
                                "M -36,50.5 L -31.7,36 L -24.5,49.3 M -34.3,46 L -27,45.2"
                                        + " M 26.5,36.3 L 36.8,37.3 L 25.3,49 L 35.6,50 M -8,52 L -9,57 M 0,52 L 0,59 M 8,52 L 9,57")
                        .in("chalk"),
                question(0, 27, 0.9));
    }

    private static List<Node> drum() {
        var shapes = new ArrayList<Node>(List.of(
                Outline.circle(0, 30, 24).in("veiled"),
                Outline.circle(0, 30, 24)
                        .and(new Outline("M -11,52 L -16,61 L 16,61 L 11,52 M -17,22 Q -14,15 -7,12"))
                        .in("chalk")));
        double[][] balls = {{-9.5, 40, 8.5}, {8.5, 41, 8.5}, {3, 24, 8.5}, {39, 50, 10}};
        Outline spots = Outline.NONE;
        for (int ball = 0; ball < balls.length; ball++) {
            double[] at = balls[ball];
            shapes.add(Outline.circle(at[0], at[1], at[2]).in("ball-" + ball));
            spots = spots.and(Outline.circle(at[0], at[1], at[2] * 0.58));
        }
        shapes.add(spots.in("white"));
        shapes.add(new Outline(
                        "M -11.5,37.5 L -7.5,37.5 L -10,42.8 M 7.2,39.5 L 9,38.3 L 9,43.7"
                                + " M 3.8,26.7 L 3.8,21.2 L .6,25 L 5.2,25 M 36.8,48 C 37.5,45.8 42.5,46.5 40.5,49.5 L 37,53 L 41.3,53")
                .in("digits"));
        return shapes;
    }

    private static List<Node> dictionary() {
        return List.of(
                Outline.symmetric("M 0,20 L 42,17 L 42,56 C 26,54 12,55 0,59 Z").in("veiled"),
                Outline.symmetric("M .7,17 C 10,10 25,10 38,12 L 38,51 C 25,49 10,49 .7,55 Z")
                        .in("white"),
                new Outline("M -31,21 Q -19,19.5 -8,23 M -31,28 Q -22,27 -14,28.5 M -31,35 Q -19,33.5 -8,37"
                                + " M -31,42 Q -24,41 -18,42")
                        .in("print"),
                question(19.5, 31, 0.95));
    }

    private static Node sparkles() {
        return Outline.circle(-49, 13, 3)
                .and(Outline.circle(-39, 7, 1.6))
                .and(Outline.circle(48, 11, 2.2))
                .and(Outline.circle(54, 21, 1.4))
                .and(Outline.circle(-53, 56, 1.8))
                .in("veiled");
    }

    private static Node question(double x, double y, double size) {
        return new Outline("M -6,-6 C -6,-14 7,-14 6.5,-6 C 6.2,-2 0,-1.5 0,3.5 M 0,10.5 L 0,10.6")
                .placed(x, y, size, size)
                .in("question");
    }

    private static Node card(double x, double y, double width, double height, double tilt, String ink) {
        var card = new Rectangle(x - width / 2, y - height / 2, width, height);
        card.setArcWidth(11);
        card.setArcHeight(11);
        card.setRotate(tilt);
        card.getStyleClass().add(ink);
        return card;
    }
}
