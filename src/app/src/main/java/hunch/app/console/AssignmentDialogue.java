package hunch.app.console;

import hunch.app.play.Homework;
import hunch.app.play.HomeworkProgress;
import hunch.app.play.Play;
import hunch.app.play.RoundSession;
import hunch.app.text.Words;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import org.jspecify.annotations.Nullable;

/** Plays what is left of an assignment in the terminal, and ends with the line to hand in. */
record AssignmentDialogue(Terminal terminal, Words words, Play play, RoundDialogue rounds) {
    /** Asks for the pupil's name unless it is given. */
    void play(Assignment assignment, @Nullable String player) {
        PlayerName pupil =
                player != null ? PlayerName.of(player) : terminal.ask(words.text("school.askName"), PlayerName::of);
        Homework homework = play.homework();
        HomeworkProgress progress = homework.begin(assignment, pupil).join();
        if (progress.handIn().isPresent()) {
            terminal.say(words.text("school.console.done"));
        } else {
            rounds.sayRules(assignment.rules());
        }
        while (progress.handIn().isEmpty()) {
            RoundSession session = homework.nextRound(progress).join();
            terminal.say(words.text("school.roundOf", progress.finished().size() + 1, assignment.rounds()));
            recall(session.round());
            rounds.play(session);
            progress = progress.with(session.attempt());
        }
        terminal.say(words.text(
                "school.console.handIn", progress.handIn().orElseThrow().line()));
    }

    private void recall(Round interrupted) {
        if (!interrupted.turns().isEmpty()) {
            terminal.say(words.text("school.console.continuing"));
        }
        for (Turn turn : interrupted.turns()) {
            terminal.say(words.text(
                    Words.key("console.clue", interrupted.rules().scale().kind(), turn.clue()),
                    words.about(interrupted.rules()).value(turn.guess())));
        }
    }
}
