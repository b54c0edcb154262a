package hunch.app.desktop.home;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.lotto.Presets;
import hunch.app.model.Setting;
import hunch.app.play.Preferences;
import hunch.app.text.Words;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** Lotto on Home: a lottery that people know, or the player's own. */
public final class LottoCard {

    private final Words words;
    private final Choice<Optional<Preset>> preset;
    private final ObservableValue<Lottery> lottery;

    LottoCard(Words words, Preferences preferences) {
        this.words = words;
        Lottery saved = preferences.get(Setting.LOTTERY);
        preset = Presets.choice(
                saved,
                preferences.get(Presets.NAMED),
                known -> words.name("lotto.preset", known),
                words.text("home.ownLottery"));
        lottery =
                preset.valueProperty().map(chosen -> chosen.map(Preset::lottery).orElse(saved));
        preset.valueProperty().subscribe((was, now) -> {
            preferences.set(Setting.LOTTERY, now.map(Preset::lottery).orElse(saved));
            now.ifPresent(known -> preferences.set(Presets.NAMED, known));
        });
    }

    public Choice<Optional<Preset>> getPreset() {
        return preset;
    }

    public String getLine() {
        return lineProperty().getValue();
    }

    public ObservableValue<String> lineProperty() {
        return lottery.map(chosen -> words.about(chosen).name());
    }

    Lottery lottery() {
        return lottery.getValue();
    }
}
