package hunch.app.ui.screen.lab;

import hunch.app.ui.mvvm.Choice;
import hunch.core.lotto.Life;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The ticket twice a week for 60 years: one such life, a thousand of them, and how rare a score is. */
public final class Lifetimes extends Experiment<LivesRun> {
    /** One run fills the first two. */
    public enum View {
        OWN,
        THOUSAND,
        RARE
    }

    private final Choice<View> view;
    private final ObjectProperty<Choice<Score>> score = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Rarity> rarity = new SimpleObjectProperty<>();

    Lifetimes(ExperimentContext context) {
        super(context);
        view = Choice.ofEnum(messages, "lab.lives", View.OWN);
        refreshOn(view.valueProperty());
    }

    @Override
    public String template() {
        return "lab/lifetimes";
    }

    public Choice<View> getView() {
        return view;
    }

    /** The score whose rarity is shown. */
    public Choice<Score> getScore() {
        return score.get();
    }

    public ObservableValue<Choice<Score>> scoreProperty() {
        return score;
    }

    public @Nullable Rarity getRarity() {
        return rarity.get();
    }

    public ObservableValue<@Nullable Rarity> rarityProperty() {
        return rarity;
    }

    public boolean isRare() {
        return rareProperty().getValue();
    }

    public ObservableValue<Boolean> rareProperty() {
        return view.valueProperty().map(View.RARE::equals);
    }

    void takeOver(Lifetimes before) {
        view.setValue(before.view.getValue());
        getScore().setValue(before.getScore().getValue());
        takeOverRuns(before);
    }

    @Override
    void reset() {
        score.set(Rarity.scores(messages, lottery()));
        getScore().valueProperty().subscribe(chosen -> rarity.set(new Rarity(messages, lottery(), chosen)));
        super.reset();
    }

    @Override
    Optional<LivesRun> begin() {
        if (isRare()) {
            view.setValue(View.OWN);
        }
        return simulation().map(LivesRun::of);
    }

    @Override
    ExperimentResult describe() {
        LivesRun run = runs().isEmpty() ? null : runs().get(0);
        return switch (view.getValue()) {
            case OWN -> new OwnLife(messages, lottery()).describe(run);
            case THOUSAND -> thousand(run == null ? List.of() : run.bests());
            case RARE -> ExperimentResult.of(messages.text("lab.rareQuestion"), "");
        };
    }

    private ExperimentResult thousand(List<Score> bests) {
        Score jackpot = lottery().jackpot();
        var bands = new ArrayList<DotBand>();
        for (Score each : lottery().scores()) {
            int lives = Collections.frequency(bests, each);
            if (each.equals(jackpot)) {
                bands.add(0, band(messages.text("lab.jackpotLine"), lives, DotBand.Kind.JACKPOT));
            } else if (lives > 0) {
                bands.add(0, band(lotto().matches(each), lives, DotBand.Kind.LIVED));
            }
        }
        if (bests.size() < LivesRun.LIVES) {
            bands.add(band(messages.text("lab.livesWaiting"), LivesRun.LIVES - bests.size(), DotBand.Kind.WAITING));
        }
        if (bests.isEmpty()) {
            return ExperimentResult.of(
                            messages.text("lab.livesQuestion", LivesRun.LIVES),
                            messages.text("lab.livesReady", Life.YEARS))
                    .with(bands);
        }
        String expected = lotto().sizes().lives(new Odds(lottery()).chanceWithin(jackpot, Life.DRAWS));
        String finding = messages.text("lab.livesExact", Life.YEARS, expected);
        if (bests.size() == LivesRun.LIVES) {
            finding += " " + messages.text("lab.livesOwn", lotto().matches(bests.get(LivesRun.LIVES - 1)));
        }
        return ExperimentResult.of(messages.text("lab.livesSaw", bands.get(0).dots(), bests.size()), finding)
                .with(bands);
    }

    private DotBand band(String name, int lives, DotBand.Kind kind) {
        return new DotBand(name, messages.number(lives), lives, kind);
    }
}
