package hunch.core.guess;

import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/**
 * The English dictionary, read on first use. Codes and saved rounds count in it, so an edition never changes. It is
 * one array and not a string a word, which would take four times the memory. src/words/rebuild writes the file.
 */
final class Lexicon implements Vocabulary {
    private static final char SECRET = '!';
    private static final char FAMILIAR = '+';
    private static final char SINCE_EDITION_1 = '*';

    private final byte[] letters;
    private final int[] starts;
    private final byte[] marks;
    private final Secrets secrets;

    private static final class Loaded {
        static final Lexicon ENGLISH = new Lexicon(DataFiles.dictionary());
    }

    private static final class EditionZero {
        static final Vocabulary WORDS = english().editionZero();
    }

    // The first line counts the words, letters and secrets, so that one pass fills arrays of the right size.
    Lexicon(byte[] file) {
        int at = 0;
        while (file[at] != '\n') {
            at++;
        }
        String[] counts = new String(file, 0, at, StandardCharsets.US_ASCII).split(" ", -1);
        starts = new int[Integer.parseInt(counts[0]) + 1];
        letters = new byte[Integer.parseInt(counts[1])];
        marks = new byte[size()];
        for (int word = 0; word < marks.length; word++) {
            at = unpack(word, file, at + 1);
        }
        int[] positions = new int[Integer.parseInt(counts[2])];
        for (int word = 0, found = 0; word < marks.length; word++) {
            if (marks[word] == SECRET) {
                positions[found++] = word;
            }
        }
        secrets = Secrets.at(positions);
    }

    static Lexicon english() {
        return Loaded.ENGLISH;
    }

    /** Returns the words that an edition has. All editions have the same secrets. */
    static Vocabulary english(int edition) {
        return edition == 0 ? EditionZero.WORDS : english();
    }

    /** Reads how many letters a word shares with the one before, then its others. Returns where its mark was. */
    private int unpack(int word, byte[] file, int start) {
        int shared = file[start] - '0';
        System.arraycopy(letters, starts[Math.max(0, word - 1)], letters, starts[word], shared);
        int end = starts[word] + shared;
        int at = start + 1;
        while (file[at] >= 'a') {
            letters[end++] = file[at++];
        }
        starts[word + 1] = end;
        marks[word] = file[at];
        return at;
    }

    boolean contains(String word) {
        int place = WordOrder.before(word, size(), this::word);
        return place < size() && word(place).equals(word);
    }

    Vocabulary editionZero() {
        return Vocabulary.Subset.of(
                this,
                IntStream.range(0, size())
                        .filter(word -> marks[word] != SINCE_EDITION_1)
                        .toArray());
    }

    @Override
    public int size() {
        return starts.length - 1;
    }

    @Override
    public String word(int index) {
        return new String(letters, starts[index], starts[index + 1] - starts[index], StandardCharsets.US_ASCII);
    }

    @Override
    public boolean isFamiliar(int index) {
        return marks[index] == SECRET || marks[index] == FAMILIAR;
    }

    @Override
    public Secrets secrets() {
        return secrets;
    }
}
