package hunch.app.ui.route;

import hunch.app.model.GuessGame;
import java.util.List;
import java.util.stream.Stream;

/** A page of "How to play": one for each game, and a few more. */
public record HelpTopic(String id) {
    public static final HelpTopic LOTTO = new HelpTopic("lotto");
    public static final HelpTopic DETECTIVE = new HelpTopic("detective");
    public static final HelpTopic DAILIES = new HelpTopic("dailies");
    public static final HelpTopic STATS = new HelpTopic("stats");
    public static final HelpTopic TOGETHER = new HelpTopic("together");
    public static final HelpTopic LEARN = new HelpTopic("learn");
    public static final HelpTopic COACH = new HelpTopic("coach");
    public static final HelpTopic OPPONENTS = new HelpTopic("opponents");
    public static final HelpTopic TEACHER = new HelpTopic("teacher");
    public static final HelpTopic KEYS = new HelpTopic("keys");

    public static HelpTopic of(GuessGame game) {
        return new HelpTopic(game.id());
    }

    public static List<HelpTopic> all() {
        return Stream.concat(
                        Stream.of(GuessGame.values()).map(HelpTopic::of),
                        Stream.of(LOTTO, DETECTIVE, DAILIES, TOGETHER, LEARN, COACH, STATS, OPPONENTS, TEACHER, KEYS))
                .toList();
    }
}
