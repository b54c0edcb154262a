package hunch.app.ui.art;

import hunch.core.guess.Host;
import java.util.List;

/**
 * What never changes in an opponent's face, in a box from -50 to 50 across and 0 to 100 down.
 *
 * @param head the layers under the features, from the back
 * @param nose the layers over them
 * @param eyeX the right eye's centre
 */
record Portrait(List<Layer> head, List<Layer> nose, double eyeX, double eyeY, double eyeRadius, double mouthY) {

    private static final Portrait OWL = new Portrait(
            List.of(
                    Outline.symmetric("M 0,13 C 10,13 19,14 26,16 C 31,11 38,6 44,4 C 47,12 46,21 42,28"
                                    + " C 46,36 48,45 48,54 C 48,79 28,92 0,92 Z")
                            .layer("fur"),
                    Outline.symmetric("M 0,13 C 10,13 19,14 26,16 C 31,11 38,6 44,4 C 47,12 46,21 42,28"
                                    + " C 30,17 9,20 0,36 Z")
                            .layer("shade"),
                    Outline.symmetric("M 0,39 C 4,29 12,25 21,25 C 34,25 42,36 42,50 C 42,69 23,84 0,84 Z")
                            .layer("cream"),
                    Outline.circle(19, 50, 14.5).paired().layer("gold"),
                    Outline.oval(24, 69.5, 5, 3).paired().layer("blush"),
                    Outline.symmetric("M 0,92 L 14,85 C 18,84 18,100 14,99 Z").layer("scarf")),
            List.of(
                    Outline.symmetric("M 0,56 C 4,56 6.5,58 6.5,61 C 6.5,64 3,68 0,71 Z")
                            .layer("beak"),
                    Outline.circle(0, 92, 4).layer("knot")),
            19,
            50,
            12,
            72);

    private static final Portrait FOX = new Portrait(
            List.of(
                    Outline.symmetric("M 0,21 C 6,21 11,22 15,23 C 22,12 32,4 42,1 C 47,14 46,30 41,42"
                                    + " C 43,50 46,56 50,61 L 45,64 L 48,69 C 37,84 17,96 0,96 Z")
                            .layer("fur"),
                    Outline.symmetric("M 31,7.3 C 34.5,4.5 38,2.3 42,1 C 43.8,5.5 44.7,10 45,15"
                                    + " C 41,11 36,8 31,7.3 Z")
                            .layer("shade"),
                    Outline.symmetric("M 23,25 C 27,19 32,15 37,13 C 40,20 39,28 36,35 C 33,31 28,27 23,25 Z"
                                    + " M 0,68 C 9,68 11,61 22,60 C 32,59 42,59 50,61 L 45,64 L 48,69"
                                    + " C 37,84 17,96 0,96 Z")
                            .layer("cream"),
                    Outline.oval(28, 68, 5.5, 3.2).paired().layer("blush")),
            List.of(Outline.symmetric("M 0,65 C 4,65 7,66 7,68.5 C 7,71 3,74.5 0,74.5 Z")
                    .layer("ink")),
            18,
            48,
            9.5,
            80);

    private static final Portrait RACCOON = new Portrait(
            List.of(
                    Outline.symmetric("M 0,15 C 6,15 11,16 16,17 C 21,8 30,3 38,5 C 45,11 45,24 39,35"
                                    + " C 43,44 45,55 50,63 L 45,65 L 47,70 C 38,86 20,95 0,95 Z")
                            .layer("fur"),
                    Outline.symmetric("M 3,42 C 6,31 14,26 23,27 C 33,29 39,38 42,52 Z"
                                    + " M 0,56 C 12,56 23,68 23,78 C 23,88 12,95 0,95 Z")
                            .layer("cream"),
                    Outline.symmetric("M 23,19 C 26,14 31,11 35.5,11.5 C 39,15 39,22 36,28 C 32,24 28,21 23,19 Z"
                                    + " M 0,15 L 5,15.2 C 5,25 3,34 2,45 C 7,43 11,38 20,38 C 32,38 41,49 45,61"
                                    + " C 37,69 25,68 16,63 C 10,60 5,58 0,58 Z")
                            .layer("shade"),
                    Outline.oval(30, 73.5, 5.5, 3.2).paired().layer("blush")),
            List.of(Outline.symmetric("M 0,63 C 4,63 7.5,64 7.5,67 C 7.5,70 3,73 0,73 Z")
                    .layer("ink")),
            19,
            51,
            9.5,
            79);

    static Portrait of(Host host) {
        return switch (host) {
            case FAIR -> OWL;
            case TRICKY -> FOX;
            case LIAR -> RACCOON;
        };
    }
}
