package hunch.app.ui.screen.rules;

import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FormReader;
import hunch.core.coach.Coach;
import hunch.core.coach.Prospect;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.WordScale;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The fields of one game's rules. They are read as they are typed, and give either rules or the reason why not. */
public final class GuessForm {
    private static final List<Integer> PRESET_SIZES = List.of(10, Rules.CLASSIC_TO, 100, Scale.Numbers.MAX_SIZE);

    private final Messages messages;
    private final GuessGame game;
    private final Field from = new Field();
    private final Field to = new Field();
    private final Field guesses = new Field();
    private final Field feedback = new Field();
    private final FormReader reader;
    private final Choice<Alphabet> alphabet;
    private final Choice<Host> host;
    private final ObservableValue<String> aboutHost;
    private final ObjectProperty<Scale> wordScale = new SimpleObjectProperty<>(WordScale.BUILT_IN);
    private final ObjectProperty<Optional<Rules>> rules = new SimpleObjectProperty<>(Optional.empty());
    // Until the player sets the guesses, they follow the values and the opponent.
    private boolean guessesFollow;
    private boolean following;
    private Runnable onPreset = () -> {};

    public GuessForm(Messages messages, Rules first) {
        this.messages = messages;
        reader = new FormReader(messages, feedback);
        game = GuessGame.of(first);
        alphabet = new Choice<>(List.of(Alphabet.values()), this::name, Alphabet.EN);
        host = new Choice<>(game.hosts(), each -> messages.name("host.name", each), Host.FAIR);
        aboutHost = host.valueProperty().map(chosen -> messages.name("host.about", chosen));
        fill(first);
        check();
        List.<ObservableValue<?>>of(
                        from.textProperty(),
                        to.textProperty(),
                        alphabet.valueProperty(),
                        wordScale,
                        host.valueProperty())
                .forEach(field -> field.subscribe((was, now) -> valuesChanged()));
        guesses.textProperty().subscribe((was, now) -> {
            guessesFollow &= following;
            check();
        });
    }

    /** Empty while the fields do not make rules. */
    public ObservableValue<Optional<Rules>> rules() {
        return rules;
    }

    public boolean isRanged() {
        return game == GuessGame.NUMBER;
    }

    public boolean isLettered() {
        return game == GuessGame.LETTER;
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

    public Choice<Alphabet> getAlphabet() {
        return alphabet;
    }

    public Choice<Host> getHost() {
        return host;
    }

    public ObservableValue<String> aboutHostProperty() {
        return aboutHost;
    }

    public String getAboutHost() {
        return aboutHost.getValue();
    }

    /** What perfect play achieves under these rules, or what is wrong with them. */
    public Field getFeedback() {
        return feedback;
    }

    public ObservableValue<List<ButtonItem>> presetsProperty() {
        return rules.map(now -> getPresets());
    }

    public List<ButtonItem> getPresets() {
        Stream<Rules> presets = isRanged()
                ? PRESET_SIZES.stream().map(size -> Coach.justEnough(new Scale.Numbers(1, size), Host.FAIR))
                : Stream.of(game.classic());
        return presets.map(preset ->
                        ButtonItem.preset(name(preset), rules.get().equals(Optional.of(keepingTricky(preset))), () -> {
                            onPreset.run();
                            fill(keepingTricky(preset));
                        }))
                .toList();
    }

    // A preset's guesses are a sure win against Tricky too, though not against the Liar. Classic means Fair.
    private Rules keepingTricky(Rules preset) {
        return host.getValue() == Host.TRICKY && !preset.equals(game.classic())
                ? new Rules(preset.scale(), preset.guesses(), Host.TRICKY)
                : preset;
    }

    /** Word's scale comes from its list, which is chosen outside this form. */
    ObjectProperty<Scale> wordScale() {
        return wordScale;
    }

    /** Ready-made rules have no own list, so whoever holds one must hear of them. */
    void onPreset(Runnable dropList) {
        onPreset = dropList;
    }

    private String name(Alphabet option) {
        Locale spoken = messages.language().locale();
        String language = option.locale().getDisplayLanguage(spoken);
        return messages.text(
                "rules.alphabetName",
                language.substring(0, 1).toUpperCase(spoken) + language.substring(1),
                option.size(),
                option.letter(0),
                option.letter(option.size() - 1));
    }

    private String name(Rules preset) {
        return preset.equals(game.classic())
                ? messages.text("rules.classic")
                : messages.text("rules.preset", messages.about(preset).range(), preset.guesses());
    }

    public void fill(Rules preset) {
        Scale scale = preset.scale();
        host.setValue(preset.host());
        if (scale instanceof Scale.Numbers numbers) {
            from.setText(messages.about(preset).value(0));
            to.setText(messages.about(preset).value(numbers.size() - 1));
        } else if (scale instanceof WordScale) {
            wordScale.set(scale);
        }
        alphabet.setValue(scale.alphabet());
        guesses.setText(String.valueOf(preset.guesses()));
        guessesFollow = preset.guesses() == usualGuesses(preset);
    }

    private int usualGuesses(Rules valid) {
        return game.usual(valid.scale(), valid.host()).guesses();
    }

    private void valuesChanged() {
        check();
        if (guessesFollow) {
            following = true;
            rules.get().ifPresent(valid -> guesses.setText(String.valueOf(usualGuesses(valid))));
            following = false;
        }
    }

    private void check() {
        rules.set(reader.read(() -> new Rules(scale(), reader.number("rules.guesses", guesses), host.getValue())));
        rules.get().map(this::describe).ifPresent(feedback::note);
    }

    private Scale scale() {
        if (isRanged()) {
            return new Scale.Numbers(reader.number("rules.from", from), reader.number("rules.to", to));
        }
        return isLettered() ? Scale.letters(alphabet.getValue()) : wordScale.get();
    }

    private String describe(Rules valid) {
        Prospect prospect = Coach.prospect(valid);
        if (prospect.isSure()) {
            return valid.host() == Host.FAIR
                    ? messages.text("rules.alwaysWinsIn", Coach.averageGuesses(valid.scale()))
                    : messages.text("rules.alwaysWins");
        }
        return prospect.chance()
                .map(chance -> messages.text("rules.sometimesWins", messages.percent(chance), prospect.needed()))
                .orElseGet(() -> messages.text("rules.noSureWin", prospect.needed()));
    }
}
