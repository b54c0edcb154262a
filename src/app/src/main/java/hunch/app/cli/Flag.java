package hunch.app.cli;

import static hunch.app.play.Request.Command.CODE;
import static hunch.app.play.Request.Command.DAILY;
import static hunch.app.play.Request.Command.HISTORY;
import static hunch.app.play.Request.Command.HOME;
import static hunch.app.play.Request.Command.LETTER;
import static hunch.app.play.Request.Command.LOTTO;
import static hunch.app.play.Request.Command.NUMBER;
import static hunch.app.play.Request.Command.ODDS;

import hunch.app.model.Stored;
import hunch.app.play.Request;
import java.util.Set;

/** The options, and the commands that each goes with. They are promised for good. */
public enum Flag {
    CONSOLE("", HOME, NUMBER, LETTER, LOTTO, DAILY, CODE),
    REVIEW("", HOME, NUMBER, LETTER, DAILY, CODE),
    FROM("N", NUMBER, LOTTO, ODDS),
    TO("N", NUMBER, LOTTO, ODDS),
    GUESSES("N", NUMBER, LETTER),
    HOST("HOST", NUMBER, LETTER),
    PICKS("N", LOTTO, ODDS),
    REPEATS("", LOTTO, ODDS),
    LETTERS("FILE", HOME, LETTER),
    DRAWS("N", ODDS),
    SEED("N", HOME, NUMBER, LETTER, LOTTO, ODDS),
    DATA_DIR("DIR", HOME, NUMBER, LETTER, LOTTO, DAILY, CODE, ODDS, HISTORY);

    private final String valueLabel;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Request.Command> commands;

    Flag(String valueLabel, Request.Command... commands) {
        this.valueLabel = valueLabel;
        this.commands = Set.of(commands);
    }

    String option() {
        return "--" + Stored.name(this).replace('_', '-');
    }

    /** Empty for a switch. */
    String valueLabel() {
        return valueLabel;
    }

    boolean goesWith(Request.Command command) {
        return commands.contains(command);
    }
}
