package hunch.app.ui.art;

import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import java.util.ArrayList;
import java.util.List;

/** The hosts' faces and the medals as shapes, from back to front, for the window and the web page alike. */
public final class Artwork {
    static final double MEDAL_RADIUS = 40;

    private static final Outline RIBBON = Outline.symmetric("M 3,68 L 25,60 L 38,100 L 25,96 L 17,107 Z");

    private Artwork() {}

    /** In a box from -50 to 50 across and 0 to 100 down. */
    public static List<Layer> face(Host host, Mood mood) {
        Portrait portrait = Portrait.of(host);
        var layers = new ArrayList<>(portrait.head());
        layers.addAll(Expression.of(mood).drawOn(portrait));
        layers.addAll(portrait.nose());
        return layers;
    }

    /** In a box from -42 to 42 across and 0 to 108 down. */
    public static List<Layer> medal(Medal medal) {
        double centre = MEDAL_RADIUS + 2;
        if (medal == Medal.NONE) {
            return List.of(Outline.circle(0, centre, MEDAL_RADIUS - 2).layer("medal-place"));
        }
        return List.of(
                RIBBON.layer("medal-ribbon"),
                Outline.circle(0, centre, MEDAL_RADIUS).layer("medal-rim"),
                Outline.circle(0, centre, MEDAL_RADIUS - 6).layer("medal-face"),
                new Outline("M -28,32 C -25,23 -18,16 -9,13").layer("medal-shine"),
                stars(medal).moved(0, centre).layer("medal-stars"));
    }

    private static Outline stars(Medal medal) {
        return switch (medal) {
            case GOLD ->
                Outline.STAR
                        .placed(0, -12, 14, 14)
                        .and(Outline.STAR.placed(14, 11, 13, 13).paired());
            case SILVER -> Outline.STAR.placed(15, 1, 14.5, 14.5).paired();
            case BRONZE, NONE -> Outline.STAR.placed(0, 1, 21, 21);
        };
    }
}
