package hunch.app.play;

import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.store.Settings;
import hunch.core.guess.Rules;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** What is remembered of the player's choices. A change counts at once and is written behind the scenes. */
public final class Preferences {
    private final Settings settings;

    Preferences(Settings settings) {
        this.settings = settings;
    }

    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public <T> void set(Setting<T> setting, T value) {
        settings.set(setting, value);
    }

    /** Parses the player's remembered lists, which can take a second. It is done at once unless a long one is new. */
    public CompletableFuture<Void> readLists(Executor worker) {
        Setting<Rules> words = GuessGame.WORD.rules();
        if (!settings.isSlow(words) && !settings.isSlow(LetterSupply.KEPT)) {
            return CompletableFuture.completedFuture(null);
        }
        return CompletableFuture.runAsync(
                () -> {
                    ListFile.loaded(get(words).scale());
                    get(LetterSupply.KEPT);
                },
                worker);
    }
}
