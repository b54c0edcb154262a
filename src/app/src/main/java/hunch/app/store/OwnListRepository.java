package hunch.app.store;

import hunch.app.model.LetterSource;
import hunch.app.model.OwnWordList;
import hunch.app.model.StoredNames;
import hunch.core.guess.Alphabet;
import hunch.core.guess.LetterList;
import hunch.core.guess.Rules;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The word list and the letter list that a player last opened. */
public final class OwnListRepository {
    static final Table WORDS = Table.personal("own_word_list", """
                    player INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, alphabet TEXT NOT NULL, words TEXT NOT NULL,
                    guesses INTEGER NOT NULL""")
            .checkedBy(OwnListRepository::readWords)
            .takingSettings(OwnListRepository::takeWords);

    static final Table LETTERS = Table.personal("own_letter_list", """
                    player INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, alphabet TEXT NOT NULL, letters TEXT NOT NULL,
                    position INTEGER NOT NULL""")
            .checkedBy(OwnListRepository::readLetters)
            .takingSettings(OwnListRepository::takeLetters);

    private final History history;

    public OwnListRepository(History history) {
        this.history = history;
    }

    /** A long list takes a second to parse, so {@code known} is returned if it is still the stored one. */
    public Optional<OwnWordList> words(@Nullable OwnWordList known) {
        return own("own_word_list", row -> known != null && isStoredIn(known, row) ? known : readWords(row));
    }

    public void keep(OwnWordList own) {
        history.write(sql -> sql.update(
                "REPLACE INTO own_word_list VALUES (?, ?, ?, ?, ?)",
                history.player(),
                own.name(),
                own.list().alphabet().id(),
                own.list().text(),
                own.guesses()));
    }

    public void forgetWords() {
        history.write(sql -> sql.update("DELETE FROM own_word_list WHERE player = ?", history.player()));
    }

    public Optional<LetterSource> letters() {
        return own("own_letter_list", OwnListRepository::readLetters);
    }

    public void keep(LetterSource own) {
        history.write(sql -> sql.update(
                "REPLACE INTO own_letter_list VALUES (?, ?, ?, ?, ?)",
                history.player(),
                own.name(),
                own.list().alphabet().id(),
                own.list().letters(),
                own.position()));
    }

    public void forgetLetters() {
        history.write(sql -> sql.update("DELETE FROM own_letter_list WHERE player = ?", history.player()));
    }

    /** The secrets of the player's ordinary rounds on an own list, oldest first. */
    public List<Integer> secretsMet(WordScale scale) {
        WordList list = scale.ownList().orElseThrow();
        return history.select(
                """
                SELECT secret FROM round
                WHERE player = ? AND word_list = ? AND alphabet = ? AND edition = ? AND host = 'fair' AND origin = 'fresh'
                ORDER BY id""",
                List.of(
                        history.player(),
                        WordLists.hash(list.text()),
                        list.alphabet().id(),
                        scale.edition()),
                row -> row.getInt("secret"));
    }

    private <T> Optional<T> own(String table, Sql.RowReader<T> reader) {
        return history.first("SELECT * FROM " + table + " WHERE player = ?", List.of(history.player()), reader);
    }

    private static boolean isStoredIn(OwnWordList own, ResultSet row) throws SQLException {
        return own.name().equals(row.getString("name"))
                && own.guesses() == row.getInt("guesses")
                && own.list().alphabet() == alphabet(row)
                && own.list().text().equals(row.getString("words"));
    }

    private static OwnWordList readWords(ResultSet row) throws SQLException {
        return OwnWordList.of(row.getString("name"), WordList.parse(row.getString("words"), alphabet(row)))
                .withGuesses(row.getInt("guesses"));
    }

    private static LetterSource readLetters(ResultSet row) throws SQLException {
        LetterList list = LetterList.parse(row.getString("letters"), alphabet(row));
        return LetterSource.own(row.getString("name"), list).at(row.getInt("position"));
    }

    private static Alphabet alphabet(ResultSet row) throws SQLException {
        return StoredNames.constant(Alphabet.class, row.getString("alphabet"));
    }

    // Format 2 had the alphabet and the words after the four parts of Word's rules.
    private static void takeWords(Sql sql, long player, Map<String, String> settings) throws SQLException {
        String name =
                Objects.requireNonNullElse(settings.remove("wordListName"), "").strip();
        String[] parts = settings.getOrDefault("wordRules", "").strip().split(" +", 6);
        if (parts.length == 6) {
            sql.update(
                    "INSERT OR IGNORE INTO own_word_list VALUES (?, ?, ?, ?, CAST(? AS INTEGER))",
                    player,
                    name,
                    parts[4],
                    parts[5],
                    parts[2]);
            settings.put("wordRules", "0 0 " + Rules.CLASSIC_WORD_GUESSES + " " + parts[3]);
        }
    }

    // Format 2 had the alphabet, the letters and the file's name in one setting.
    private static void takeLetters(Sql sql, long player, Map<String, String> settings) throws SQLException {
        String position = Objects.requireNonNullElse(settings.remove("ownLetterPosition"), "0");
        String[] parts = Objects.requireNonNullElse(settings.remove("ownLetters"), "")
                .strip()
                .split(" ", 3);
        if (parts.length == 3) {
            sql.update(
                    "INSERT OR IGNORE INTO own_letter_list VALUES (?, ?, ?, ?, CAST(? AS INTEGER))",
                    player,
                    parts[2],
                    parts[0],
                    parts[1],
                    position);
        }
    }
}
