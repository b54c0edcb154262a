package hunch.app.console;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.play.Games;
import hunch.app.play.LetterSupply;
import hunch.app.play.Request;
import hunch.app.play.RoundSession;
import hunch.app.text.LottoWords;
import hunch.app.text.Words;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.input.Typed;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The terminal front end: the same games in plain text, one message a line. */
public final class ConsoleGames {
    private static final List<Request.Command> MENU =
            List.of(Request.Command.NUMBER, Request.Command.LETTER, Request.Command.LOTTO);

    private final Terminal terminal;
    private final Words words;
    private final Games games;
    private final LetterSupply letters;
    private final RoundDialogue rounds;

    public ConsoleGames(Terminal terminal, Words words, Games games, LetterSupply letters, boolean withReview) {
        this.terminal = terminal;
        this.words = words;
        this.games = games;
        this.letters = letters;
        this.rounds = new RoundDialogue(terminal, words, withReview);
    }

    public void play(Request request) {
        try {
            switch (request.command() == Request.Command.HOME ? chooseGame() : request.command()) {
                case NUMBER -> number(Objects.requireNonNullElse(request.rules(), Rules.classic(Scale.Kind.NUMBER)));
                case LETTER -> letter(Objects.requireNonNullElse(request.rules(), Rules.classic(Scale.Kind.LETTER)));
                case LOTTO -> lotto(Objects.requireNonNullElse(request.lottery(), Lottery.CLASSIC));
                case DAILY ->
                    given(games.daily(Objects.requireNonNullElse(request.day(), games.today()))
                            .join());
                case CODE ->
                    given(games.code(Objects.requireNonNull(request.setup())).join());
                case HOME, ODDS, HISTORY -> throw new IllegalArgumentException("Not a game: " + request.command());
            }
        } catch (Terminal.Quit quit) {
            // Leaving is a normal end, and all that was finished is saved.
        }
    }

    private Request.Command chooseGame() {
        while (true) {
            String answer = terminal.ask(words.text("console.whichGame"), Terminal::word);
            for (Request.Command game : MENU) {
                if (answer.equalsIgnoreCase(game.name()) || answer.equals(String.valueOf(MENU.indexOf(game) + 1))) {
                    return game;
                }
            }
            terminal.say(words.text("console.noSuchGame"));
        }
    }

    private void number(Rules rules) {
        rounds.sayRules(rules);
        if (terminal.confirm(words.text("console.wouldYouPlay"))) {
            rounds.play(games.start(rules));
        } else {
            terminal.say(words.text("console.choseToQuit"));
        }
    }

    private void letter(Rules rules) {
        rounds.sayRules(rules);
        int most = letters.mostGames(rules.host());
        if (most < Match.MAX_GAMES) {
            terminal.say(words.text("match.shortList", most));
        }
        int count = terminal.ask(words.text("console.howManyGames", most), line -> Typed.wholeNumber(line, 1, most));
        RoundSession session = games.startMatch(rules, count, letters);
        int won = 0;
        for (int game = 1; game <= count; game++) {
            terminal.say(words.text("console.gameOf", game, count));
            rounds.play(session);
            won = Objects.requireNonNull(session.attempt().series()).match().wonWith(session.round());
            session = session.next().orElse(session);
        }
        terminal.say(words.text("match.score", won, count));
    }

    private void given(RoundSession session) {
        Attempt attempt = session.attempt();
        if (attempt.day() != null) {
            terminal.say(words.text("console.challengeOf", attempt.day()));
        }
        if (attempt.origin() == Origin.REPLAY) {
            terminal.say(words.text("console.replay"));
        }
        rounds.sayRules(session.round().rules());
        rounds.play(session);
    }

    private void lotto(Lottery lottery) {
        LottoWords lotto = words.about(lottery);
        terminal.say(words.text(lottery.repeats() ? "console.lottoRulesRepeats" : "console.lottoRules", lotto.name()));
        terminal.say(words.text("console.howToQuit"));
        do {
            Ticket ticket = terminal.ask(
                    words.text("console.ticketPrompt", lotto.ticketLabel()), line -> Ticket.parse(lottery, line));
            Games.SavedDraw played = games.draw(ticket);
            played.saved().join();
            String balls =
                    played.draw().balls().stream().sorted().map(String::valueOf).collect(Collectors.joining(" "));
            terminal.say(words.text("console.drew", balls));
            terminal.say(words.text("lotto.matched", played.draw().score(), lottery.picks()));
        } while (terminal.confirm(words.text("console.playAgain")));
    }
}
