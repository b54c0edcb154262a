package hunch.app.ui.screen.home;

import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.GuessGame;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.util.List;

/** What a game's card says: its rules, or the game that waits. */
public record GameCard(String name, String line, boolean waiting) {

    static GameCard of(Messages messages, GuessGame game, Rules rules, List<Attempt> waiting) {
        String name = messages.name("game", game);
        return waiting.stream()
                .filter(attempt -> attempt.isFreeRoundOf(game))
                .findFirst()
                .map(attempt -> waiting(messages, name, WaitingViewModel.progress(messages, attempt)))
                .orElseGet(() -> new GameCard(name, line(messages, rules), false));
    }

    /** A lottery goes by its name if it has one. */
    static GameCard of(Messages messages, Lottery lottery, Preset named) {
        String line = Preset.matching(lottery, named)
                .filter(known -> known != Preset.CLASSIC)
                .map(known -> messages.name("lotto.preset", known))
                .orElseGet(messages.about(lottery)::name);
        return new GameCard(messages.text("lotto.game"), line, false);
    }

    /** A daily or a code that waits is not what the card opens. */
    static GameCard ofDetective(Messages messages, List<DetectiveAttempt> waiting) {
        String name = messages.text("detective.name");
        return waiting.stream()
                .map(DetectiveAttempt::start)
                .filter(start -> !start.origin().isChallenge())
                .findFirst()
                .map(start -> waiting(messages, name, messages.text(start.isCase() ? "home.aCase" : "home.aRound")))
                .orElseGet(() -> new GameCard(name, messages.text("home.detective"), false));
    }

    private static GameCard waiting(Messages messages, String name, String progress) {
        return new GameCard(name, messages.text("home.waiting", progress), true);
    }

    private static String line(Messages messages, Rules rules) {
        String range = messages.about(rules).range();
        return rules.host() == Host.FAIR ? range : range + " · " + messages.name("host.name", rules.host());
    }
}
