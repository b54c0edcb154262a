package hunch.app.console;

import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.messages.ResultMessages;
import hunch.app.model.Attempt;
import hunch.app.service.games.RoundSession;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.coach.GradedGuess;
import hunch.core.coach.Review;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Meanings;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Turn;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.List;

/** Plays one round of a guessing game in the terminal. */
record RoundDialogue(Terminal terminal, Messages messages, boolean withReview) {
    void sayRules(Rules rules) {
        sayRules(rules, rules.ownList().map(WordList::words).orElse(List.of()));
    }

    /** With the words of an own list, in the order in which to show them. */
    void sayRules(Rules rules, List<String> words) {
        GuessMessages game = messages.about(rules);
        terminal.say(game.text("console.rules", game.range(), messages.text("common.guesses", rules.guesses())));
        if (rules.host() != Host.FAIR) {
            terminal.say(messages.name("host.about", rules.host()));
        }
        terminal.say(messages.text(rules.scale() instanceof WordScale ? "console.howToQuitWord" : "console.howToQuit"));
        if (!words.isEmpty()) {
            terminal.say(messages.text("console.ownWords", String.join(", ", words)));
        }
    }

    void play(RoundSession session) {
        Rules rules = session.round().rules();
        GuessMessages game = messages.about(rules);
        terminal.say(game.thinking());
        while (!session.round().isOver()) {
            String prompt =
                    messages.text("console.guessPrompt", session.round().turns().size() + 1, rules.guesses());
            if (terminal.ask(prompt, session::guess) instanceof GuessResult.Rejected rejected) {
                terminal.say(messages.problems().of(rejected.refusal()));
            } else {
                session.saved().join();
                sayAnswer(session.round(), game);
            }
        }
        game.confession(session.round()).ifPresent(terminal::say);
        if (withReview) {
            sayReview(session.attempt(), game);
        }
        if (ChallengeCode.canCarry(rules) && session.attempt().assigned() == null) {
            terminal.say(messages.text(
                    "console.code", new Challenge.Single(session.round().setup()).code()));
        }
    }

    private void sayAnswer(Round round, GuessMessages game) {
        Turn turn = round.lastTurn().orElseThrow();
        String guess = game.value(turn.guess());
        terminal.say(
                messages.text(Messages.key("console.clue", round.rules().scale().kind(), turn.clue()), guess));
        if (round.status() == Round.Status.LOST) {
            terminal.say(game.text("console.lost", guess, game.value(round.answer())));
        }
    }

    private void sayReview(Attempt attempt, GuessMessages game) {
        Round round = attempt.round();
        Review review = Coach.review(round);
        review.guesses().forEach(guess -> sayGrade(guess, game));
        review.skill().ifPresent(skill -> terminal.say(messages.text("console.skill", skill)));
        review.luck()
                .ifPresent(luck -> terminal.say(messages.text("console.luck", ResultMessages.luck(messages, luck))));
        Meanings.of(round.rules().scale(), round.answer())
                .ifPresent(meaning -> terminal.say(messages.text("console.meaning", meaning)));
        terminal.say(messages.name("console.medal", review.medal(attempt.hinted())));
    }

    private void sayGrade(GradedGuess guess, GuessMessages game) {
        terminal.say(messages.text(
                "console.step",
                game.value(guess.turn().guess()),
                messages.name("grade", guess.grade()),
                game.prospect(guess.advice().prospect()),
                game.prospect(guess.after()),
                game.span(guess.advice().best())));
    }
}
