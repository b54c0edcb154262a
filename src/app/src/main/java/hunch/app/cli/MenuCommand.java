package hunch.app.cli;

import hunch.app.service.launch.FrontEnd;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** Plain {@code hunch}: Home, or the terminal's choice of games. */
final class MenuCommand extends GameCommand {
    @Mixin
    private final ReviewOption review = new ReviewOption();

    @Mixin
    private final LettersOption letters = new LettersOption();

    @Mixin
    private final SeedOption seed = new SeedOption();

    @Override
    String about() {
        return "cli.about.menu";
    }

    @Override
    Consumer<FrontEnd> opening(Context context) {
        return FrontEnd::menu;
    }

    @Override
    @Nullable
    Long seed() {
        return seed.value();
    }

    @Override
    @Nullable
    Path letters() {
        return letters.file();
    }

    @Override
    boolean review() {
        return review.wanted();
    }
}
