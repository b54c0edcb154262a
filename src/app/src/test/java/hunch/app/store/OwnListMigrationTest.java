package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import hunch.app.model.GuessGame;
import hunch.app.model.LetterSource;
import hunch.app.model.OwnWordList;
import hunch.app.service.AppServices;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnListMigrationTest {
    @TempDir
    Path folder;

    private AppServices launch() {
        return AppServices.open(
                HeadlessApp.launch(folder),
                Fixtures.noonOn(Fixtures.TODAY),
                Runnable::run,
                true,
                problem -> fail(problem.toString()));
    }

    @Test
    void theListsOfFormatTwoLeaveTheSettingsWhole() throws IOException {
        Path settings = Fixtures.file(folder, "settings.properties", """
                version=2
                player.1.wordRules=0 0 4 tricky ru ель,ёж
                player.1.wordListName=week 5.txt
                player.1.ownLetters=es ñaz my letters.txt
                player.1.ownLetterPosition=2
                """);
        launch().close().join();
        AppServices services = launch();

        WordScale words = WordScale.of(WordList.parse("ёж ель", Alphabet.RU));
        assertThat(services.words().current().join()).contains(new OwnWordList("week 5.txt", words, 4));
        assertThat(services.newRounds().rememberedRules(GuessGame.WORD).join())
                .isEqualTo(new Rules(words, 4, Host.TRICKY));
        assertThat(services.letters().own().join().orElseThrow())
                .extracting(LetterSource::name, own -> own.list().letters(), LetterSource::position)
                .containsExactly("my letters.txt", "ñaz", 2);
        assertThat(Files.readString(settings)).doesNotContain("ель", "ownLetter", "wordListName");
    }
}
