package hunch.app.ui.art;

import java.util.ArrayList;
import java.util.List;

/**
 * What a mood does to any face. Eyes and brows are measured in eye radii from the centre of the right eye.
 *
 * @param tilt how far the head leans, in degrees
 */
record Expression(Eyes eyes, Brow left, Brow right, Mouth mouth, Extra extra, double tilt) {
    private enum Eyes {
        AHEAD(0, 0.05, 0.62),
        UP(0.26, -0.28, 0.58),
        SLY(0.28, 0.2, 0.58),
        ASIDE(0.34, 0.08, 0.48),
        WIDE(0, 0, 0.3),
        SOFT(0, 0.16, 0.72),
        LAUGHING(0, 0, 0),
        SHUT(0, 0, 0);

        private final double x;
        private final double y;
        private final double pupil;

        Eyes(double x, double y, double pupil) {
            this.x = x;
            this.y = y;
            this.pupil = pupil;
        }
    }

    private enum Brow {
        LEVEL("M -.55,-1.5 Q .1,-1.8 .7,-1.45"),
        RAISED("M -.6,-1.65 Q .1,-2.2 .75,-1.6"),
        LOW("M -.7,-1.3 Q 0,-1.45 .7,-1.5"),
        ANXIOUS("M -.65,-1.85 Q 0,-1.4 .8,-1.35");

        private final String path;

        Brow(String path) {
            this.path = path;
        }
    }

    private enum Mouth {
        SMILE("line", "M -9,-1 Q 0,8 9,-1"),
        PURSED("line", "M -3,3.5 Q 2,1.5 7,2"),
        SMIRK("line", "M -7,2 Q 5,7 12,-3 M 10,-4.5 L 14,-2"),
        WOBBLE("line", "M -9,4 Q -6,0 -3,3 Q 0,6 3,3 Q 6,0 9,4"),
        SLIGHT("line", "M -5.5,2 Q 0,5.5 5.5,2"),
        GASP("ink", "M 0,-2 C 7,-2 7,10.5 0,10.5 C -7,10.5 -7,-2 0,-2 Z"),
        LAUGH("ink", "M -11,-2.5 Q 0,0 11,-2.5 C 10,14 -10,14 -11,-2.5 Z");

        private final String styleClass;
        private final String path;

        Mouth(String styleClass, String path) {
            this.styleClass = styleClass;
            this.path = path;
        }
    }

    private enum Extra {
        NONE,
        THOUGHT,
        SWEAT,
        ALARM,
        STARS
    }

    private static final Outline LID = new Outline("M -1.06,-.1 C -1.06,-1.4 1.06,-1.4 1.06,-.1 Z");
    private static final Outline STAR =
            new Outline("M 0,-1 Q .15,-.15 1,0 Q .15,.15 0,1 Q -.15,.15 -1,0 Q -.15,-.15 0,-1 Z");

    static Expression of(Mood mood) {
        return switch (mood) {
            case CALM -> new Expression(Eyes.AHEAD, Brow.LEVEL, Brow.LEVEL, Mouth.SMILE, Extra.NONE, 0);
            case THINKING -> new Expression(Eyes.UP, Brow.LOW, Brow.RAISED, Mouth.PURSED, Extra.THOUGHT, -4);
            case SMUG -> new Expression(Eyes.SLY, Brow.LOW, Brow.RAISED, Mouth.SMIRK, Extra.NONE, 4);
            case WORRIED -> new Expression(Eyes.ASIDE, Brow.ANXIOUS, Brow.ANXIOUS, Mouth.WOBBLE, Extra.SWEAT, 0);
            case CAUGHT -> new Expression(Eyes.WIDE, Brow.RAISED, Brow.RAISED, Mouth.GASP, Extra.ALARM, 0);
            case BEATEN -> new Expression(Eyes.SHUT, Brow.ANXIOUS, Brow.ANXIOUS, Mouth.SLIGHT, Extra.SWEAT, -7);
            case HAPPY -> new Expression(Eyes.LAUGHING, Brow.RAISED, Brow.RAISED, Mouth.LAUGH, Extra.STARS, 5);
            case SORRY -> new Expression(Eyes.SOFT, Brow.ANXIOUS, Brow.ANXIOUS, Mouth.SLIGHT, Extra.NONE, -5);
        };
    }

    List<Layer> drawOn(Portrait face) {
        var shapes = new ArrayList<Layer>(drawEyes(face));
        shapes.add(onRightEye(face, new Outline(right.path))
                .and(onRightEye(face, new Outline(left.path)).scaled(-1, 1))
                .layer("brow"));
        shapes.add(new Outline(mouth.path).moved(0, face.mouthY()).layer(mouth.styleClass));
        if (mouth == Mouth.LAUGH) {
            shapes.add(Outline.oval(0, face.mouthY() + 6.5, 4.6, 2.6).layer("tongue"));
        }
        shapes.addAll(drawExtra());
        return shapes;
    }

    private List<Layer> drawEyes(Portrait face) {
        Outline whites = onBothEyes(face, Outline.circle(0, 0, 1));
        if (eyes.pupil == 0) {
            var curve = new Outline(eyes == Eyes.LAUGHING ? "M -.7,.3 Q 0,-.8 .7,.3" : "M -.7,0 Q 0,.8 .7,0");
            return List.of(whites.layer("lid"), onBothEyes(face, curve).layer("lash"));
        }
        double glint = eyes.pupil * 0.36;
        var shapes = new ArrayList<Layer>(List.of(
                whites.layer("white"),
                onBothEyes(face, Outline.circle(eyes.x, eyes.y, eyes.pupil)).layer("ink"),
                onBothEyes(face, Outline.circle(eyes.x + glint, eyes.y - glint, glint))
                        .layer("white")));
        if (eyes == Eyes.SLY) {
            shapes.add(onBothEyes(face, LID).layer("lid"));
            shapes.add(onBothEyes(face, new Outline("M -1,-.1 L 1,-.1")).layer("line"));
        }
        return shapes;
    }

    private List<Layer> drawExtra() {
        return switch (extra) {
            case NONE -> List.of();
            case THOUGHT ->
                List.of(Outline.circle(-8, 7, 2)
                        .and(Outline.circle(0, 5.5, 2.7))
                        .and(Outline.circle(9, 4.5, 3.4))
                        .layer("thought"));
            case SWEAT ->
                List.of(new Outline("M 43,27 C 46,33 49,36 49,40 C 49,47.5 37,47.5 37,40 C 37,36 40,33 43,27 Z")
                        .layer("sweat"));
            case ALARM -> List.of(new Outline("M 0,1 L 0,9 M -10,3 L -7,10 M 10,3 L 7,10").layer("alarm"));
            case STARS ->
                List.of(STAR.placed(3, 6, 6, 6)
                        .and(STAR.placed(-44, 86, 6, 6))
                        .and(STAR.placed(45, 85, 4.5, 4.5))
                        .layer("star"));
        };
    }

    private static Outline onRightEye(Portrait face, Outline feature) {
        return feature.placed(face.eyeX(), face.eyeY(), face.eyeRadius(), face.eyeRadius());
    }

    // Not mirrored: both eyes look the same way.
    private static Outline onBothEyes(Portrait face, Outline feature) {
        return onRightEye(face, feature)
                .and(feature.placed(-face.eyeX(), face.eyeY(), face.eyeRadius(), face.eyeRadius()));
    }
}
