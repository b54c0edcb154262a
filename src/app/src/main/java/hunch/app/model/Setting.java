package hunch.app.model;

import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.function.Function;

/** One remembered value. Its reader throws {@link IllegalArgumentException} for text that it never wrote. */
public record Setting<T>(String name, T fallback, Function<String, T> reader, Function<T, String> writer) {
    public static final Setting<Theme> THEME =
            new Setting<>("theme", Theme.SYSTEM, text -> Stored.constant(Theme.class, text), Stored::name);
    public static final Setting<Boolean> REDUCED_MOTION = flag("reducedMotion", false);
    public static final Setting<Boolean> COACH = flag("coach", true);
    public static final Setting<Integer> MATCH_GAMES = count("matchGames", 3);
    public static final Setting<Integer> LETTER_POSITION = count("letterPosition", 0);

    /** The hash of the list that {@link #LETTER_POSITION} points into. */
    public static final Setting<Integer> LETTER_LIST =
            new Setting<>("letterList", 0, Integer::valueOf, String::valueOf);

    public static final Setting<Lottery> LOTTERY =
            new Setting<>("lottoRules", Lottery.CLASSIC, Setting::readLottery, Setting::writeLottery);
    private static final Setting<Rules> NUMBER_RULES = new Setting<>(
            "numberRules", Rules.classic(Scale.Kind.NUMBER), Setting::readNumberRules, Setting::writeRules);
    private static final Setting<Rules> LETTER_RULES = new Setting<>(
            "letterRules", Rules.classic(Scale.Kind.LETTER), Setting::readLetterRules, Setting::writeRules);

    public static final List<Setting<?>> ALL = List.of(
            THEME,
            REDUCED_MOTION,
            COACH,
            MATCH_GAMES,
            LETTER_POSITION,
            LETTER_LIST,
            LOTTERY,
            NUMBER_RULES,
            LETTER_RULES);

    public static Setting<Rules> rules(Scale.Kind kind) {
        return kind == Scale.Kind.NUMBER ? NUMBER_RULES : LETTER_RULES;
    }

    public static Setting<Boolean> flag(String name, boolean fallback) {
        return new Setting<>(name, fallback, Setting::readFlag, String::valueOf);
    }

    public static Setting<Integer> count(String name, int fallback) {
        return new Setting<>(name, fallback, text -> Math.max(0, Integer.parseInt(text)), String::valueOf);
    }

    private static boolean readFlag(String text) {
        if (!text.equals("true") && !text.equals("false")) {
            throw new IllegalArgumentException(text);
        }
        return Boolean.parseBoolean(text);
    }

    private static String writeRules(Rules rules) {
        Scale scale = rules.scale();
        return String.join(
                " ",
                scale.label(0),
                scale.label(scale.size() - 1),
                String.valueOf(rules.guesses()),
                Stored.name(rules.host()));
    }

    private static Rules readNumberRules(String text) {
        String[] words = fourWords(text);
        return rules(new Scale.Numbers(Integer.parseInt(words[0]), Integer.parseInt(words[1])), words);
    }

    private static Rules readLetterRules(String text) {
        return rules(Scale.LETTERS, fourWords(text));
    }

    private static Rules rules(Scale scale, String[] words) {
        return new Rules(scale, Integer.parseInt(words[2]), Stored.constant(Host.class, words[3]));
    }

    private static String writeLottery(Lottery lottery) {
        return Stored.numbers(List.of(lottery.from(), lottery.to(), lottery.picks())) + " " + Stored.drawing(lottery);
    }

    private static Lottery readLottery(String text) {
        String[] words = fourWords(text);
        return new Lottery(
                Integer.parseInt(words[2]),
                Integer.parseInt(words[0]),
                Integer.parseInt(words[1]),
                Stored.repeats(words[3]));
    }

    private static String[] fourWords(String text) {
        String[] words = text.split(" +", -1);
        if (words.length != 4) {
            throw new IllegalArgumentException(text);
        }
        return words;
    }
}
