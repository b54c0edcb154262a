package hunch.app.model;

import hunch.core.lotto.Lottery;
import java.util.Optional;
import java.util.function.Function;

/** One value in the settings file. Its reader throws a runtime exception for text that it never wrote. */
public record Setting<T>(
        String name, T fallback, Function<String, T> reader, Function<T, String> writer, boolean personal) {
    public static final Setting<Theme> THEME = choice("theme", Theme.SYSTEM);
    public static final Setting<Boolean> REDUCED_MOTION = flag("reducedMotion", false);
    public static final Setting<Boolean> COACH = flag("coach", true).perPlayer();
    public static final Setting<Integer> MATCH_GAMES = count("matchGames", 3).perPlayer();
    public static final Setting<Integer> LETTER_POSITION = count("letterPosition", 0);

    /** The hash of the list that {@link #LETTER_POSITION} points into. */
    public static final Setting<Integer> LETTER_LIST =
            new Setting<>("letterList", 0, Integer::valueOf, String::valueOf);

    public static final Setting<Lottery> LOTTERY =
            new Setting<>("lottoRules", Lottery.CLASSIC, SavedDraws::setting, SavedDraws::setting).perPlayer();
    /** A value that everyone on this machine shares. */
    public Setting(String name, T fallback, Function<String, T> reader, Function<T, String> writer) {
        this(name, fallback, reader, writer, false);
    }

    /** The same setting, with a value for each player. */
    public Setting<T> perPlayer() {
        return new Setting<>(name, fallback, reader, writer, true);
    }

    public static <E extends Enum<E>> Setting<E> choice(String name, E fallback) {
        return new Setting<>(
                name, fallback, text -> StoredNames.constant(fallback.getDeclaringClass(), text), StoredNames::name);
    }

    public static Setting<String> text(String name, String fallback) {
        return new Setting<>(name, fallback, text -> text, text -> text);
    }

    public static Setting<Boolean> flag(String name, boolean fallback) {
        return new Setting<>(name, fallback, Setting::readFlag, String::valueOf);
    }

    public static Setting<Integer> count(String name, int fallback) {
        return new Setting<>(name, fallback, text -> Math.max(0, Integer.parseInt(text)), String::valueOf);
    }

    /** The value that this text stands for, if it makes sense. */
    public Optional<T> read(String text) {
        try {
            return Optional.of(reader.apply(text.strip()));
        } catch (RuntimeException nonsense) {
            return Optional.empty();
        }
    }

    private static boolean readFlag(String text) {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException(text);
        }
        return Boolean.parseBoolean(text);
    }
}
