package hunch.app.desktop.rules;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.model.Setting;
import hunch.app.text.GuessWords;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.coach.Prospect;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** "Change rules" for Number and Letter. */
public final class GuessRulesViewModel extends RulesForm<Rules> {
    private static final List<Integer> PRESET_SIZES = List.of(10, Rules.CLASSIC_TO, 100, Scale.Numbers.MAX_SIZE);

    private final Scale.Kind kind;
    private final StringProperty from = new SimpleStringProperty("");
    private final StringProperty to = new SimpleStringProperty("");
    private final StringProperty guesses = new SimpleStringProperty("");
    private final ObjectProperty<Host> host = new SimpleObjectProperty<>(Host.FAIR);
    private final ReadOnlyStringWrapper code = new ReadOnlyStringWrapper("");
    // Until the player sets the guesses, they follow the range and the opponent.
    private boolean guessesFollow;
    private boolean following;

    public GuessRulesViewModel(Services services, Navigator navigator, Scale.Kind kind) {
        super(services, navigator, Setting.rules(kind));
        this.kind = kind;
        List.<ObservableValue<?>>of(from, to, host).forEach(field -> field.subscribe((was, now) -> rangeChanged()));
        guesses.subscribe((was, now) -> {
            guessesFollow &= following;
            check();
        });
        rules().subscribe(changed -> code.set(""));
        fill(services.settings().get(Setting.rules(kind)));
    }

    @Override
    public String title() {
        return words.text("rules.title", words.name("game", kind));
    }

    public boolean hasRange() {
        return kind == Scale.Kind.NUMBER;
    }

    public StringProperty from() {
        return from;
    }

    public StringProperty to() {
        return to;
    }

    public StringProperty guesses() {
        return guesses;
    }

    public Property<Host> host() {
        return host;
    }

    public String hostName(Host choice) {
        return words.name("host.name", choice);
    }

    public ObservableValue<String> aboutHost() {
        return host.map(chosen -> words.name("host.about", chosen));
    }

    /** Empty until one is made for the rules on show. */
    public ObservableValue<String> code() {
        return code.getReadOnlyProperty();
    }

    public void makeCode() {
        rules().getValue().map(services.games()::newCode).ifPresent(made -> {
            code.set(made);
            services.natives().copy(made);
            feedback().note(words.text("rules.codeMade"));
        });
    }

    @Override
    public List<Rules> presets() {
        return hasRange()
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
        host.set(preset.host());
        from.set(game.value(0));
        to.set(game.value(preset.scale().size() - 1));
        guesses.set(String.valueOf(preset.guesses()));
        guessesFollow = preset.equals(Coach.justEnough(preset.scale(), preset.host()));
    }

    @Override
    Rules read() {
        Scale scale = scale();
        return new Rules(scale, number("rules.guesses", guesses), host.get());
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
            navigator.start(valid);
        } else {
            navigator.play(services.games().code(ChallengeCode.parse(code.get())));
        }
    }

    private Scale scale() {
        return hasRange() ? new Scale.Numbers(number("rules.from", from), number("rules.to", to)) : Scale.LETTERS;
    }

    private void rangeChanged() {
        check();
        if (guessesFollow) {
            following = true;
            rules().getValue()
                    .ifPresent(valid ->
                            guesses.set(String.valueOf(Coach.prospect(valid).needed())));
            following = false;
        }
    }
}
