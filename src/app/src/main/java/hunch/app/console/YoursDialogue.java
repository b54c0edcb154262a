package hunch.app.console;

import hunch.app.messages.Messages;
import hunch.app.messages.YoursMessages;
import hunch.core.coach.Seeker;
import hunch.core.guess.Clue;
import hunch.core.guess.Scale;

/** Hunch guesses the player's number in the terminal. */
record YoursDialogue(Terminal terminal, Messages messages) {
    void play(Scale range, boolean mayLie) {
        Seeker seeker = Seeker.start(range, mayLie);
        var opening = new YoursMessages(messages, seeker);
        terminal.say(opening.invitation() + " " + opening.promise());
        if (mayLie) {
            terminal.say(messages.text("yours.admit"));
        }
        terminal.say(messages.text("yours.console.how"));
        while (seeker.status() == Seeker.Status.ASKING) {
            seeker = applyAnswer(seeker, terminal.ask(new YoursMessages(messages, seeker).question(), Terminal::word));
        }
        sayEnd(new YoursMessages(messages, seeker));
    }

    private Seeker applyAnswer(Seeker seeker, String word) {
        for (Clue clue : Clue.values()) {
            if (word.matches(messages.name("yours.console.pattern", clue))) {
                return seeker.answer(clue);
            }
        }
        if (word.matches(messages.text("yours.console.backPattern"))) {
            return seeker.before(Math.max(0, seeker.turns().size() - 1));
        }
        terminal.say(messages.text("yours.console.unknown"));
        return seeker;
    }

    private void sayEnd(YoursMessages yours) {
        if (yours.seeker().status() == Seeker.Status.FOUND) {
            terminal.say(yours.found());
            yours.seeker().lie().ifPresent(turn -> terminal.say(yours.lie(turn)));
        } else {
            terminal.say(yours.stumped());
            yours.seeker()
                    .clash()
                    .forEach(turn -> terminal.say(messages.text("yours.console.claim", turn + 1, yours.claim(turn))));
        }
    }
}
