package hunch.app.ui.screen.round;

import hunch.app.ui.art.Mood;
import hunch.app.ui.board.KnownAnswers;
import hunch.app.ui.sound.Sound;
import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;

/** Where a round stands, and each host's mood there. In play it follows from the answers alone, never from the secret. */
public enum RoundPhase {
    OPENING(Mood.CALM, Mood.SMUG, Mood.CALM),
    /** The last answer ruled out a fair share. */
    NARROWED(Mood.CALM, Mood.THINKING, Mood.THINKING),
    /** The last answer left more than two thirds. */
    DODGED(Mood.THINKING, Mood.SMUG, Mood.SMUG),
    /** The last guess had already been ruled out. */
    WASTED(Mood.SORRY, Mood.THINKING, Mood.THINKING),
    /** Under way, with no reaction to how good the last guess was. */
    NEUTRAL(Mood.THINKING, Mood.THINKING, Mood.THINKING),
    /** So few are left that the player can try them all. */
    CORNERED(Mood.CALM, Mood.WORRIED, Mood.WORRIED),
    LAST_GUESS(Mood.WORRIED, Mood.SMUG, Mood.SMUG),
    /** The last answer cannot be true together with the others. */
    CAUGHT(Mood.CAUGHT, Mood.CAUGHT, Mood.CAUGHT),
    WON(Mood.HAPPY, Mood.BEATEN, Mood.BEATEN),
    /** Lost, with one value left or with the last guess next to the secret. */
    NEAR_MISS(Mood.CAUGHT, Mood.WORRIED, Mood.WORRIED),
    LOST(Mood.SORRY, Mood.HAPPY, Mood.HAPPY);

    private static final int FEW = 3;

    private final Mood fair;
    private final Mood tricky;
    private final Mood liar;

    RoundPhase(Mood fair, Mood tricky, Mood liar) {
        this.fair = fair;
        this.tricky = tricky;
        this.liar = liar;
    }

    static RoundPhase of(Round round, boolean reacts) {
        return switch (round.status()) {
            case WON -> WON;
            case LOST -> wasClose(round) ? NEAR_MISS : LOST;
            case PLAYING -> {
                RoundPhase phase = inPlay(KnownAnswers.of(round));
                yield reacts || phase == OPENING || phase == CAUGHT ? phase : NEUTRAL;
            }
        };
    }

    Mood mood(Round round) {
        if (isEnd() && wasWasted(KnownAnswers.of(round))) {
            return Mood.SORRY;
        }
        return switch (round.rules().host()) {
            case FAIR -> fair;
            case TRICKY -> tricky;
            case LIAR -> liar;
        };
    }

    Sound sound() {
        return switch (this) {
            case OPENING, NARROWED, DODGED, WASTED, NEUTRAL, CORNERED, LAST_GUESS -> Sound.GUESS;
            case CAUGHT -> Sound.CAUGHT;
            case WON -> Sound.WIN;
            case NEAR_MISS, LOST -> Sound.LOSS;
        };
    }

    boolean isEnd() {
        return this == WON || this == NEAR_MISS || this == LOST;
    }

    private static RoundPhase inPlay(KnownAnswers answers) {
        if (answers.turns().isEmpty()) {
            return OPENING;
        }
        if (answers.justCaught()) {
            return CAUGHT;
        }
        if (wasWasted(answers)) {
            return WASTED;
        }
        if (answers.left().count() <= Math.min(FEW, answers.guessesLeft())) {
            return CORNERED;
        }
        if (answers.guessesLeft() == 1) {
            return LAST_GUESS;
        }
        KnownAnswers before = answers.first(answers.turns().size() - 1);
        return 3 * likeliest(answers) > 2 * likeliest(before) ? DODGED : NARROWED;
    }

    private static boolean wasWasted(KnownAnswers answers) {
        Candidates before = answers.first(answers.turns().size() - 1).left();
        return before.standing(answers.last().orElseThrow().guess()) == Candidates.Standing.OUT;
    }

    private static int likeliest(KnownAnswers answers) {
        return answers.holdALie() ? answers.left().count() : answers.left().openCount();
    }

    private static boolean wasClose(Round round) {
        return round.candidates().count() == 1
                || (round.rules().host() != Host.TRICKY
                        && Math.abs(round.lastTurn().orElseThrow().guess() - round.answer()) == 1);
    }
}
