package hunch.app.ui.screen.rules;

import hunch.app.model.GuessGame;
import hunch.app.service.games.Games;
import hunch.app.service.lists.LetterSupply;
import hunch.app.service.lists.OwnWords;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Rules;
import hunch.core.input.RefusedException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The rules sheet of a guessing game: its form, its list if it has one, and what to do with them. */
public final class GuessRulesViewModel extends ViewModel {
    private final GuessGame game;
    private final Games games;
    private final Preferences preferences;
    private final PlatformServices platform;
    private final GuessForm form;
    private final @Nullable ListChooser<?> list;
    private final BooleanProperty playable = new SimpleBooleanProperty();
    private final StringProperty code = new SimpleStringProperty("");

    public GuessRulesViewModel(
            ViewContext context,
            GuessGame game,
            Games games,
            Preferences preferences,
            LetterSupply letters,
            OwnWords words,
            PlatformServices platform,
            Executor worker) {
        super(context);
        this.game = game;
        this.games = games;
        this.preferences = preferences;
        this.platform = platform;
        form = new GuessForm(messages, preferences.get(game.rules()));
        list = switch (game) {
            case NUMBER -> null;
            case LETTER -> new LetterListChooser(context, platform, worker, form, letters);
            case WORD -> new WordListChooser(context, platform, worker, form, words);
        };
        form.rules().subscribe(rules -> changed());
        if (list != null) {
            list.stateProperty().subscribe(state -> changed());
            onClose(list::cancel);
        }
    }

    @Override
    public String getTitle() {
        return messages.text("rules.title", messages.name("game", game));
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.of(game);
    }

    public GuessForm getForm() {
        return form;
    }

    public @Nullable LetterListChooser getLetterList() {
        return list instanceof LetterListChooser chooser ? chooser : null;
    }

    public @Nullable WordListChooser getWordList() {
        return list instanceof WordListChooser chooser ? chooser : null;
    }

    public ObservableValue<Boolean> playableProperty() {
        return playable;
    }

    public boolean isPlayable() {
        return playable.get();
    }

    /** Empty until one is made for the rules on show. */
    public ObservableValue<String> codeProperty() {
        return code;
    }

    public String getCode() {
        return code.get();
    }

    @Override
    public boolean drop(List<Path> files) {
        if (list != null) {
            list.open(files.get(0));
        }
        return list != null;
    }

    public void makeCode() {
        if (waitsForList(this::makeCode)) {
            return;
        }
        try {
            rules().map(games::newCode).ifPresent(made -> {
                code.set(made);
                platform.copy(made);
                form.getFeedback().note(messages.text("rules.codeMade"));
            });
        } catch (RefusedException noRoom) {
            form.getFeedback().problem(messages.problems().of(noRoom.refusal()));
        }
    }

    public void play() {
        if (waitsForList(this::play)) {
            return;
        }
        // Whoever has just handed out a code expects the round that the others get.
        remember()
                .ifPresent(rules -> navigator.go(
                        getCode().isEmpty()
                                ? new Route.NewRound(rules)
                                : new Route.PlayCode(ChallengeCode.find(getCode()))));
    }

    // The buttons wait for a list that is being read, since disabling them would cost Play the focus.
    private boolean waitsForList(Runnable action) {
        if (list == null || !list.isReading()) {
            return false;
        }
        list.whenRead(action);
        return true;
    }

    private Optional<Rules> rules() {
        return form.rules()
                .getValue()
                .filter(rules -> list == null || list.getState().isUsable());
    }

    private void changed() {
        playable.set(rules().isPresent() || (list != null && list.isReading()));
        code.set("");
    }

    private Optional<Rules> remember() {
        rules().ifPresent(valid -> {
            preferences.set(game.rules(), valid);
            if (list != null) {
                list.keep(valid);
            }
        });
        return rules();
    }
}
