package hunch.app.ui.screen.home;

import hunch.app.messages.Messages;
import hunch.app.model.Setting;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.screen.lotto.Presets;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** Lotto on Home: a lottery that people know, or the player's own. */
public final class LottoCard {

    private final Messages messages;
    private final Choice<Optional<Preset>> preset;
    private final ObservableValue<Lottery> lottery;

    LottoCard(Messages messages, Preferences preferences) {
        this.messages = messages;
        Lottery saved = preferences.get(Setting.LOTTERY);
        preset = Presets.choice(
                saved,
                preferences.get(Presets.NAMED),
                known -> messages.name("lotto.preset", known),
                messages.text("home.ownLottery"));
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
        return lottery.map(chosen -> messages.about(chosen).name());
    }

    Lottery lottery() {
        return lottery.getValue();
    }
}
