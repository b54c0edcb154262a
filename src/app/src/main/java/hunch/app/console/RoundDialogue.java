package hunch.app.console;

import hunch.app.messages.CoachMessages;
import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.service.games.RoundSession;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.coach.GradedGuess;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Turn;
import hunch.core.guess.WordScale;

/** Plays one round of a guessing game in the terminal. */
record RoundDialogue(Terminal terminal, Messages messages, boolean withReview) {
    void sayRules(Rules rules) {
        GuessMessages game = messages.about(rules);
        terminal.say(game.text("console.rules", game.range(), messages.text("common.guesses", rules.guesses())));
        if (rules.host() != Host.FAIR) {
            terminal.say(messages.name("host.about", rules.host()));
        }
        terminal.say(messages.text(rules.scale() instanceof WordScale ? "console.howToQuitWord" : "console.howToQuit"));
        if (rules.scale() instanceof WordScale scale) {
            scale.ownList()
                    .ifPresent(
                            list -> terminal.say(messages.text("console.ownWords", String.join(", ", list.words()))));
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
            Coach.review(session.round()).guesses().forEach(step -> sayStep(step, game));
            var coach = new CoachMessages(messages, session.round());
            coach.skill().ifPresent(skill -> terminal.say(messages.text("console.skill", skill)));
            coach.luck().ifPresent(luck -> terminal.say(messages.text("console.luck", luck)));
        }
        if (ChallengeCode.canCarry(rules) && session.attempt().task() == null) {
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

    private void sayStep(GradedGuess step, GuessMessages game) {
        terminal.say(messages.text(
                "console.step",
                game.value(step.turn().guess()),
                messages.name("grade", step.grade()),
                game.prospect(step.advice().prospect()),
                game.prospect(step.after()),
                game.span(step.advice().best())));
    }
}
