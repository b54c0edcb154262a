package hunch.app.ui.art;

import javafx.scene.shape.SVGPath;

/** An SVG path of absolute {@code x,y} points, which can be moved, stretched and mirrored. */
record Outline(String path) {
    /** Five points, of radius 1. */
    static final Outline STAR = new Outline("M 0,-1 L .28,-.39 L .95,-.31 L .46,.15 L .59,.81 L 0,.48"
            + " L -.59,.81 L -.46,.15 L -.95,-.31 L -.28,-.39 Z");

    private static final Outline UNIT_CIRCLE = new Outline(
            "M 0,-1 C .552,-1 1,-.552 1,0 C 1,.552 .552,1 0,1 C -.552,1 -1,.552 -1,0 C -1,-.552 -.552,-1 0,-1 Z");

    static Outline oval(double x, double y, double across, double down) {
        return UNIT_CIRCLE.scaled(across, down).moved(x, y);
    }

    static Outline circle(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    /** A shape that is the same on both sides of x = 0, from its right half. */
    static Outline symmetric(String rightHalf) {
        return new Outline(rightHalf).paired();
    }

    Outline paired() {
        return and(scaled(-1, 1));
    }

    Outline and(Outline other) {
        return new Outline(path + " " + other.path);
    }

    Outline moved(double x, double y) {
        return placed(x, y, 1, 1);
    }

    Outline scaled(double across, double down) {
        return placed(0, 0, across, down);
    }

    Outline placed(double x, double y, double across, double down) {
        var placed = new StringBuilder();
        for (String word : path.split(" ", -1)) {
            int comma = word.indexOf(',');
            if (comma < 0) {
                placed.append(word);
            } else {
                placed.append((float) (x + across * Double.parseDouble(word.substring(0, comma))))
                        .append(',')
                        .append((float) (y + down * Double.parseDouble(word.substring(comma + 1))));
            }
            placed.append(' ');
        }
        return new Outline(placed.toString());
    }

    Layer layer(String styleClass) {
        return new Layer(styleClass, path.strip());
    }

    /** A shape that art.css colours by this style class. */
    SVGPath shape(String styleClass) {
        return layer(styleClass).draw();
    }
}
