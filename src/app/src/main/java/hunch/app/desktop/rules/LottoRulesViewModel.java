package hunch.app.desktop.rules;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.model.Setting;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** "Change rules" for Lotto and the odds lab. */
public final class LottoRulesViewModel extends RulesForm<Lottery> {
    private static final List<Lottery> PRESETS =
            List.of(of(2, 4), Lottery.CLASSIC, of(5, 39), of(6, 45), of(6, 49), of(6, 59));

    private final boolean forLab;
    private final StringProperty picks = new SimpleStringProperty("");
    private final StringProperty from = new SimpleStringProperty("");
    private final StringProperty to = new SimpleStringProperty("");
    private final BooleanProperty repeats = new SimpleBooleanProperty();

    public LottoRulesViewModel(Services services, Navigator navigator, Lottery lottery, boolean forLab) {
        super(services, navigator, Setting.LOTTERY);
        this.forLab = forLab;
        List.<ObservableValue<?>>of(picks, from, to, repeats).forEach(field -> field.subscribe((was, now) -> check()));
        fill(lottery);
    }

    @Override
    public String title() {
        return words.text("rules.title", words.text("lotto.game"));
    }

    public boolean isForLab() {
        return forLab;
    }

    public String playLabel() {
        return words.text(forLab ? "rules.useInLab" : "home.play");
    }

    public StringProperty picks() {
        return picks;
    }

    public StringProperty from() {
        return from;
    }

    public StringProperty to() {
        return to;
    }

    public BooleanProperty repeats() {
        return repeats;
    }

    @Override
    public List<Lottery> presets() {
        return PRESETS;
    }

    @Override
    public String name(Lottery preset) {
        String name = words.about(preset).name();
        return preset.equals(Lottery.CLASSIC) ? words.text("rules.classicLotto", name) : name;
    }

    @Override
    public void fill(Lottery preset) {
        picks.set(String.valueOf(preset.picks()));
        from.set(String.valueOf(preset.from()));
        to.set(String.valueOf(preset.to()));
        repeats.set(preset.repeats());
    }

    @Override
    Lottery read() {
        return new Lottery(
                number("rules.picks", picks), number("rules.from", from), number("rules.to", to), repeats.get());
    }

    @Override
    String describe(Lottery valid) {
        return words.text("rules.jackpot", words.about(valid).oneIn(new Odds(valid), valid.picks()));
    }

    @Override
    void start(Lottery valid) {
        navigator.lotto(valid);
    }

    /** The lab's rules are its own, and leave the game's as they are. */
    @Override
    public void play() {
        if (forLab) {
            rules().getValue().map(services.games()::quickPick).ifPresent(navigator::lab);
        } else {
            super.play();
        }
    }

    private static Lottery of(int picks, int pool) {
        return new Lottery(picks, 1, pool, false);
    }
}
