package hunch.app.ui.art;

import java.util.List;
import javafx.beans.NamedArg;
import javafx.scene.shape.SVGPath;

/** A game's picture on its own colour. Home draws it at start-up, so it is one path for each colour, and needs no font. */
public final class GameArt extends Drawing {
    private static final List<String> UPRIGHT = List.of("word", "detective");
    private static final String SPARKLES =
            "M-46,10a3,3 0 1 0 .01,0ZM-37,4.4a1.6,1.6 0 1 0 .01,0ZM45,8.8a2.2,2.2 0 1 0 .01,0Z"
                    + "M51,19.6a1.4,1.4 0 1 0 .01,0ZM-49,64.2a1.8,1.8 0 1 0 .01,0Z";

    private final boolean upright;

    /** Takes number, letter, lotto, word or detective. */
    public GameArt(@NamedArg("game") String game) {
        super("game-art", UPRIGHT.contains(game) ? 68 : 112, 74);
        upright = UPRIGHT.contains(game);
        getStyleClass().add("game-" + game);
        shapes.getChildren().setAll(picture(game));
    }

    public boolean isUpright() {
        return upright;
    }

    private static List<SVGPath> picture(String game) {
        return switch (game) {
            case "number" -> number();
            case "letter" -> letter();
            case "lotto" -> lotto();
            case "word" -> word();
            case "detective" -> detective();
            default -> throw new IllegalArgumentException(game);
        };
    }

    private static List<SVGPath> number() {
        return List.of(
                path(
                        "veiled",
                        "M-28.1,22.1Q-22.7,20.9 -21.6,26.3L-17,47.8Q-15.9,53.2 -21.3,54.4L-37.9,57.9Q-43.3,59.1 -44.4,53.7L-49,32.2Q-50.1,26.8 -44.7,25.6Z"
                                + "M44.7,25.6Q50.1,26.8 49,32.2L44.4,53.7Q43.3,59.1 37.9,57.9L21.3,54.4Q15.9,53.2 17,47.8L21.6,26.3Q22.7,20.9 28.1,22.1Z"
                                + SPARKLES),
                path(
                        "white",
                        "M12.8,12.3Q18.3,12 18.6,17.5L20.4,52.5Q20.7,57.9 15.2,58.2L-12.8,59.7Q-18.3,60 -18.6,54.5L-20.4,19.5Q-20.7,14.1 -15.2,13.8Z"),
                path(
                        "chalk",
                        "M-40,37.5C-40,31 -30,30.5 -30.5,37C-31,41 -35,44 -37.5,48.5L-28,46.7"
                                + "M30.5,32.3L40.5,34.3L31.5,47.5"),
                path("question", "M-6.6,29.4C-6.6,20.6 7.7,20.6 7.2,29.4C6.8,33.8 0,34.4 0,39.9M0,47.5v.1"));
    }

    private static List<SVGPath> letter() {
        return List.of(
                path(
                        "veiled",
                        "M-25,33.2Q-19.5,32.6 -19,38.1L-17.2,55Q-16.6,60.5 -22.1,61L-39,62.8Q-44.5,63.4 -45,57.9L-46.8,41Q-47.4,35.5 -41.9,35Z"
                                + "M41.9,35Q47.4,35.5 46.8,41L45,57.9Q44.5,63.4 39,62.8L22.1,61Q16.6,60.5 17.2,55L19,38.1Q19.5,32.6 25,33.2Z"
                                + SPARKLES),
                path(
                        "white",
                        "M16,13.1Q21.5,13.8 20.7,19.3L16.9,46Q16.2,51.5 10.7,50.7L-16,46.9Q-21.5,46.2 -20.7,40.7L-16.9,14Q-16.2,8.5 -10.7,9.3Z"),
                path(
                        "chalk",
                        "M-37,55.5L-32.7,41L-25.5,54.3M-35.3,51L-28,50.2"
                                + "M27.5,41.3L37.8,42.3L26.3,54L36.6,55M-8,57L-9,62M0,57V64M8,57L9,62"),
                path("question", "M-6,24C-6,16 7,16 6.5,24C6.2,28 0,28.5 0,33.5M0,40.5v.1"));
    }

