package hunch.app.desktop.rules;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.model.GuessGame;
import hunch.app.play.Games;
import hunch.app.play.Preferences;
import hunch.app.text.GuessWords;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.coach.Prospect;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.List;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;

/** "Change rules" for Number and Letter. */
public final class GuessRulesViewModel extends RulesForm<Rules> {
    private static final List<Integer> PRESET_SIZES = List.of(10, Rules.CLASSIC_TO, 100, Scale.Numbers.MAX_SIZE);

    private final Scale.Kind kind;
    private final Field from = new Field();
    private final Field to = new Field();
    private final Field guesses = new Field();
    private final Choice<Host> host =
            new Choice<>(List.of(Host.values()), option -> words.name("host.name", option), Host.FAIR);
    private final Games games;
    private final Natives natives;
    private final ReadOnlyStringWrapper code = new ReadOnlyStringWrapper("");
    // Until the player sets the guesses, they follow the range and the opponent.
    private boolean guessesFollow;
    private boolean following;

    public GuessRulesViewModel(
            Stagehand context, Games games, Preferences preferences, Natives natives, GuessGame game) {
        super(context, preferences, game.rules());
        this.games = games;
        this.natives = natives;
        this.kind = game.classic().scale().kind();
        List.<ObservableValue<?>>of(from.textProperty(), to.textProperty(), host.valueProperty())
                .forEach(field -> field.subscribe((was, now) -> rangeChanged()));
        guesses.textProperty().subscribe((was, now) -> {
            guessesFollow &= following;
            check();
        });
        rules().subscribe(changed -> code.set(""));
        fill(preferences.get(game.rules()));
    }

    @Override
    public String getTitle() {
        return words.text("rules.title", words.name("game", kind));
    }

    public boolean isRanged() {
        return kind == Scale.Kind.NUMBER;
    }

    public Field getFrom() {
        return from;
    }

    public Field getTo() {
        return to;
    }

    public Field getGuesses() {
        return guesses;
    }

    public Choice<Host> getHost() {
        return host;
    }

    public String getAboutHost() {
        return aboutHostProperty().getValue();
    }

    public ObservableValue<String> aboutHostProperty() {
        return host.valueProperty().map(chosen -> words.name("host.about", chosen));
    }

    /** Empty until one is made for the rules on show. */
    public String getCode() {
        return codeProperty().getValue();
    }

    public ObservableValue<String> codeProperty() {
        return code.getReadOnlyProperty();
    }

    public void makeCode() {
        rules().getValue().map(games::newCode).ifPresent(made -> {
            code.set(made);
            natives.copy(made);
            getFeedback().note(words.text("rules.codeMade"));
        });
    }

    @Override
    public List<Rules> presets() {
        return isRanged()
                ? PRESET_SIZES.stream()
                        .map(size -> Coach.justEnough(new Scale.Numbers(1, size), Host.FAIR))
                        .toList()
                : List.of(Rules.classic(kind));
    }

    @Override
    public String name(Rules preset) {
        return preset.equals(Rules.classic(kind))
                ? words.text("rules.classic")
                : words.text("rules.preset", words.about(preset).range(), preset.guesses());
    }

    @Override
    public void fill(Rules preset) {
        GuessWords game = words.about(preset);
        host.setValue(preset.host());
        from.setText(game.value(0));
        to.setText(game.value(preset.scale().size() - 1));
        guesses.setText(String.valueOf(preset.guesses()));
        guessesFollow = preset.equals(Coach.justEnough(preset.scale(), preset.host()));
    }

    @Override
    Rules read() {
        Scale scale = scale();
        return new Rules(scale, number("rules.guesses", guesses), host.getValue());
    }

    @Override
    String describe(Rules valid) {
        Prospect prospect = Coach.prospect(valid);
        if (prospect.isSure()) {
            return valid.host() == Host.FAIR
                    ? words.text("rules.alwaysWinsIn", Coach.averageGuesses(valid.scale()))
                    : words.text("rules.alwaysWins");
        }
        return prospect.chance()
                .map(chance -> words.text("rules.sometimesWins", words.percent(chance), prospect.needed()))
                .orElseGet(() -> words.text("rules.noSureWin", prospect.needed()));
    }

    @Override
    void start(Rules valid) {
        // Whoever has just handed out a code expects the round that the others get.
        if (code.get().isEmpty()) {
            navigator.go(new RulesRoute.Start(valid));
        } else {
            navigator.go(new FrontRoute.Coded(ChallengeCode.find(code.get())));
        }
    }

    private Scale scale() {
        return isRanged() ? new Scale.Numbers(number("rules.from", from), number("rules.to", to)) : Scale.LETTERS;
    }

    private void rangeChanged() {
        check();
        if (guessesFollow) {
            following = true;
            rules().getValue()
                    .ifPresent(valid ->
                            guesses.setText(String.valueOf(Coach.prospect(valid).needed())));
            following = false;
        }
    }
}
