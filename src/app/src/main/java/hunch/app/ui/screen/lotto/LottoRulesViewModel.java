package hunch.app.ui.screen.lotto;

import hunch.app.messages.LottoMessages;
import hunch.app.model.Setting;
import hunch.app.service.games.Games;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FormReader;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Preset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The rules of Lotto, or of the lab. Fields are read as they are typed, and give either rules or the reason why not. */
public final class LottoRulesViewModel extends ViewModel {
    /** What a lottery may have besides its main balls: one of these at most. */
    public enum Twist {
        NONE,
        SECOND_DRUM,
        BONUS,
        REPEATS
    }

    private final Field picks = new Field();
    private final Field from = new Field();
    private final Field to = new Field();
    private final Field extraPicks = new Field();
    private final Field extraTo = new Field();
    private final Field feedback = new Field();
    private final Choice<Twist> twist;
    private final ObjectProperty<Optional<Lottery>> rules = new SimpleObjectProperty<>(Optional.empty());
    private final Games games;
    private final Preferences preferences;
    private final boolean forLab;
    private final FormReader reader = new FormReader(messages, feedback);
    private final ObjectProperty<Preset> named;
    private final ObservableValue<List<ButtonItem>> presets;

    public LottoRulesViewModel(
            ViewContext context, Games games, Preferences preferences, Lottery lottery, boolean forLab) {
        super(context);
        this.games = games;
        this.preferences = preferences;
        this.forLab = forLab;
        named = new SimpleObjectProperty<>(preferences.get(Presets.NAMED));
        presets = Bindings.createObjectBinding(this::getPresets, rules, named);
        twist = Choice.ofEnum(messages, "lottery.twist", Twist.NONE);
        fill(lottery);
        Stream.of(picks, from, to, extraPicks, extraTo)
                .forEach(field -> field.textProperty().subscribe((was, now) -> check()));
        twist.valueProperty().subscribe(chosen -> check());
    }

    @Override
    public String getTitle() {
        return messages.text("lottery.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LOTTO;
    }

    public ObservableValue<List<ButtonItem>> presetsProperty() {
        return presets;
    }

    public List<ButtonItem> getPresets() {
        return Stream.of(Preset.values())
                .map(preset -> ButtonItem.preset(messages.name("lotto.preset", preset), isChosen(preset), () -> {
                    named.set(preset);
                    fill(preset.lottery());
                }))
                .toList();
    }

    public Field getPicks() {
        return picks;
    }

    public Field getFrom() {
        return from;
    }

    public Field getTo() {
        return to;
    }

    public Choice<Twist> getTwist() {
        return twist;
    }

    public Field getExtraPicks() {
        return extraPicks;
    }

    public Field getExtraTo() {
        return extraTo;
    }

    public Field getFeedback() {
        return feedback;
    }

    public boolean isSecondDrum() {
        return secondDrumProperty().getValue();
    }

    public ObservableValue<Boolean> secondDrumProperty() {
        return twist.valueProperty().map(Twist.SECOND_DRUM::equals);
    }

    public boolean isValid() {
        return validProperty().getValue();
    }

    public ObservableValue<Boolean> validProperty() {
        return rules.map(Optional::isPresent);
    }

    public String getPlayLabel() {
        return messages.text(forLab ? "lottery.useInLab" : "lottery.play");
    }

    /** The lab's rules are its own, and leave the game's as they are. */
    public void play() {
        rules.get().ifPresent(valid -> {
            if (forLab) {
                navigator.go(new Route.Lab(games.quickPick(valid), named.get()));
            } else {
                preferences.set(Setting.LOTTERY, valid);
                preferences.set(Presets.NAMED, named.get());
                navigator.go(new Route.Lotto(valid));
            }
        });
    }

    private boolean isChosen(Preset preset) {
        return rules.get().flatMap(valid -> Preset.matching(valid, named.get())).equals(Optional.of(preset));
    }

    private void fill(Lottery lottery) {
        // Without a second drum its fields hold a likely one, ready for when it is chosen.
        Lottery second = lottery.hasSecondDrum() ? lottery : Preset.EUROMILLIONS.lottery();
        picks.setText(String.valueOf(lottery.picks()));
        from.setText(String.valueOf(lottery.from()));
        to.setText(String.valueOf(lottery.to()));
        extraPicks.setText(String.valueOf(second.extraPicks()));
        extraTo.setText(String.valueOf(second.extraTo()));
        if (lottery.extraBalls() > 0) {
            twist.setValue(lottery.bonus() ? Twist.BONUS : Twist.SECOND_DRUM);
        } else {
            twist.setValue(lottery.repeats() ? Twist.REPEATS : Twist.NONE);
        }
    }

    private void check() {
        rules.set(reader.read(this::read));
        rules.get().ifPresent(valid -> {
            LottoMessages lotto = messages.about(valid);
            feedback.note(
                    messages.text("lottery.jackpot", lotto.name(), lotto.oneIn(new Odds(valid), valid.jackpot())));
        });
    }

    private Lottery read() {
        var plain = new Lottery(
                reader.number("lottery.picks", picks),
                reader.number("lottery.from", from),
                reader.number("lottery.to", to),
                twist.getValue() == Twist.REPEATS);
        return switch (twist.getValue()) {
            case NONE, REPEATS -> plain;
            case BONUS -> plain.withBonus();
            case SECOND_DRUM ->
                plain.withSecondDrum(
                        reader.number("lottery.extraPicks", extraPicks), reader.number("lottery.extraTo", extraTo));
        };
    }
}