    private static List<SVGPath> lotto() {
        return List.of(
                path("veiled", "M0,7a27,27 0 1 0 .01,0Z" + SPARKLES),
                path("chalk", "M0,7a27,27 0 1 0 .01,0ZM-12,58.5L-17,68H17L12,58.5M-19,25Q-16,17 -8,13.5"),
                path("ball-0", "M-10.5,35.5a9.5,9.5 0 1 0 .01,0Z"),
                path("ball-1", "M9.5,36.5a9.5,9.5 0 1 0 .01,0Z"),
                path("ball-2", "M3,17.5a9.5,9.5 0 1 0 .01,0ZM41,48a10,10 0 1 0 .01,0Z"),
                path(
                        "white",
                        "M-10.5,39.4a5.6,5.6 0 1 0 .01,0ZM9.5,40.4a5.6,5.6 0 1 0 .01,0Z"
                                + "M3,21.4a5.6,5.6 0 1 0 .01,0ZM41,52.2a5.8,5.8 0 1 0 .01,0Z"),
                path(
                        "digits",
                        "M-12.5,42.5H-8.5L-11,47.8M8.2,44.5L10,43.3V48.7M3.8,29.7V24.2L.6,28H5.2"
                                + "M38.8,56C39.5,53.8 44.5,54.5 42.5,57.5L39,61H43.3"));
    }

    private static List<SVGPath> word() {
        return List.of(
                path(
                        "veiled",
                        "M11.5,3.9Q15.5,3.6 15.7,7.6L16.2,13.6Q16.4,17.6 12.4,17.9L-19.5,20.1Q-23.5,20.4 -23.7,16.4L-24.2,10.4Q-24.4,6.4 -20.4,6.1Z"
                                + "M20.4,54.1Q24.4,54.4 24.2,58.4L23.7,64.4Q23.5,68.4 19.5,68.1L-12.4,65.9Q-16.4,65.6 -16.2,61.6L-15.7,55.6Q-15.5,51.6 -11.5,51.9Z"),
                path(
                        "white",
                        "M21.5,23.5Q27,23.5 27,29L27,43Q27,48.5 21.5,48.5L-21.5,48.5Q-27,48.5 -27,43L-27,29Q-27,23.5 -21.5,23.5Z"),
                path("chalk", "M-16,13L8,11M-8,59L16,61"),
                path(
                        "questions",
                        "M-17.7,32.3C-17.7,27.3 -9.7,27.3 -10,32.3C-10.2,34.8 -14,35.1 -14,38.2M-14,42.5v.1M-3.7,32.3C-3.7,27.3 4.3,27.3 4,32.3C3.8,34.8 0,35.1 0,38.2M0,42.5v.1"
                                + "M10.3,32.3C10.3,27.3 18.3,27.3 18,32.3C17.8,34.8 14,35.1 14,38.2M14,42.5v.1"));
    }

    private static List<SVGPath> detective() {
        return List.of(
                path("veiled", "M-5,8a22,22 0 1 0 .01,0Z"),
                path("lens", "M-5,8a22,22 0 1 0 .01,0ZM11,46.5L24,61"),
                path("ball-3", "M-5,15.5a14.5,14.5 0 1 0 .01,0Z"),
                path("white", "M-5,20.5a9.5,9.5 0 1 0 .01,0Z"),
                path("questions", "M-8.1,27.2C-8.1,23 -1.4,23 -1.6,27.2C-1.8,29.3 -5,29.5 -5,32.1M-5,35.8v.1"));
    }

    private static SVGPath path(String styleClass, String content) {
        return new Outline(content).shape(styleClass);
    }
}
