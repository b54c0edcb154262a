package hunch.app.ui.screen.together;

import hunch.app.messages.Messages;
import hunch.app.messages.YoursMessages;
import hunch.app.ui.art.Mood;
import hunch.app.ui.board.BoardState;
import hunch.app.ui.board.KnownAnswers;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.core.coach.Seeker;
import hunch.core.guess.Candidates;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the screen shows of a search. */
public record SearchState(Messages messages, Seeker seeker, IntConsumer backTo) {
    /** What is known of one of the player's answers. */
    enum ClaimState {
        PLAIN,
        CLASH,
        LIE
    }

    // With a lie there are ten answers at most, and all matter. Without one, only the latest do.
    private static final int LATEST_CLAIMS = 4;

    public boolean isAsking() {
        return seeker.status() == Seeker.Status.ASKING;
    }

    public boolean isFound() {
        return seeker.status() == Seeker.Status.FOUND;
    }

    public boolean isBegun() {
        return !seeker.turns().isEmpty();
    }

    public String getHeading() {
        return switch (seeker.status()) {
            case ASKING -> says().question();
            case FOUND ->
                seeker.lie().isPresent()
                        ? messages.text("yours.gotcha", secret())
                        : messages.text("yours.knewIt", secret());
            case STUMPED -> messages.text("yours.hangOn");
        };
    }

    public String getSpeech() {
        return switch (seeker.status()) {
            case ASKING -> whileAsking();
            case FOUND -> says().found() + " " + verdict();
            case STUMPED -> says().stumped() + " " + messages.text("yours.mend");
        };
    }

    public Mood getMood() {
        return switch (seeker.status()) {
            case ASKING -> isCatching() || answers().left().count() == 1 ? Mood.SMUG : Mood.THINKING;
            case FOUND -> seeker.lie().isPresent() ? Mood.SMUG : Mood.HAPPY;
            case STUMPED -> Mood.WORRIED;
        };
    }

    public String getCount() {
        return messages.text(
                "yours.count",
                seeker.turns().size() + (isAsking() ? 1 : 0),
                seeker.rules().guesses());
    }

    public String getRule() {
        return messages.text(says().mayLie() ? "yours.rule.lie" : "yours.rule.truth");
    }

    public BoardState getBoard() {
        BoardState board =
                BoardState.of(messages, seeker.rules(), seeker.turns()).withMidpoint(false);
        return isAsking()
                ? board.spotlighting(Set.of(seeker.guess()))
                : board.spotlighting(seeker.clash().stream()
                        .map(turn -> seeker.turns().get(turn).guess())
                        .collect(Collectors.toSet()));
    }

    public List<ButtonItem> getClaims() {
        if (seeker.status() == Seeker.Status.STUMPED) {
            return seeker.clash().stream()
                    .map(turn -> claim(turn, ClaimState.CLASH))
                    .toList();
        }
        int answered = seeker.turns().size() - (isFound() ? 1 : 0);
        int lie = seeker.lie().orElse(-1);
        return IntStream.range(says().mayLie() ? 0 : Math.max(0, answered - LATEST_CLAIMS), answered)
                .mapToObj(turn -> claim(turn, turn == lie ? ClaimState.LIE : ClaimState.PLAIN))
                .toList();
    }

    boolean isCatching() {
        return answers().justCaught();
    }

    // The button of an answer that is part of a clash takes it back, with all that came after.
    private ButtonItem claim(int turn, ClaimState state) {
        String key = state == ClaimState.LIE ? "yours.chip.lie" : "yours.chip.plain";
        Runnable takeBack = state == ClaimState.CLASH ? () -> backTo.accept(turn) : null;
        return new ButtonItem(null, messages.text(key, turn + 1, says().claim(turn)), null, state, takeBack);
    }

    private String whileAsking() {
        Candidates left = answers().left();
        if (isCatching()) {
            return messages.text("yours.musing.caught", left.count());
        }
        if (left.count() == 1) {
            return messages.text("yours.musing.last");
        }
        if (!isBegun()) {
            return says().promise();
        }
        int doubted = answers().holdALie() ? 0 : left.count() - left.openCount();
        return doubted > 0
                ? messages.text("yours.musing.doubt", left.openCount(), doubted)
                : messages.text("yours.musing.truth", seeker.rules().scale().size() - left.count(), left.count());
    }

    private String verdict() {
        OptionalInt lie = seeker.lie();
        if (lie.isPresent()) {
            return says().lie(lie.getAsInt()) + " "
                    + messages.text("yours.exposed", secret(), says().claim(lie.getAsInt()));
        }
        return says().mayLie()
                ? messages.text("yours.honest")
                : messages.text("yours.kept", seeker.rules().guesses());
    }

    private String secret() {
        return messages.about(seeker.rules()).value(seeker.round().answer());
    }

    private KnownAnswers answers() {
        return KnownAnswers.of(seeker.round());
    }

    private YoursMessages says() {
        return new YoursMessages(messages, seeker);
    }
}
