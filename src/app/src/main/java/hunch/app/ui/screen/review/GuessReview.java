package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.Messages;
import hunch.app.service.learn.Lesson;
import hunch.core.coach.Chance;
import hunch.core.coach.Grade;
import hunch.core.coach.GradedGuess;
import hunch.core.coach.Mistake;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** One guess of a review, ready to show: its line in the list, and its explanation. */
public final class GuessReview {
    /** Its grade, unless it won the round in spite of a poor one. */
    public enum Badge {
        BEST,
        SOUND,
        RISKY,
        WASTED,
        LUCKY
    }

    private final Messages messages;
    private final Round round;
    private final int turn;
    private final GradedGuess step;
    private final Round before;
    private final CoachReasons reasons;

    GuessReview(Messages messages, Round round, int turn, GradedGuess step) {
        this.messages = messages;
        this.round = round;
        this.turn = turn;
        this.step = step;
        this.before = round.before(turn);
        this.reasons = new CoachReasons(messages, before);
    }

    public String getGuess() {
        return messages.about(round.rules()).value(step.turn().guess());
    }

    public String getAnswer() {
        return reasons.answer(step.turn().clue());
    }

    /** Empty, unless this answer was the lie. */
    public String getLie() {
        return round.lie().equals(OptionalInt.of(turn)) ? messages.text("review.lied") : "";
    }

    public Badge getBadge() {
        return switch (step.grade()) {
            case BEST -> Badge.BEST;
            case SOUND -> Badge.SOUND;
            case RISKY -> won() ? Badge.LUCKY : Badge.RISKY;
            case WASTED -> Badge.WASTED;
        };
    }

    public String getBadgeName() {
        return getBadge() == Badge.LUCKY ? messages.text("review.lucky") : messages.name("grade", step.grade());
    }

    public String getTitle() {
        return messages.text(
                Messages.key("review.title", getBadge()),
                turn + 1,
                reasons.quoted(step.turn().guess()));
    }

    public String getReason() {
        String why = new GradeExplanation(messages, before, step).sentence();
        return getBadge() == Badge.LUCKY ? messages.text("review.foundBut", why) : why;
    }

    /** The guess, and beside it a best one. Beside a best guess, the edge shows what it gained. */
    public List<GuessDiagram> getPictures() {
        var own = new GuessDiagram(messages, before, step.turn().guess(), "review.yours");
        if (step.grade() != Grade.BEST) {
            return List.of(own, new GuessDiagram(messages, before, step.advice().hint(), "review.aBest"));
        }
        Span possible = before.candidates().span();
        return IntStream.of(possible.first(), possible.last())
                .filter(edge -> !step.advice().best().contains(edge))
                .mapToObj(edge -> List.of(own, new GuessDiagram(messages, before, edge, "review.edge")))
                .findFirst()
                .orElse(List.of(own));
    }

    public boolean isDoubtful() {
        return reasons.mayStillLie();
    }

    /** The best guesses, then the percentages or, against the Liar, why those are the best. */
    public String getNote() {
        var sentences = new ArrayList<>(List.of(messages.text("review.bestWere", reasons.bestGuesses())));
        if (reasons.mayStillLie()) {
            if (before.guessesLeft() > 1 && !isBestThoughDoubted()) {
                sentences.add(reasons.whereToAim());
            }
        } else if (round.rules().host() == Host.LIAR) {
            sentences.add(messages.text("review.lieSpent"));
        } else if (!won()) {
            step.after().chance().map(this::chanceChange).ifPresent(sentences::add);
        }
        if (!step.counts()) {
            sentences.add(messages.text("review.uncounted"));
        }
        return String.join(" ", sentences);
    }

    public boolean isTaught() {
        return mistake().isPresent();
    }

    /** Names the step of Learn that teaches this guess's mistake. */
    public String getLesson() {
        return mistake()
                .map(mistake -> messages.text("review.learn", messages.name("learn.lesson", Lesson.teaching(mistake))))
                .orElse("");
    }

    String summary() {
        return messages.text("review.line", turn + 1, getGuess(), getAnswer(), getBadgeName(), getLie())
                .strip();
    }

    int turn() {
        return turn;
    }

    Optional<Mistake> mistake() {
        return step.mistake();
    }

    private String chanceChange(Chance after) {
        Chance best = step.advice().prospect().chance().orElseThrow();
        return after.equals(best)
                ? messages.text("review.chanceKept", messages.percent(after))
                : messages.text("review.chanceLost", messages.percent(after), messages.percent(best));
    }

    // Advice to aim among the open values would contradict its grade.
    private boolean isBestThoughDoubted() {
        Candidates left = before.candidates();
        return step.grade() == Grade.BEST
                && left.standing(step.turn().guess()) == Candidates.Standing.DOUBTED
                && left.standing(step.advice().hint()) != Candidates.Standing.DOUBTED;
    }

    private boolean won() {
        return step.turn().clue() == Clue.RIGHT;
    }
}
