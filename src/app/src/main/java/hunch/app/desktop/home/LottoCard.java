package hunch.app.desktop.home;

import hunch.app.desktop.base.Choice;
import hunch.app.model.Setting;
import hunch.app.play.Preferences;
import hunch.app.text.Words;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** Lotto on Home: a lottery that people know, or the player's own. */
public final class LottoCard {
    // Two lotteries may have the same rules, so the name is remembered as well.
    private static final Setting<Preset> NAMED =
            Setting.choice("lottoName", Preset.CLASSIC).perPlayer();

    private final Words words;
    private final Choice<Optional<Preset>> preset;
    private final ObservableValue<Lottery> lottery;

    LottoCard(Words words, Preferences preferences) {
        this.words = words;
        Lottery saved = preferences.get(Setting.LOTTERY);
        Optional<Preset> first = Preset.matching(saved, preferences.get(NAMED));
        preset = new Choice<>(
                Stream.concat(Stream.of(Preset.values()).map(Optional::of), Stream.of(first))
                        .distinct()
                        .toList(),
                option -> option.map(known -> words.name("lotto.preset", known))
                        .orElseGet(() -> words.text("home.ownLottery")),
                first);
        lottery =
                preset.valueProperty().map(chosen -> chosen.map(Preset::lottery).orElse(saved));
        preset.valueProperty().subscribe((was, now) -> {
            preferences.set(Setting.LOTTERY, now.map(Preset::lottery).orElse(saved));
            now.ifPresent(known -> preferences.set(NAMED, known));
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
