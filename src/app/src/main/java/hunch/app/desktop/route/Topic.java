package hunch.app.desktop.route;

import hunch.app.model.GuessGame;
import java.util.List;
import java.util.stream.Stream;

/** A page of "How to play": one for each game, and a few more. */
public record Topic(String id) {
    public static final Topic LOTTO = new Topic("lotto");
    public static final Topic LEARN = new Topic("learn");
    public static final Topic COACH = new Topic("coach");
    public static final Topic OPPONENTS = new Topic("opponents");
    public static final Topic KEYS = new Topic("keys");

    public static Topic of(GuessGame game) {
        return new Topic(game.id());
    }

    public static List<Topic> all() {
        return Stream.concat(
                        Stream.of(GuessGame.values()).map(Topic::of), Stream.of(LOTTO, LEARN, COACH, OPPONENTS, KEYS))
                .toList();
    }
}
