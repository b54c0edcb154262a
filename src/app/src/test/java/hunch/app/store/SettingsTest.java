package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.model.StorageProblem;
import hunch.app.model.Theme;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.WordScale;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @TempDir
    Path folder;

    private final List<StorageProblem> problems = new ArrayList<>();

    private Settings open() {
        return new Settings(new DataFolder(folder, problems::add), Runnable::run);
    }

    private Path write(String text) {
        return Fixtures.file(folder, "settings.properties", text);
    }

    @Test
    void twoCopiesKeepEachOthersChanges() {
        Settings first = open();
        Settings second = open();
        Rules rules = Fixtures.numbers(-5, 50, 9, Host.LIAR);
        first.set(GuessGame.NUMBER.rules(), rules);
        second.set(Setting.LOTTERY, new Lottery(3, 0, 9, true));
        assertThat(open().get(GuessGame.NUMBER.rules())).isEqualTo(rules);
        assertThat(open().get(Setting.LOTTERY)).isEqualTo(new Lottery(3, 0, 9, true));
    }

    @Test
    void aFileSavedByNotepadStillReads() {
        write("\ufeffversion=1\r\ntheme = Dark \r\n");
        assertThat(open().get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "coach=yes",
                "matchGames=many",
                "numberRules=9 1 5 fair",
                "letterRules=0 25 5 fair klingon",
                "lottoRules=6",
                "version=two",
                "folder=C:\\users\\ana",
                "coach=false\\",
                "\0\0\0"
            })
    void aBadValueFallsBackAlone(String line) {
        write(line + "\ntheme=dark\nplayer.1.wordRules=0 0 12 tricky");
        open().set(Setting.REDUCED_MOTION, true);
        Settings settings = open();
        assertThat(settings.get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertThat(settings.get(GuessGame.WORD.rules())).isEqualTo(new Rules(WordScale.BUILT_IN, 12, Host.TRICKY));
        assertThat(List.of(Setting.MATCH_GAMES, Setting.LOTTERY, GuessGame.NUMBER.rules(), GuessGame.LETTER.rules()))
                .allSatisfy(
                        setting -> assertThat((Object) settings.get(setting)).isEqualTo(setting.fallback()));
        assertThat(problems).extracting(StorageProblem::kind).doesNotContain(StorageProblem.Kind.SET_ASIDE);
    }

    @Test
    void aFlagMayBeTypedInAnyCase() {
        write("coach=FALSE\nreducedMotion=True");
        assertThat(List.of(open().get(Setting.COACH), open().get(Setting.REDUCED_MOTION)))
                .containsExactly(false, true);
        assertThat(problems).isEmpty();
    }

    @Test
    void aBadValueIsNamedOnce() {
        Path file = write("version=1\ncoach=yes");
        assertThat(List.of(open().get(Setting.COACH), open().get(Setting.COACH)))
                .containsOnly(true);
        assertThat(problems).containsExactly(new StorageProblem(StorageProblem.Kind.BAD_SETTING, file, 0, "coach"));
    }

    @Test
    void textOfAnyKindComesBackAsItWas() {
        Setting<String> note = Setting.text("note", "");
        open().set(note, "ñ 李 \\u = #\nnext line");
        assertThat(open().get(note)).isEqualTo("ñ 李 \\u = #\nnext line");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\0\0\0"})
    void aDamagedFileIsSetAside(String text) {
        write(text);
        open().set(Setting.THEME, Theme.DARK);
        assertThat(problems).extracting(StorageProblem::kind).containsExactly(StorageProblem.Kind.SET_ASIDE);
        assertThat(problems.get(0).file()).hasContent(text);
        assertThat(open().get(Setting.THEME)).isEqualTo(Theme.DARK);
    }

    @Test
    void aNewerFileIsLeftUntouchedAndChangesLastForTheLaunch() {
        Path file = write("version=4\ntheme=sepia");
        Settings settings = open();
        settings.set(Setting.THEME, Theme.DARK);
        assertThat(settings.get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertThat(problems).containsExactly(new StorageProblem(StorageProblem.Kind.NEWER, file));
        assertThat(file).hasContent("version=4\ntheme=sepia");
    }

    @Test
    void eachPlatformHasItsOwnPlace() {
        Path elsewhere = folder.resolve("elsewhere");
        assertThat(DataFolder.standard("Linux", Map.of("XDG_DATA_HOME", ""), folder))
                .isEqualTo(folder.resolve(".local/share/hunch"));
        assertThat(DataFolder.standard("Linux", Map.of("XDG_DATA_HOME", elsewhere.toString()), folder))
                .isEqualTo(elsewhere.resolve("hunch"));
        assertThat(DataFolder.standard("Windows 11", Map.of("APPDATA", elsewhere.toString()), folder))
                .isEqualTo(elsewhere.resolve("Hunch"));
        assertThat(DataFolder.standard("Mac OS X", Map.of(), folder))
                .isEqualTo(folder.resolve("Library/Application Support/Hunch"));
    }
}
