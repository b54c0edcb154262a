package hunch.app.console;

import hunch.app.messages.LottoMessages;
import hunch.app.messages.Messages;
import hunch.app.model.AssignmentPage;
import hunch.app.model.Attempt;
import hunch.app.model.DailyKind;
import hunch.app.model.DetectiveStart;
import hunch.app.model.GuessGame;
import hunch.app.model.LetterSource;
import hunch.app.model.Origin;
import hunch.app.service.AppServices;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.service.lists.LetterSupply;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.detective.DetectiveRules;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.input.Typed;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The terminal front end: the same games in plain text, one message a line. */
public final class ConsoleGames implements FrontEnd {
    /** The menu also takes a game's place in this list, so a new game goes at the end. */
    private static final List<String> MENU = List.of("number", "letter", "lotto", "word");

    private final Terminal terminal;
    private final Messages messages;
    private final AppServices services;
    private final Launch launch;
    private final Games games;
    private final LetterSupply letters;
    private final RoundDialogue rounds;
    private final DetectiveDialogue detectiveGames;

    public ConsoleGames(Terminal terminal, Messages messages, AppServices services, Launch launch, boolean withReview) {
        this.services = services;
        this.launch = launch;
        this.terminal = terminal;
        this.messages = messages;
        this.games = services.games();
        this.letters = services.letters();
        this.rounds = new RoundDialogue(terminal, messages, withReview);
        this.detectiveGames = new DetectiveDialogue(terminal, messages, withReview);
    }

    /** Plays what the launch asks for, until it ends or the player leaves. */
    public void run() {
        try {
            launch.opening().accept(this);
        } catch (Terminal.Quit quit) {
            // Leaving is a normal end, and all that was played is saved.
        }
    }

    @Override
    public void menu() {
        String chosen = chooseGame();
        Stream.of(GuessGame.values())
                .filter(game -> game.id().equals(chosen))
                .findFirst()
                .ifPresentOrElse(game -> guess(game, null), () -> lotto(null));
    }

    @Override
    public void guess(GuessGame game, @Nullable Rules given) {
        Rules rules = Objects.requireNonNullElseGet(given, game::classic);
        if (game.inMatches()) {
            loadLetters(rules);
        }
        rounds.sayRules(rules);
        if (game.inMatches()) {
            match(rules);
        } else if (game != GuessGame.NUMBER || terminal.confirm(messages.text("console.wouldYouPlay"))) {
            rounds.play(services.newRounds().start(rules, Runnable::run).join());
        } else {
            terminal.say(messages.text("console.choseToQuit"));
        }
    }

    @Override
    public void lotto(@Nullable Lottery lottery) {
        playLotto(Objects.requireNonNullElse(lottery, Lottery.CLASSIC));
    }

    @Override
    public void daily(DailyKind kind, @Nullable LocalDate day) {
        LocalDate date = Objects.requireNonNullElse(day, games.today());
        switch (kind) {
            case LIAR -> playChallenge(games.daily(date).join());
            case WORD -> playChallenge(games.dailyWord(date).join());
            case DETECTIVE -> play(services.detective().daily(date).join());
        }
    }

    @Override
    public void detective(DetectiveRules rules) {
        play(services.detective().start(rules));
    }

    @Override
    public void code(String code) {
        Challenge challenge = ChallengeCode.find(code);
        if (challenge instanceof Assignment assignment) {
            new AssignmentDialogue(terminal, messages, services, rounds).play(assignment, launch.player());
        } else if (challenge instanceof Challenge.Detective detective) {
            play(services.detective().code(detective.setup()).join());
        } else if (challenge instanceof Challenge.Single single) {
            playChallenge(games.code(single.setup()).join());
        }
    }

    @Override
    public void page(AssignmentPage page) {
        Stream.concat(page.title().lines(), page.instructions().lines())
                .forEach(line -> terminal.say(line.replaceAll("\\p{Cc}", " ")));
        new AssignmentDialogue(terminal, messages, services, rounds).play(page.assignment(), launch.player());
    }

    @Override
    public void yours(Scale.Numbers range, boolean lie) {
        new YoursDialogue(terminal, messages).play(range, lie);
    }

    private String chooseGame() {
        while (true) {
            String answer = terminal.ask(messages.text("console.whichGame"), Terminal::word);
            for (String game : MENU) {
                if (answer.equals(game) || answer.equals(String.valueOf(MENU.indexOf(game) + 1))) {
                    return game;
                }
            }
            terminal.say(messages.text("console.noSuchGame"));
        }
    }

    // A bad file ends the run before anything is said, as a bad --letters does.
    private void loadLetters(Rules rules) {
        letters.load(rules)
                .join()
                .filter(source -> source.kind() == LetterSource.Kind.FOUND)
                .flatMap(source -> messages.problems().skipped(source.list().skipped()))
                .ifPresent(terminal::say);
    }

    private void match(Rules rules) {
        int most = letters.mostGames(rules);
        if (most < Match.MAX_GAMES) {
            terminal.say(messages.text("match.shortList", most));
        }
        int count = terminal.ask(messages.text("console.howManyGames", most), line -> Typed.wholeNumber(line, 1, most));
        RoundSession session = games.startMatch(rules, count);
        int won = 0;
        for (int game = 1; game <= count; game++) {
            terminal.say(messages.text("console.gameOf", game, count));
            rounds.play(session);
            won = Objects.requireNonNull(session.attempt().series()).match().wonWith(session.round());
            session = session.next().orElse(session);
        }
        terminal.say(messages.text("match.score", won, count));
    }

    private void playChallenge(RoundSession session) {
        Attempt attempt = session.attempt();
        if (attempt.day() != null) {
            terminal.say(messages.text("console.challengeOf", attempt.day()));
        }
        if (attempt.origin() == Origin.REPLAY) {
            terminal.say(messages.text("console.replay"));
        }
        rounds.sayRules(session.round().rules());
        rounds.play(session);
    }

    private void play(DetectiveStart start) {
        detectiveGames.play(services.detective().open(start).join());
    }

    private void playLotto(Lottery lottery) {
        LottoMessages lotto = messages.about(lottery);
        terminal.say(
                messages.text(lottery.repeats() ? "console.lottoRulesRepeats" : "console.lottoRules", lotto.name()));
        terminal.say(messages.text("console.howToQuit"));
        do {
            Ticket ticket = terminal.ask(
                    messages.text("console.ticketPrompt", lotto.ticketLabel()), line -> Ticket.parse(lottery, line));
            Games.PlayedDraw played = games.draw(ticket);
            played.saved().join();
            terminal.say(messages.text("console.drew", lotto.balls(played.draw())));
            terminal.say(lotto.matched(played.draw()));
        } while (terminal.confirm(messages.text("console.playAgain")));
    }
}
