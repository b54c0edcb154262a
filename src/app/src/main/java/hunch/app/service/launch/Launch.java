package hunch.app.service.launch;

import hunch.app.model.Language;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the command line asks of a front end. Each nullable part is there only if it was given. */
public record Launch(
        Path dataFolder,
        @Nullable Long seed,
        @Nullable String player,
        @Nullable Language language,
        @Nullable Path letters,
        Consumer<FrontEnd> opening) {}
