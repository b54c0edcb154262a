package hunch.app.console;

import hunch.app.text.Words;
import hunch.app.text.YoursWords;
import hunch.core.coach.Seeker;
import hunch.core.guess.Clue;
import hunch.core.guess.Scale;

/** Hunch guesses the player's number in the terminal. */
record YoursDialogue(Terminal terminal, Words words) {
    void play(Scale range, boolean mayLie) {
        Seeker seeker = Seeker.start(range, mayLie);
        var opening = new YoursWords(words, seeker);
        terminal.say(opening.invitation() + " " + opening.promise());
        if (mayLie) {
            terminal.say(words.text("yours.admit"));
        }
        terminal.say(words.text("yours.console.how"));
        while (seeker.status() == Seeker.Status.ASKING) {
            seeker = hear(seeker, terminal.ask(new YoursWords(words, seeker).question(), Terminal::word));
        }
        sayEnd(new YoursWords(words, seeker));
    }

    private Seeker hear(Seeker seeker, String word) {
        for (Clue clue : Clue.values()) {
            if (word.matches(words.name("yours.console.pattern", clue))) {
                return seeker.answer(clue);
            }
        }
        if (word.matches(words.text("yours.console.backPattern"))) {
            return seeker.before(Math.max(0, seeker.turns().size() - 1));
        }
        terminal.say(words.text("yours.console.unknown"));
        return seeker;
    }

    private void sayEnd(YoursWords yours) {
        if (yours.seeker().status() == Seeker.Status.FOUND) {
            terminal.say(yours.found());
            yours.seeker().lie().ifPresent(turn -> terminal.say(yours.lie(turn)));
        } else {
            terminal.say(yours.stumped());
            yours.seeker()
                    .clash()
                    .forEach(turn -> terminal.say(words.text("yours.console.claim", turn + 1, yours.claim(turn))));
        }
    }
}
