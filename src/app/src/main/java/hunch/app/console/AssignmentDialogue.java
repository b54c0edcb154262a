package hunch.app.console;

import hunch.app.messages.Messages;
import hunch.app.model.Origin;
import hunch.app.model.UnreadableException;
import hunch.app.service.AppServices;
import hunch.app.service.games.RoundSession;
import hunch.app.service.school.Homework;
import hunch.app.service.school.HomeworkProgress;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays what is left of an assignment in the terminal, and ends with the line to hand in. */
record AssignmentDialogue(Terminal terminal, Messages messages, AppServices services, RoundDialogue rounds) {
    /** Asks for the pupil's name unless it is given. */
    void play(Assignment assignment, @Nullable String player) {
        PlayerName pupil =
                player != null ? PlayerName.of(player) : terminal.ask(messages.text("school.askName"), PlayerName::of);
        Homework homework = services.homework();
        HomeworkProgress progress = homework.begin(assignment, pupil).join();
        if (progress.handIn().isPresent()) {
            terminal.say(messages.text("school.console.done"));
        } else {
            rounds.sayRules(assignment.rules(), assignment.shuffledWords(progress.pupil()));
        }
        while (progress.handIn().isEmpty()) {
            RoundSession session = homework.nextRound(progress).join();
            terminal.say(messages.text("school.roundOf", progress.finished().size() + 1, assignment.rounds()));
            recall(session.round());
            rounds.play(session);
            // Another copy may have got further with this round, and then its attempt is the one handed in.
            HomeworkProgress played = progress.with(session.attempt());
            progress = homework.progress(assignment.id())
                    .exceptionally(UnreadableException.orElse(Optional.empty()))
                    .join()
                    .filter(stored -> session.attempt().origin() == Origin.REPLAY
                            || stored.finished().size() >= played.finished().size())
                    .orElse(played);
        }
        terminal.say(messages.text(
                "school.console.handIn", progress.handIn().orElseThrow().line()));
    }

    private void recall(Round interrupted) {
        if (!interrupted.turns().isEmpty()) {
            terminal.say(messages.text("school.console.continuing"));
        }
        for (Turn turn : interrupted.turns()) {
            terminal.say(messages.text(
                    Messages.key("console.clue", interrupted.rules().scale().kind(), turn.clue()),
                    messages.about(interrupted.rules()).value(turn.guess())));
        }
    }
}
