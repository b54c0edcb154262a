package hunch.app.ui.screen.together;

import hunch.app.model.GuessGame;
import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.TogetherMode;
import hunch.core.detective.DrawSize;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.together.Contest;
import hunch.core.together.SecretRules;
import hunch.core.together.SeekStandings;
import hunch.core.together.Standings;
import hunch.core.together.TeamStandings;
import java.util.List;
import java.util.stream.IntStream;

class TogetherLookTest extends LookTestBase {
    private static final List<String> FOUR = List.of("Ana", "Benjamin", "Cleo", "Füchse");
    private static final List<String> TWO = FOUR.subList(0, 2);
    private static final SecretRules TICKETS = new SecretRules.Tickets(TicketRules.of(DrawSize.DEFAULT));

    @Override
    protected void visit() {
        look("ways", new Route.Together());
        look("seek-setup", new Route.TogetherSetup(TogetherMode.SEEK, TWO));
        look("teams-setup", new Route.TogetherSetup(TogetherMode.TEAMS, FOUR));
        secret();
        seek();
        teams();
        fx(model(ContestViewModel.class)::close);
        draw();
    }

    private void secret() {
        look("secret", new Route.SetSecret());
        SetSecretViewModel secret = model(SetSecretViewModel.class);
        look("nearest", () -> {
            secret.getChooser().getGame().setValue(SecretGame.WORD);
            secret.getSecret().getField().setText("zygote");
            secret.makeCode();
        });
        look("code", () -> secret.getNearest().get(0).press());
    }

    private void seek() {
        var lying = new SecretRules.Guessing(new Rules(new Scale.Numbers(1, 20), Rules.MAX_GUESSES, Host.LIAR));
        look("seek", round(TWO, lying, SeekStandings.start(3)));
        var board = (GuessPanel) model(ContestViewModel.class).getPanel();
        look("asked", () -> board.pick(0));
        look("stopped", () -> {
            board.lower();
            board.pick(19);
            board.higher();
        });
        look("found", board::yes);
        var words = new SecretRules.Guessing(GuessGame.WORD.classic());
        look("hiding", round(TWO, words, SeekStandings.start(3)));
        look("hiding-draw", round(TWO, TICKETS, SeekStandings.start(3)));
    }

    private void teams() {
        go(round(FOUR, new SecretRules.Guessing(GuessGame.LETTER.classic()), TeamStandings.start(4, 1)));
        look("teams", () -> ((GuessPanel) model(ContestViewModel.class).getPanel()).pick(12));
        look("teams-word", round(FOUR, new SecretRules.Guessing(GuessGame.WORD.classic()), TeamStandings.start(4, 1)));
        List<String> wordy = List.of("The Purple Dragons", "Maximiliane", "Grandma and Leo", "Mum");
        go(round(wordy, new SecretRules.Guessing(GuessGame.NUMBER.classic()), TeamStandings.start(4, 1)));
        look(
                "teams-long-names",
                () -> ((GuessPanel) model(ContestViewModel.class).getPanel()).pick(0));
        var once = new SecretRules.Guessing(new Rules(new Scale.Numbers(1, 20), 1, Host.TRICKY));
        go(round(FOUR, once, new TeamStandings(4, 0, 3, List.of(12, 10, 12, 11))));
        look("winner", () -> ((GuessPanel) model(ContestViewModel.class).getPanel()).pick(9));
        go(round(FOUR, TICKETS, TeamStandings.start(4, 1)));
        var tickets = (TicketPanel) model(ContestViewModel.class).getPanel();
        look(
                "teams-detective",
                () -> List.of("1 2 3 4", "5 6 7 8", "1 5 9 10").forEach(ticket -> {
                    tickets.getEntry().setText(ticket);
                    tickets.handIn();
                }));
    }

    private void draw() {
        go(new Route.SharedDraw(FOUR));
        SharedDrawViewModel draw = model(SharedDrawViewModel.class);
        look("picking", draw::quickPick);
        look("drawn", () -> {
            FOUR.forEach(name -> {
                draw.quickPick();
                draw.keep();
            });
            IntStream.range(0, 10).forEach(press -> draw.drawMany());
            draw.act();
        });
    }

    private static Route round(List<String> names, SecretRules rules, Standings standings) {
        return new Route.ContestRound(new Contest(names, rules, standings));
    }
}
