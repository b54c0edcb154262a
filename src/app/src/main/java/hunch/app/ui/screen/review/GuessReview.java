package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.Messages;
import hunch.core.coach.Chance;
import hunch.core.coach.Grade;
import hunch.core.coach.GradedGuess;
import hunch.core.coach.Mistake;
import hunch.core.coach.Review;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** One guess of a review: its line in the list, and its explanation. */
public final class GuessReview implements ReviewPage {
    /** Its grade, unless it won the round in spite of a poor one, or did not count. */
    public enum Badge {
        BEST,
        SOUND,
        RISKY,
        WASTED,
        LUCKY,
        UNCOUNTED
    }

    private final Messages messages;
    private final Round round;
    private final int turn;
    private final GradedGuess graded;
    private final Round before;
    private final CoachReasons reasons;
    private final GradeExplanation explanation;

    GuessReview(Messages messages, Review review, int turn) {
        this.messages = messages;
        this.turn = turn;
        round = review.round();
        graded = review.guesses().get(turn);
        before = round.before(turn);
        reasons = new CoachReasons(messages, before);
        explanation = new GradeExplanation(messages, before, graded);
    }

    @Override
    public String template() {
        return "review/review-guess";
    }

    public String getGuess() {
        return messages.about(round.rules()).value(graded.turn().guess());
    }

    public String getAnswer() {
        return reasons.answer(graded.turn().clue());
    }

    /** Empty, unless this answer was the lie. */
    public String getLie() {
        return round.lie().equals(OptionalInt.of(turn)) ? messages.text("review.lied") : "";
    }

    public Badge getBadge() {
        return switch (graded.grade()) {
            case BEST -> hadNoChoice() ? Badge.UNCOUNTED : Badge.BEST;
            case SOUND -> Badge.SOUND;
            case RISKY -> won() ? Badge.LUCKY : Badge.RISKY;
            case WASTED -> Badge.WASTED;
        };
    }

    public String getBadgeName() {
        return switch (getBadge()) {
            case LUCKY -> messages.text("review.lucky");
            case UNCOUNTED ->
                messages.text("review.noChoice", before.candidates().count());
            case BEST, SOUND, RISKY, WASTED -> messages.name("grade", graded.grade());
        };
    }

    public String getTitle() {
        return messages.text(
                Messages.key("review.title", getBadge()),
                turn + 1,
                reasons.quoted(graded.turn().guess()));
    }

    public String getReason() {
        String why = explanation.sentence();
        return getBadge() == Badge.LUCKY ? messages.text("review.foundBut", why) : why;
    }

    /** The guess, and beside it a best one. Beside a best guess, a worse one shows what it gained. */
    public List<GuessDiagram> getPictures() {
        GuessDiagram own = diagram(graded.turn().guess(), "review.yours");
        if (graded.grade() != Grade.BEST) {
            return List.of(own, diagram(reasons.bestGuess(), "review.aBest"));
        }
        if (isDoubtful() && !explanation.isByWeight()) {
            return List.of(own, diagram(reasons.middleThatFails(), "review.middle"));
        }
        Span possible = before.candidates().span();
        return IntStream.of(possible.first(), possible.last())
                .filter(edge -> !graded.advice().best().contains(edge))
                .mapToObj(edge -> List.of(own, diagram(edge, "review.edge")))
                .findFirst()
                .orElse(List.of(own));
    }

    public boolean isDoubtful() {
        return before.candidates().mayStillLie();
    }

    /** The best guesses, and what this one did to the chance of a win. */
    public String getNote() {
        var sentences = new ArrayList<String>();
        Span best = graded.advice().best();
        int guess = graded.turn().guess();
        if (hadNoChoice()) {
            sentences.add(messages.text("review.uncounted"));
        } else if (graded.grade() == Grade.BEST
                && !before.rules().scale().secrets().contains(guess)) {
            sentences.add(messages.text("review.alsoBest", reasons.bestGuesses()));
        } else if (!best.equals(new Span(guess, guess))) {
            sentences.add(messages.text("review.bestWere", reasons.bestGuesses()));
        }
        if (round.rules().host() == Host.LIAR && !isDoubtful()) {
            sentences.add(messages.text("review.lieSpent"));
        }
        if (!won()) {
            chanceLost().ifPresent(sentences::add);
        }
        return String.join(" ", sentences);
    }

    @Override
    public String spoken() {
        return messages.text("review.line", turn + 1, getGuess(), getAnswer(), getBadgeName(), getLie())
                .strip();
    }

    @Override
    public int retryTurn() {
        return turn;
    }

    @Override
    public Optional<Mistake> mistake() {
        return graded.mistake();
    }

    private GuessDiagram diagram(int guess, String captionKey) {
        return new GuessDiagram(messages, before, guess, captionKey, explanation.isByWeight());
    }

    private Optional<String> chanceLost() {
        Optional<Chance> best = graded.advice().prospect().chance();
        return graded.after()
                .chance()
                .filter(after -> after.percent() != best.orElseThrow().percent())
                .map(after -> messages.text(
                        "review.chanceLost", messages.percent(after), messages.percent(best.orElseThrow())));
    }

    private boolean hadNoChoice() {
        return graded.mark().isEmpty();
    }

    private boolean won() {
        return graded.turn().clue() == Clue.RIGHT;
    }
}
