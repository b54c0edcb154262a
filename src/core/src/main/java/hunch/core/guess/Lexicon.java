package hunch.core.guess;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/**
 * The English dictionary, read on first use. Codes and saved rounds count in it, so it never changes. It is one array
 * and not a string a word, which would take four times the memory. src/words/rebuild writes the file.
 */
final class Lexicon implements Vocabulary {
    private static final char SECRET = '!';
    private static final char FAMILIAR = '+';

    private final byte[] letters;
    private final int[] starts;
    private final BitSet familiar = new BitSet();
    private final Secrets secrets;

    private static final class Loaded {
        static final Lexicon ENGLISH = new Lexicon(read("english.gz"));
    }

    // Each word is a count of the letters that it shares with the one before, its other letters, and a mark.
    private Lexicon(byte[] file) {
        int words = 0;
        int length = 0;
        for (int at = 0; at < file.length; at++) {
            length += file[at] - '0';
            for (at++; file[at] >= 'a'; at++) {
                length++;
            }
            words++;
        }
        letters = new byte[length];
        starts = new int[words + 1];
        secrets = Secrets.at(unpack(file));
    }

    static Lexicon english() {
        return Loaded.ENGLISH;
    }

    private static byte[] read(String name) {
        try (InputStream bytes = new GZIPInputStream(Objects.requireNonNull(Lexicon.class.getResourceAsStream(name)))) {
            return bytes.readAllBytes();
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }

    private int[] unpack(byte[] file) {
        IntStream.Builder secretWords = IntStream.builder();
        int at = 0;
        for (int word = 0; word < size(); word++) {
            int shared = file[at++] - '0';
            int end = starts[word] + shared;
            System.arraycopy(letters, starts[Math.max(0, word - 1)], letters, starts[word], shared);
            while (file[at] >= 'a') {
                letters[end++] = file[at++];
            }
            starts[word + 1] = end;
            byte mark = file[at++];
            if (mark == SECRET) {
                secretWords.add(word);
            }
            if (mark == SECRET || mark == FAMILIAR) {
                familiar.set(word);
            }
        }
        return secretWords.build().toArray();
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
        return familiar.get(index);
    }

    @Override
    public Secrets secrets() {
        return secrets;
    }
}
