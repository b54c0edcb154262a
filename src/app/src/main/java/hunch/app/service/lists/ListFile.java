package hunch.app.service.lists;

import hunch.app.model.GuessGame;
import hunch.core.guess.Alphabet;
import hunch.core.guess.LetterList;
import hunch.core.guess.WordList;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads lists of letters and of words from disk. */
public final class ListFile {
    private static final Pattern LETTERS_IN_A_ROW = Pattern.compile("\\p{L}[\\p{L}\\p{M}]*+");
    private static final int SAMPLE = 200;

    private ListFile() {}

    /** The game that a file seems to be a list for: Letter if it is mostly single letters, or one run of them. */
    public static GuessGame gameOf(Path file) {
        String text;
        try {
            text = TextFile.read(file);
        } catch (TextFileException toldWhenOpened) {
            return GuessGame.WORD;
        }
        // A title's words must not outvote a short list of letters under it.
        List<String> entries = entries(text.strip().replaceFirst("^.*+\\R", ""));
        long single = entries.stream().filter(entry -> entry.matches("\\X")).count();
        return entries(text).size() == 1 || 2 * single > entries.size() ? GuessGame.LETTER : GuessGame.WORD;
    }

    private static List<String> entries(String text) {
        return LETTERS_IN_A_ROW
                .matcher(text)
                .results()
                .limit(SAMPLE)
                .map(MatchResult::group)
                .toList();
    }

    public static WordList words(Path file, Alphabet alphabet) throws TextFileException {
        return TextFile.read(file, text -> WordList.parse(text, alphabet));
    }

    static LetterList letters(Path file, Alphabet alphabet) throws TextFileException {
        return TextFile.read(file, text -> LetterList.parse(text, alphabet));
    }
}
