package hunch.app.play;

import hunch.core.guess.Alphabet;
import hunch.core.guess.LetterList;
import hunch.core.guess.WordList;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/** Reads lists of letters and of words from disk. */
public final class ListFile {
    private ListFile() {}

    static LetterList builtInLetters() {
        try (InputStream bytes = Objects.requireNonNull(ListFile.class.getResourceAsStream("/letterList.txt"))) {
            return LetterList.parse(TextFile.decode(bytes));
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }

    public static WordList words(Path file, Alphabet alphabet) throws TextFileException {
        return TextFile.read(file, text -> WordList.parse(text, alphabet));
    }

    public static LetterList letters(Path file, Alphabet alphabet) throws LetterFileException {
        try {
            return TextFile.read(file, text -> LetterList.parse(text, alphabet));
        } catch (TextFileException problem) {
            throw new LetterFileException(file, problem);
        }
    }
}
