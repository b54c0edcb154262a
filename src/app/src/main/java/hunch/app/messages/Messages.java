package hunch.app.messages;

import hunch.app.model.Language;
import hunch.core.coach.Chance;
import hunch.core.coach.Weight;
import hunch.core.guess.Rules;
import hunch.core.lotto.Lottery;
import java.text.DecimalFormatSymbols;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** All of Hunch's text in one language, with numbers as the player's locale writes them. */
public final class Messages {
    private static final int LONGEST_FILE_NAME = 44;
    private static final String OF_PUPIL = "ofPupil.";

    private final Language language;
    private final Locale system;
    private final boolean ofPupil;
    // Both load on first use, so that JavaFX can start meanwhile. Two threads would load the same.
    private @Nullable ResourceBundle bundle;
    private @Nullable Locale locale;

    public Messages() {
        this(Locale.getDefault(Locale.Category.FORMAT));
    }

    public Messages(Locale locale) {
        this(Language.EN, locale);
    }

    public Messages(Language language, Locale locale) {
        this(language, locale, false);
    }

    private Messages(Language language, Locale locale, boolean ofPupil) {
        this.language = language;
        system = locale;
        this.ofPupil = ofPupil;
    }

    /** Numbers follow the system's locale, unless the words are in a language that has its own way and is not the system's. */
    public static Messages in(Language language, Locale system) {
        boolean asSystem =
                language.id().equals(Language.EN.id()) || language.id().equals(system.getLanguage());
        return new Messages(language, asSystem ? system : language.locale());
    }

    /** For a teacher who reads of a pupil's round. A message gives way to its twin under "ofPupil", if it has one. */
    public Messages ofPupil() {
        var twins = new Messages(language, system, true);
        twins.bundle = bundle();
        return twins;
    }

    // The bundled typeface has only Latin digits.
    private Locale locale() {
        if (locale == null) {
            locale = DecimalFormatSymbols.getInstance(system).getZeroDigit() == '0' ? system : Locale.ENGLISH;
        }
        return locale;
    }

    /** The key of one member of a family of messages, such as clue.number.too_low. */
    public static String key(String family, Enum<?>... members) {
        var key = new StringBuilder(family);
        for (Enum<?> member : members) {
            key.append('.').append(member.name().toLowerCase(Locale.ROOT));
        }
        return key.toString();
    }

    public String text(String key, Object... arguments) {
        String pattern = bundle().getString(ofPupil && bundle().containsKey(OF_PUPIL + key) ? OF_PUPIL + key : key);
        // Doubled here, so that an apostrophe is written the same way in every message.
        return arguments.length == 0
                ? pattern
                : new MessageFormat(pattern.replace("'", "''"), locale()).format(arguments);
    }

    public String name(String family, Enum<?>... members) {
        return text(key(family, members));
    }

    public String number(Number number) {
        return NumberFormat.getInstance(locale()).format(number);
    }

    /** Such as "11½". */
    String weight(Weight weight) {
        int halves = weight.halves();
        return (halves == 1 ? "" : number(halves / 2)) + (halves % 2 == 1 ? "½" : "");
    }

    public String percent(Chance chance) {
        return text("common.percent", chance.percent());
    }

    public String day(LocalDate day) {
        return date("common.dayPattern", day);
    }

    /** A date by the pattern that this message holds. */
    public String date(String patternKey, TemporalAccessor date) {
        return DateTimeFormatter.ofPattern(text(patternKey), language.locale()).format(date);
    }

    public Language language() {
        return language;
    }

    public ResourceBundle bundle() {
        if (bundle == null) {
            bundle = new MessageBundle(language);
        }
        return bundle;
    }

    public GuessMessages about(Rules rules) {
        return new GuessMessages(this, rules, locale());
    }

    public LottoMessages about(Lottery lottery) {
        return new LottoMessages(this, lottery);
    }

    public ProblemMessages problems() {
        return new ProblemMessages(this);
    }

    public String listName(String file) {
        return file.isEmpty()
                ? text("match.builtIn")
                : text("match.ownList", ProblemMessages.quote(file, LONGEST_FILE_NAME));
    }
}
