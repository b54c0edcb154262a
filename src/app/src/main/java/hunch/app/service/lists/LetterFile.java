package hunch.app.service.lists;

import hunch.app.model.LetterSource;
import hunch.app.store.DataFolder;
import hunch.app.store.WholeFile;
import hunch.core.guess.Alphabet;
import hunch.core.guess.LetterList;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Finds and reads {@code letterList.txt}: in the start folder, else in the data folder, else Hunch's own copy. */
public record LetterFile(Path startFolder, DataFolder dataFolder) {
    public static final String NAME = "letterList.txt";

    /** Reads the file afresh. A fault names it by its full path, since the player did not choose it. */
    LetterSource read() throws TextFileException {
        for (Path file : List.of(startFolder.resolve(NAME).toAbsolutePath(), dataFolder.resolve(NAME))) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                try {
                    return new LetterSource(
                            LetterSource.Kind.FOUND, file.toString(), ListFile.letters(file, Alphabet.EN), 0);
                } catch (TextFileException problem) {
                    throw problem.withFullPath();
                }
            }
        }
        return builtIn();
    }

    /** Puts Hunch's own copy in the data folder, unless a file is there already. */
    void copyToDataFolder() throws IOException {
        Path file = dataFolder.resolve(NAME);
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            try (InputStream bytes = builtInBytes()) {
                dataFolder.create();
                WholeFile.write(file, bytes::transferTo);
            }
        }
    }

    static LetterSource builtIn() {
        try (InputStream bytes = builtInBytes()) {
            return new LetterSource(
                    LetterSource.Kind.BUILT_IN, "", LetterList.parse(TextFile.decode(bytes), Alphabet.EN), 0);
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }

    private static InputStream builtInBytes() {
        return Objects.requireNonNull(LetterFile.class.getResourceAsStream("/" + NAME));
    }
}
