package hunch.app.ui.screen.lotto;

import hunch.app.model.Setting;
import hunch.app.ui.mvvm.Choice;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The lotteries that people know, as the screens offer them. */
public final class Presets {
    /** Two lotteries may have the same rules, so the name that was chosen is remembered as well. */
    public static final Setting<Preset> NAMED =
            Setting.choice("lottoName", Preset.CLASSIC).perPlayer();

    private Presets() {}

    /** Opens at the lottery. If that is no preset's, it is added as the empty option. */
    public static Choice<Optional<Preset>> choice(
            Lottery lottery, Preset named, Function<Preset, String> label, String ownLabel) {
        Optional<Preset> first = Preset.matching(lottery, named);
        return new Choice<>(
                Stream.concat(Stream.of(Preset.values()).map(Optional::of), Stream.of(first))
                        .distinct()
                        .toList(),
                option -> option.map(label).orElse(ownLabel),
                first);
    }
}
