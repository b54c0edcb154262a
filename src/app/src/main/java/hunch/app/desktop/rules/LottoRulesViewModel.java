package hunch.app.desktop.rules;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Flag;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.model.Setting;
import hunch.app.play.Games;
import hunch.app.play.Preferences;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** "Change rules" for Lotto and the odds lab. */
public final class LottoRulesViewModel extends RulesForm<Lottery> {
    private static final List<Lottery> PRESETS =
            List.of(of(2, 4), Lottery.CLASSIC, of(5, 39), of(6, 45), of(6, 49), of(6, 59));

    private final boolean forLab;
    private final Field picks = new Field();
    private final Field from = new Field();
    private final Field to = new Field();
    private final Flag repeats = new Flag(false);
    private final Games games;

    public LottoRulesViewModel(
            Stagehand context, Games games, Preferences preferences, Lottery lottery, boolean forLab) {
        super(context, preferences, Setting.LOTTERY);
        this.games = games;
        this.forLab = forLab;
        List.<ObservableValue<?>>of(picks.textProperty(), from.textProperty(), to.textProperty(), repeats.onProperty())
                .forEach(field -> field.subscribe((was, now) -> check()));
        fill(lottery);
    }

    @Override
    public String getTitle() {
        return words.text("rules.title", words.text("lotto.game"));
    }

    public boolean isForLab() {
        return forLab;
    }

    public String getPlayLabel() {
        return words.text(forLab ? "rules.useInLab" : "home.play");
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

    public Flag getRepeats() {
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
        picks.setText(String.valueOf(preset.picks()));
        from.setText(String.valueOf(preset.from()));
        to.setText(String.valueOf(preset.to()));
        repeats.setOn(preset.repeats());
    }

    @Override
    Lottery read() {
        return new Lottery(
                number("rules.picks", picks), number("rules.from", from), number("rules.to", to), repeats.isOn());
    }

    @Override
    String describe(Lottery valid) {
        return words.text("rules.jackpot", words.about(valid).oneIn(new Odds(valid), valid.picks()));
    }

    @Override
    void start(Lottery valid) {
        navigator.go(new LottoRoute.Play(valid));
    }

    /** The lab's rules are its own, and leave the game's as they are. */
    @Override
    public void play() {
        if (forLab) {
            rules().getValue().map(games::quickPick).map(LottoRoute.Lab::new).ifPresent(navigator::go);
        } else {
            super.play();
        }
    }

    private static Lottery of(int picks, int pool) {
        return new Lottery(picks, 1, pool, false);
    }
}
