package hunch.app.service.games;

import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.service.lists.LetterSupply;
import hunch.app.service.lists.OwnWords;
import hunch.app.service.settings.Preferences;
import hunch.core.guess.Rules;
import hunch.core.guess.WordScale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Starts ordinary rounds and matches, once the lists that they draw on have been read. */
public final class NewRounds {
    private final Games games;
    private final Preferences preferences;
    private final LetterSupply letters;
    private final OwnWords words;

    public NewRounds(Games games, Preferences preferences, LetterSupply letters, OwnWords words) {
        this.games = games;
        this.preferences = preferences;
        this.letters = letters;
        this.words = words;
    }

    /** The rules that the player last chose, with their own word list if they have one. */
    public CompletableFuture<Rules> rememberedRules(GuessGame game) {
        Rules rules = preferences.get(game.rules());
        return game == GuessGame.WORD
                ? words.current()
                        .thenApply(own ->
                                own.map(list -> list.against(rules.host())).orElse(rules))
                : CompletableFuture.completedFuture(rules);
    }

    /**
     * A round, or a match as long as the last one. Fails with {@link TextFileException} for a bad letter list.
     *
     * @param caller the thread that {@link Games} is used on
     */
    public CompletableFuture<RoundSession> start(Rules chosen, Executor caller) {
        Rules rules = chosen.inCurrentEdition();
        if (GuessGame.of(rules).inMatches()) {
            return letters.load(rules)
                    .thenApplyAsync(source -> games.startMatch(rules, preferences.get(Setting.MATCH_GAMES)), caller);
        }
        if (rules.scale() instanceof WordScale scale && scale.ownList().isPresent()) {
            return words.secretsMet(scale).thenApplyAsync(met -> games.startAfter(met, rules), caller);
        }
        return CompletableFuture.completedFuture(games.start(rules));
    }
}
